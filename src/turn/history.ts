// The inputs that a customer can go back to.
import { isDeepStrictEqual } from "node:util";
import { getPath, leavesOf } from "../slots/paths.ts";
import type { Change } from "./changes.ts";
import { originOf, type Topic } from "./state.ts";

const MOST_KEPT = 4;

/** The history once the inputs of a result have been changed. The first are always kept. */
export function historyWith({ said, origins, earlier = [] }: Topic): Topic["earlier"] {
  const all = [...earlier, { said, origins }];
  return all.length > MOST_KEPT ? all.toSpliced(1, 1) : all;
}

/** What it takes to give a topic some earlier inputs again, each on the word that it was given on. */
export function changesBackTo({ said, earlier = [] }: Topic, index: number): Change[] {
  const restored = earlier[index]!;
  const paths = new Set([...leavesOf(said), ...leavesOf(restored.said)].map(([path]) => path));
  return [...paths]
    .map((path) => ({ path, value: getPath(restored.said, path), source: originOf(restored, false, path) }))
    .filter(({ path, value }) => !isDeepStrictEqual(value ?? null, getPath(said, path) ?? null));
}
