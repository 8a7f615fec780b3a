import type { Inputs } from "../../validation/schema/output.ts";
import type { Tool } from "./define-tool.ts";
import type { Question } from "./drafts.ts";
import type { PackHost, TableSource } from "./table.ts";

/** Tools that belong together, and what they offer beside a turn. A single tool needs no pack. */
export interface Pack {
  name: string;
  tools: Tool[];
  /** Added to the greeting. */
  greet?: (context: PackContext & { profile?: Inputs }) => Promise<Question | undefined>;
  /** Served at `GET /v1/{name}/{path}`; a path may hold `:params`. `undefined` is a 404. */
  resources?: Record<string, (params: Record<string, string>, context: PackContext) => Promise<Resource | undefined>>;
  /** Faults in the pack's data. Any of them stops start-up and fails `hardgate check`. */
  verify?: (context: PackContext) => Promise<string[]>;
}

export interface PackContext extends PackHost {
  /** Today's table from one of the pack's sources. */
  read: <Table>(source: TableSource<Table>) => Promise<Table>;
}

export type Resource = { json: unknown } | { contentType: string; bytes: Uint8Array };

export function definePack(pack: Pack): Pack {
  return pack;
}

export function toPack(packOrTool: Pack | Tool): Pack {
  return "tools" in packOrTool ? packOrTool : { name: packOrTool.name, tools: [packOrTool] };
}
