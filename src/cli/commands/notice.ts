import type { Command } from "commander";
import type * as Actions from "../notice/actions.ts";

export function register(program: Command): void {
  const notice = program.command("notice").description("read, review and publish housing notices");
  notice
    .command("add")
    .description("read PDFs into drafts")
    .argument("<file...>")
    .option("--json", "print each draft as one line of JSON")
    .option("--again", "read a file that was added before, replacing its edits and its approval")
    .action(lazily("add"));
  notice.command("list").description("list notices").option("--json", "print JSON").action(lazily("list"));
  notice
    .command("show")
    .description("show each figure with its page and quote")
    .argument("<id>")
    .option("--json", "print JSON, which `edit --from` takes back")
    .action(lazily("show"));
  notice
    .command("edit")
    .description("correct a notice, which makes it a draft again")
    .argument("<id>")
    .argument("[path]", "such as youth.carValueMax or application.closesOn")
    .argument("[value]", "a figure (4,563만원), none, waived, uncertain, text or JSON")
    .option("--page <page>", "the PDF page that prints the figure", Number)
    .option("--from <file>", "take the whole notice from a JSON file")
    .action(lazily("edit"));
  notice.command("approve").description("show a notice to customers").argument("<id>").action(lazily("approve"));
  notice.command("withdraw").description("hide a notice from customers").argument("<id>").action(lazily("withdraw"));
}

function lazily(name: keyof typeof Actions): (...args: unknown[]) => Promise<void> {
  return async (...args) => {
    const [actions, { openServices }] = await Promise.all([
      import("../notice/actions.ts"),
      import("../../open-services.ts"),
    ]);
    const services = await openServices();
    try {
      await Reflect.apply(actions[name], undefined, [services, ...args]);
    } finally {
      await services.close();
    }
  };
}
