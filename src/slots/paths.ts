import type { Inputs } from "../../validation/schema/output.ts";

export function isRecord(value: unknown): value is Inputs {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function getPath(root: unknown, path: string): unknown {
  return path.split(".").reduce(childOf, root);
}

/** A copy of `root` with `value` at `path`. `undefined` removes what is there. */
export function setPath(root: Inputs, path: string, value: unknown): Inputs {
  if (value === undefined && getPath(root, path) === undefined) return root;
  return put(root, path.split("."), value) as Inputs;
}

/** Each value that is not itself an object, by its dotted path. Arrays count as values. */
export function leavesOf(root: Inputs, prefix = ""): [string, unknown][] {
  return Object.entries(root).flatMap(([key, value]): [string, unknown][] =>
    isRecord(value) ? leavesOf(value, `${prefix}${key}.`) : [[prefix + key, value]],
  );
}

/** Whether one path is the other, or lies inside it. */
export function isWithin(path: string, parent: string): boolean {
  return path === parent || path.startsWith(`${parent}.`);
}

function childOf(node: unknown, key: string): unknown {
  return typeof node === "object" && node !== null && Object.hasOwn(node, key) ? (node as Inputs)[key] : undefined;
}

function put(node: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  const child = put(childOf(node, key), rest, value);
  if (/^\d{1,3}$/.test(key) && !isRecord(node)) {
    const list: unknown[] = Array.isArray(node) ? node : [];
    return child === undefined ? list.toSpliced(Number(key), 1) : list.toSpliced(Number(key), 1, child);
  }
  const entries = Object.entries({ ...(isRecord(node) ? node : {}), [key]: child });
  return Object.fromEntries(entries.filter(([, kept]) => kept !== undefined));
}
