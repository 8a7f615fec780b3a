import type { Command } from "commander";

export function register(program: Command): void {
  program
    .command("learn")
    .description("teach a tool to read from marked examples, and write the file that its `lessons` names")
    .argument("<tool>", "the tool's name")
    .argument("<files...>", "text files with one marked message on each line")
    .option("--trial", "write nothing: hold back a tenth of the lines, and score on those")
    .action(teach);
}

async function teach(name: string, files: string[], { trial }: { trial?: boolean }): Promise<void> {
  const [{ loadPacks }, { readSettings }, { examplesIn }, { teachFrom }] = await Promise.all([
    import("../../packs/index.ts"),
    import("../../settings.ts"),
    import("../../slots/lessons/examples.ts"),
    import("../teach-from.ts"),
  ]);
  const packs = await loadPacks(readSettings(process.env).packs);
  const tool = packs.flatMap((pack) => ("tools" in pack ? pack.tools : [pack])).find((each) => each.name === name);
  if (!tool) throw new Error(`No pack in PACKS has a tool named "${name}".`);
  if (!tool.lessons) throw new Error(`${name} has no \`lessons\`, so there is no file to write.`);
  teachFrom(files, (line) => examplesIn(line, tool), trial ? undefined : tool.lessons);
}
