// Logic with a third value, so that "not known" can never pass for yes or for no.
import type { Range } from "../../../pack-kit.ts";
import type { Figure } from "../notice.ts";
import type { Field } from "../profile.ts";

export type Status = "met" | "unmet" | "unknown";

export interface Truth {
  status: Status;
  /** The profile fields that could settle an unknown. With none, only the notice or the agency can. */
  needs: Field[];
}

export const MET: Truth = { status: "met", needs: [] };
export const UNMET: Truth = { status: "unmet", needs: [] };

export function unknown(...needs: Field[]): Truth {
  return { status: "unknown", needs };
}

export function known(holds: boolean | undefined, ...needs: Field[]): Truth {
  if (holds === undefined) return unknown(...needs);
  return holds ? MET : UNMET;
}

export function all(truths: Truth[]): Truth {
  return truths.some(({ status }) => status === "unmet") ? UNMET : (stillOpen(truths) ?? MET);
}

export function any(truths: Truth[]): Truth {
  return truths.some(({ status }) => status === "met") ? MET : (stillOpen(truths) ?? UNMET);
}

/** One of these is the case, and `needs` would tell which. It matters only if they disagree. */
export function whichever(truths: Truth[], ...needs: Field[]): Truth {
  if (truths.every(({ status }) => status === "met")) return MET;
  if (truths.every(({ status }) => status === "unmet")) return UNMET;
  return unknown(...new Set([...truths.flatMap((truth) => truth.needs), ...(truths.length > 1 ? needs : [])]));
}

/** A value may be known only within a range, as an age is from a year of birth. */
export type Amount = number | Range | undefined;

export function atMost(amount: Amount, limit: number, field: Field): Truth {
  if (amount === undefined) return unknown(field);
  const { min, max } = rangeOf(amount);
  return whichever([known(min <= limit), known(max <= limit)], field);
}

export function atLeast(amount: Amount, limit: number, field: Field): Truth {
  if (amount === undefined) return unknown(field);
  const { min, max } = rangeOf(amount);
  return whichever([known(min >= limit), known(max >= limit)], field);
}

/** Applies a test to a notice's figure. No limit is met by anyone, and an uncertain one by nobody for sure. */
export function against({ state, value }: Figure, test: (limit: number) => Truth): Truth {
  if (value !== null) return test(value);
  return state === "uncertain" ? unknown() : MET;
}

function rangeOf(amount: number | Range): Range {
  return typeof amount === "number" ? { min: amount, max: amount } : amount;
}

function stillOpen(truths: Truth[]): Truth | undefined {
  const open = truths.filter(({ status }) => status === "unknown");
  return open.length > 0 ? unknown(...new Set(open.flatMap(({ needs }) => needs))) : undefined;
}
