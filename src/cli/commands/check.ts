import type { Command } from "commander";

export function register(program: Command): void {
  program.command("check").description("look for mistakes in the settings and the packs").action(check);
}

async function check(): Promise<void> {
  const { checkPacks } = await import("../../check/check-packs.ts");
  const reports = await checkPacks({ env: process.env });
  for (const { tool, replies, mistakes } of reports) {
    console.log(`${mistakes.length > 0 ? "✗" : "✓"} ${tool} (${replies} replies read)`);
    for (const mistake of mistakes) console.log(`    ${mistake}`);
  }
  if (reports.some(({ mistakes }) => mistakes.length > 0)) process.exitCode = 1;
}
