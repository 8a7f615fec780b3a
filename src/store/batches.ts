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
  work: () => Promise<unknown>;
  resolve: (result: never) => void;
  reject: (error: unknown) => void;
}

/**
 * Work that arrives in one pass of the event loop shares a transaction, and so one wait for the disk. Each job has
 * a savepoint, so one that fails takes no other with it.
 */
export function createBatches(connection: Connection): Enqueue {
  const queue: Job[] = [];
  let isDue = false;

  async function runQueue(): Promise<void> {
    const jobs = queue.splice(0);
    for (const { access, work, resolve, reject } of jobs) {
      if (access === "read") await work().then(resolve as (result: unknown) => void, reject);
    }
    const writers = jobs.filter(({ access }) => access !== "read");
    if (writers.length > 0)
      await transact(connection, writers).catch((error) => writers.forEach(({ reject }) => reject(error)));
    if ((isDue = queue.length > 0)) setImmediate(() => void runQueue());
  }

  return (access, work) =>
    new Promise((resolve, reject) => {
      queue.push({ access, work, resolve, reject });
      if (!isDue) setImmediate(() => void runQueue());
      isDue = true;
    });
}

async function transact({ begin, execute, isInTransaction }: Connection, jobs: Job[]): Promise<void> {
  const results = new Map<Job, unknown>();
  try {
    begin(jobs.some(({ access }) => access === "write") ? "write" : "hold");
    for (const job of jobs) {
      execute("savepoint job");
      try {
        results.set(job, await job.work());
      } catch (error) {
        // Some faults, such as a full disk, end the whole transaction.
        if (!isInTransaction()) throw error;
        execute("rollback to job");
        job.reject(error);
      }
      execute("release job");
    }
    execute("commit");
    for (const [job, result] of results) job.resolve(result as never);
  } finally {
    if (isInTransaction()) execute("rollback");
  }
}
