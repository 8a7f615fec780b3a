import type { Command } from "commander";
import { sinceOption } from "../since.ts";
import { withServices } from "../with-services.ts";

export function register(program: Command): void {
  program
    .command("report")
    .description("repairs, fallbacks, abandoned questions and messages that were not understood")
    .addOption(sinceOption())
    .option("--json", "print every count")
    .action(report);
}

function report({ since, json }: { since: number; json?: boolean }): Promise<void> {
  return withServices(async ({ store, now }) => {
    const { buildReport } = await import("../../audit/report.ts");
    const { describeReport } = await import("../../audit/describe-report.ts");
    const counts = await buildReport(store.records(since), now());
    console.log(json ? JSON.stringify(counts, null, 2) : describeReport(counts));
  });
}
