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
  return put(root, path.split("."), 0, value) as Inputs;
}

/** Each value that is not itself an object, by its dotted path. Arrays count as values. */
export function leavesOf(root: Inputs, prefix = ""): [string, unknown][] {
  const leaves: [string, unknown][] = [];
  for (const key of Object.keys(root)) {
    const value = root[key];
    if (isRecord(value)) leaves.push(...leavesOf(value, `${prefix}${key}.`));
    else leaves.push([prefix + key, value]);
  }
  return leaves;
}

/** Whether one path is the other, or lies inside it. */
export function isWithin(path: string, parent: string): boolean {
  return path === parent || (path[parent.length] === "." && path.startsWith(parent));
}

function childOf(node: unknown, key: string): unknown {
  return typeof node === "object" && node !== null && Object.hasOwn(node, key) ? (node as Inputs)[key] : undefined;
}

function put(node: unknown, keys: string[], depth: number, value: unknown): unknown {
  const key = keys[depth];
  if (key === undefined) return value;
  const child = put(childOf(node, key), keys, depth + 1, value);
  if (!isRecord(node) && /^\d{1,3}$/.test(key)) {
    const list: unknown[] = Array.isArray(node) ? node : [];
    return child === undefined ? list.toSpliced(Number(key), 1) : list.toSpliced(Number(key), 1, child);
  }
  // A computed key is always an own property, even `__proto__`.
  const record: Inputs = { ...(isRecord(node) && node), [key]: child };
  if (child === undefined) delete record[key];
  return record;
}
