// The one place that knows the built-in packs by name.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Pack, Tool } from "../pack-kit.ts";

const BUILT_IN = ["renovation", "indemnity", "housing"];

/** Loads built-in packs by name and others by path. A module's default export is a pack, a tool, or a list of them. */
export async function loadPacks(names: string[] = BUILT_IN): Promise<(Pack | Tool)[]> {
  return (await Promise.all(names.map(loadPack))).flat();
}

async function loadPack(name: string): Promise<(Pack | Tool)[]> {
  const isPath = /[./\\]/.test(name);
  if (!isPath && !BUILT_IN.includes(name))
    throw new Error(`PACKS names "${name}", which is neither a path nor one of: ${BUILT_IN.join(", ")}`);
  const module = (await (isPath ? import(pathToFileURL(resolve(name)).href) : import(`./${name}/index.ts`)).catch(
    (cause: Error) => {
      throw new Error(`PACKS names "${name}", which could not be loaded: ${cause.message}`, { cause });
    },
  )) as { default?: unknown };
  const exported = [module.default].flat();
  if (
    !exported.every((each) => typeof each === "object" && each !== null && ("tools" in each || "jsonSchema" in each))
  ) {
    throw new Error(`PACKS names "${name}", whose default export is not made with defineTool or definePack`);
  }
  return exported as (Pack | Tool)[];
}
