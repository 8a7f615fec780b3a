import type { Command } from "commander";
import type { Replayed } from "../../audit/replay.ts";
import type { TurnRecord } from "../../store/records.ts";
import type { Services } from "../../turn/services.ts";
import { sinceOption } from "../since.ts";
import { withServices } from "../with-services.ts";

const MAX_DIFFERENCES_SHOWN = 8;

export function register(program: Command): void {
  const audit = program.command("audit").description("look into stored turns");
  audit
    .command("show")
    .description("what one turn was asked, understood, computed and showed")
    .argument("<turn>", "a turnId")
    .option("--json", "print the stored record")
    .action(show);
  audit
    .command("replay")
    .description("recompute stored turns and report any difference")
    .argument("[turn]", "a turnId; by default, every turn")
    .option("--current", "use today's tables in place of the versions that the turns used")
    .addOption(sinceOption())
    .action(replayTurns);
}

function show(turnId: string, { json }: { json?: boolean }): Promise<void> {
  return withServices(async (services) => {
    const { describeTurn } = await import("../../audit/describe-turn.ts");
    const record = await findRecord(services, turnId);
    console.log(json ? JSON.stringify(record, null, 2) : describeTurn(record));
  });
}

function replayTurns(
  turnId: string | undefined,
  { current, since }: { current?: boolean; since: number },
): Promise<void> {
  return withServices(async (services) => {
    const { replay } = await import("../../audit/replay.ts");
    const counts = { same: 0, different: 0, not_replayable: 0 };
    for await (const record of turnId ? [await findRecord(services, turnId)] : services.store.records(since)) {
      const replayed = await replay(services.catalog, record, current ? "current" : "used");
      if (!replayed) continue;
      counts[replayed.is]++;
      if (replayed.is !== "same") console.log(describe(replayed));
    }
    console.log(
      `${counts.same} the same, ${counts.different} different, ${counts.not_replayable} could not be replayed`,
    );
    // With today's tables, a difference is the answer and not a fault.
    if (counts.not_replayable > 0 || (counts.different > 0 && !current)) process.exitCode = 1;
  });
}

async function findRecord({ store }: Services, turnId: string): Promise<TurnRecord> {
  const record = await store.record(turnId);
  if (record) return record;
  throw new Error(
    `No turn ${turnId} is stored. It may have been erased, or DATA_DIR or DATABASE_URL may differ from the server's.`,
  );
}

function describe(replayed: Exclude<Replayed, { is: "same" }>): string {
  const heading = `${replayed.turnId} ${replayed.tool}`;
  if (replayed.is === "not_replayable") return `${heading}: ${replayed.reason}`;
  const { differences } = replayed;
  const lines = differences
    .slice(0, MAX_DIFFERENCES_SHOWN)
    .map(({ path, stored, now }) => `  ${path}: ${JSON.stringify(stored)} → ${JSON.stringify(now)}`);
  const more = differences.length - lines.length;
  return [heading, ...lines, ...(more > 0 ? [`  and ${more} more`] : [])].join("\n");
}
