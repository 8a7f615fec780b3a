import { readClassifiers } from "../learning/classifier-file.ts";
import { seoulDate } from "../text/seoul-date.ts";
import type { Pack, PackContext } from "./define-pack.ts";
import type { Tool } from "./define-tool.ts";
import type { PackHost, TableReader, TableSource } from "./table.ts";

/** The packs that one server offers, with their tables open. */
export interface Catalog {
  packs: Pack[];
  tools: Tool[];
  context: PackContext;
  find: (name: string | undefined) => Tool | undefined;
  tableOf: (tool: Tool, when: Parameters<TableReader<unknown>>[0]) => Promise<unknown>;
}

export function openCatalog(packs: Pack[], host: PackHost, now: () => number): Catalog {
  const tools = packs.flatMap((pack) => pack.tools);
  const repeated = tools.find((tool, index) => tools.findIndex(({ name }) => name === tool.name) < index);
  if (repeated) throw new Error(`Two tools are named ${repeated.name}`);

  const readers = new Map<TableSource<unknown>, TableReader<unknown>>();
  const readerOf = <Table>(source: TableSource<Table>): TableReader<Table> => {
    if (!readers.has(source)) readers.set(source, source(host));
    return readers.get(source) as TableReader<Table>;
  };
  for (const { table } of tools) if (table) readerOf(table);

  return {
    packs,
    tools,
    context: { ...host, read: async (source) => readerOf(source)({ today: seoulDate(now()) }) },
    find: (name) => tools.find((tool) => tool.name === name),
    tableOf: async ({ table }, when) => await (table && readerOf(table)(when)),
  };
}

export async function verifyPacks({ packs, tools, context }: Catalog): Promise<string[]> {
  const faults = await Promise.all(
    packs.map(async ({ name, verify }) => ((await verify?.(context)) ?? []).map((fault) => `${name}: ${fault}`)),
  );
  return [...faults.flat(), ...tools.flatMap(faultsInLessons)];
}

function faultsInLessons({ name, lessons }: Tool): string[] {
  try {
    if (lessons) readClassifiers(lessons);
    return [];
  } catch (error) {
    return [`${name}: its lessons cannot be read, so run \`hardgate learn\`: ${(error as Error).message}`];
  }
}
