import { type Command, Option } from "commander";
import type * as Actions from "../prices/actions.ts";

const load = (): Promise<typeof Actions> => import("../prices/actions.ts");

export function register(program: Command): void {
  const prices = program.command("prices").description("manage your own renovation prices");
  const changing = (command: Command): Command =>
    command.option("-y, --yes", "apply without asking").option("--dry-run", "show the differences and stop");

  changing(prices.command("import"))
    .description("read a CSV or XLSX price sheet, show the differences, and apply them")
    .argument("<file>")
    .addOption(new Option("--unit <unit>", "the unit, if the sheet does not say").choices(["원", "천원", "만원"]))
    .addOption(
      new Option("--vat <vat>", "whether prices hold VAT, if the sheet does not say").choices(["included", "excluded"]),
    )
    .option("--skip-unknown", "leave out rows that an estimate has no use for")
    .option("--skip-unpriced", "leave out cells with no price")
    .action(async (file: string, options: Actions.ImportFlags) => (await load()).importFile(file, options));

  prices
    .command("export")
    .description("write the table in use as CSV, to a file or to standard output")
    .argument("[file]")
    .option("--table <version>", "an earlier version instead")
    .option("--sql", "as SQL that sets up and fills a price database")
    .action(async (file: string | undefined, options: Actions.ExportFlags) =>
      (await load()).exportTable(file, options),
    );

  prices
    .command("history")
    .description("list every version, and mark the one in use")
    .action(async () => (await load()).listHistory());

  changing(prices.command("rollback"))
    .description("restore an earlier version as a new one")
    .argument("[version]", "by default, the one before the latest")
    .action(async (version: string | undefined, options: Actions.ChangeFlags) =>
      (await load()).rollBack(version, options),
    );
}
