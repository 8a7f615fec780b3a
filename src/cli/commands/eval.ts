import { appendFileSync, writeFileSync } from "node:fs";
import { type Command, InvalidArgumentError } from "commander";
import type { TurnRecord } from "../../eval/record.ts";

interface Options {
  repeat: number;
  only?: string;
  baseline?: boolean;
  out?: string;
  from?: string;
  json?: boolean;
}

export function register(program: Command): void {
  program
    .command("eval")
    .description("run conversations against the configured model, and report how it did")
    .argument("[file]", "conversations, one JSON object a line; by default, the shipped set")
    .option("--repeat <k>", "run each conversation k times, for pass^k", toCount, 1)
    .option("--only <prefix>", "run only the conversations whose id starts with this")
    .option("--baseline", "also have the model explain each result with its values and no gates")
    .option("--out <file>", "write each turn as it ends, with all that the model wrote, to a new file")
    .option("--from <file>", "run nothing, and report on a file that --out wrote")
    .option("--json", "print the report as JSON")
    .action(report);
}

async function report(file: string | undefined, options: Options): Promise<void> {
  const [{ summarize }, { formatFailures, formatSummary }, { readJsonLines }, { turnRecordSchema }] = await Promise.all(
    [
      import("../../eval/summary.ts"),
      import("../../eval/report.ts"),
      import("../../eval/conversations.ts"),
      import("../../eval/record.ts"),
    ],
  );
  const records = options.from ? await readJsonLines(options.from, turnRecordSchema) : await run(file, options);
  const summary = summarize(records);
  const parts = options.json ? [JSON.stringify(summary, null, 2)] : [formatFailures(records), formatSummary(summary)];
  console.log(parts.filter(Boolean).join("\n\n"));

  // A model that never answered would otherwise pass on the built-in router's work.
  const isUntested = summary.model !== undefined && summary.modelTurns === 0;
  if (isUntested) console.error("The model never answered, so these figures say nothing about it.");
  if (isUntested || summary.untracedNumbers + summary.turnsWithoutFinal > 0) process.exitCode = 1;
}

async function run(file: string | undefined, { only = "", repeat, baseline, out }: Options): Promise<TurnRecord[]> {
  const [{ readConversations, SHIPPED_CONVERSATIONS }, { evaluate }, { formatProgress }] = await Promise.all([
    import("../../eval/conversations.ts"),
    import("../../eval/evaluate.ts"),
    import("../../eval/report.ts"),
  ]);
  const chosen = (await readConversations(file ?? SHIPPED_CONVERSATIONS)).filter(({ id }) => id.startsWith(only));
  if (chosen.length === 0) throw new Error(`No conversation's id starts with "${only}"`);
  // An earlier run may have taken hours, so its file is never overwritten.
  if (out) writeFileSync(out, "", { flag: "wx" });

  const total = repeat * chosen.flatMap(({ turns }) => turns).length;
  const startedAt = performance.now();
  const records: TurnRecord[] = [];
  const showProgress = (): void => {
    const bar = formatProgress(records.length, total, performance.now() - startedAt);
    if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${records.length < total ? bar : ""}`);
    else if (records.length > 0 && records.length % 25 === 0) console.error(bar);
  };
  showProgress();
  for await (const record of evaluate(chosen, { repeat, baseline })) {
    if (out) appendFileSync(out, `${JSON.stringify(record)}\n`);
    records.push(record);
    showProgress();
  }
  return records;
}

function toCount(value: string): number {
  if (!/^[1-9]\d{0,2}$/.test(value)) throw new InvalidArgumentError("It must be a whole number from 1 to 999.");
  return Number(value);
}
