import { readFileSync } from "node:fs";

export function readDataFile(name: string): unknown {
  return JSON.parse(readFileSync(new URL(`./data/${name}.json`, import.meta.url), "utf8"));
}
