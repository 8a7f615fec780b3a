import type { Access } from "./engine.ts";

/** The one connection to a SQLite file, as a batch needs it. */
export interface Connection {
  /** Starts a transaction that holds the write lock. It throws if another process has that. */
  begin: (access: "hold" | "write") => void;
  execute: (statement: string) => void;
  isInTransaction: () => boolean;
}

/** Runs `work` when the connection is free, and settles once its transaction is over. */
export type Enqueue = <Result>(access: Access, work: () => Promise<Result>) => Promise<Result>;

interface Job {
  access: Access;
  /** Does the work, and gives the function that hands its result over. */
  perform: () => Promise<() => void>;
  reject: (error: unknown) => void;
}

/**
 * Work that arrives in one pass of the event loop shares a transaction, and so one wait for the disk. Each job has
 * a savepoint, so one that fails takes no other with it.
 */
export function createBatches(connection: Connection): Enqueue {
  const queue: Job[] = [];
  let isScheduled = false;

  function schedule(): void {
    if (isScheduled || queue.length === 0) return;
    isScheduled = true;
    setImmediate(() => void runQueue());
  }

  async function runQueue(): Promise<void> {
    const writers: Job[] = [];
    for (const job of queue.splice(0)) {
      if (job.access === "read") await job.perform().then((deliver) => deliver(), job.reject);
      else writers.push(job);
    }
    if (writers.length > 0)
      await transact(connection, writers).catch((error) => writers.forEach(({ reject }) => reject(error)));
    isScheduled = false;
    schedule();
  }

  return (access, work) =>
    new Promise((resolve, reject) => {
      queue.push({ access, perform: () => work().then((result) => () => resolve(result)), reject });
      schedule();
    });
}

async function transact({ begin, execute, isInTransaction }: Connection, jobs: Job[]): Promise<void> {
  const deliveries: (() => void)[] = [];
  try {
    begin(jobs.some(({ access }) => access === "write") ? "write" : "hold");
    for (const job of jobs) {
      execute("savepoint job");
      try {
        deliveries.push(await job.perform());
      } catch (error) {
        // Some faults, such as a full disk, end the whole transaction.
        if (!isInTransaction()) throw error;
        execute("rollback to job");
        job.reject(error);
      }
      execute("release job");
    }
    execute("commit");
    for (const deliver of deliveries) deliver();
  } finally {
    if (isInTransaction()) execute("rollback");
  }
}
