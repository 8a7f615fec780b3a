import type { TurnOutput } from "../../validation/schema/output.ts";
import type { Expectation } from "./conversations.ts";
import type { Fault } from "./record.ts";

type Outcome = Pick<TurnOutput, "intent" | "status" | "inputs" | "cards">;

/** Where a turn departs from what was expected of it. Only what the expectation names is compared. */
export function faultsOf({ intent, status, inputs = {}, absent = [], ...result }: Expectation, got: Outcome): Fault[] {
  const [card] = got.cards;
  const oneOf = (kind: "intent" | "status", allowed: string | string[] = got[kind]): Fault[] =>
    [allowed].flat().includes(got[kind])
      ? []
      : [{ kind, detail: describe({ path: kind, actual: got[kind], expected: allowed }) }];
  const unwanted = absent.flatMap((path) => differences(null, valueAt(got.inputs, path), path));

  return [
    ...oneOf("intent", intent),
    ...oneOf("status", status),
    ...[...differences(inputs, got.inputs), ...unwanted].map((difference): Fault => {
      return { kind: difference.isLacking && !card ? "miss" : "misread", detail: describe(difference) };
    }),
    ...differences(result, card?.result).map((difference): Fault => ({ kind: "result", detail: describe(difference) })),
  ];
}

interface Difference {
  path: string;
  expected: unknown;
  actual: unknown;
  isLacking?: boolean;
}

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

/** A list of plain values names what must be among the actual ones, in any order; an empty one, that there are none. */
function differences(expected: unknown, actual: unknown = null, path = ""): Difference[] {
  const difference = { path, expected, actual, isLacking: actual === null };
  if (!isObject(expected)) return expected === actual ? [] : [difference];
  if (Array.isArray(expected) && !expected.some(isObject)) {
    if (!Array.isArray(actual) || (expected.length === 0 && actual.length > 0)) return [difference];
    return expected.every((item) => actual.includes(item)) ? [] : [{ ...difference, isLacking: true }];
  }
  return Object.entries(expected).flatMap(([key, value]) =>
    differences(value, valueAt(actual, key), path ? `${path}.${key}` : key),
  );
}

function valueAt(root: unknown, path: string): unknown {
  return path.split(".").reduce((node, key) => (isObject(node) ? node[key] : undefined), root);
}

function describe({ path, expected, actual }: Difference): string {
  return `${path} is ${JSON.stringify(actual)}, not ${JSON.stringify(expected)}`;
}
