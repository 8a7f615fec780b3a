// The one place that knows the built-in packs by name.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Pack, Tool } from "../pack-kit.ts";

const BUILT_IN = new Map<string, () => Promise<unknown>>([
  ["renovation", () => import("./renovation/index.ts")],
  ["indemnity", () => import("./indemnity/index.ts")],
  ["housing", () => import("./housing/index.ts")],
]);
const NAMES = [...BUILT_IN.keys()];

/** Loads built-in packs by name and others by path. A module's default export is a pack, a tool, or a list of them. */
export async function loadPacks(names: string[] = NAMES): Promise<(Pack | Tool)[]> {
  return (await Promise.all(names.map(loadPack))).flat();
}

async function loadPack(name: string): Promise<(Pack | Tool)[]> {
  const load = /[./\\]/.test(name) ? () => import(pathToFileURL(resolve(name)).href) : BUILT_IN.get(name);
  if (!load) throw new Error(`PACKS names "${name}", which is neither a path nor one of: ${NAMES.join(", ")}`);
  const module = (await load().catch((cause: Error) => {
    throw new Error(`PACKS names "${name}", which could not be loaded: ${cause.message}`, { cause });
  })) as { default?: unknown };
  const exported = [module.default].flat();
  if (
    !exported.every((each) => typeof each === "object" && each !== null && ("tools" in each || "jsonSchema" in each))
  ) {
    throw new Error(`PACKS names "${name}", whose default export is not made with defineTool or definePack`);
  }
  return exported as (Pack | Tool)[];
}
