import type { Quantity } from "../../validation/quantities/quantity.ts";

const BOUND_AFTER =
  /^(?:[이은는도가]|까[지진]는?)?\s?(?:(?:좀|조금|약간|살짝|채|훨씬|한참|훌쩍)\s?)?(?:안\s?[되돼됩됨](?!\S*\?|나)|(?:안\s?)?넘(?![기겨])|못\s?[되돼미]|미만|이하|초과|이상(?!\s?[없무하해한])|아래(?![층쪽])|밑(?![에층])|보다|되려나|몇\s?[평개])|^ (?:or (?:more|less|fewer|above|below)|plus\b(?! \w))/i;
const BOUND_BEFORE =
  /(?:\b(?:under|over|below|above|at (?:least|most)|(?:more|less|fewer|bigger|smaller|larger) than|up to)|(?<![가-힣])(?:최소한?|최대|적어도|많아야))\s?$/i;
const REACH = 16;

/** 4개 이상, 30평은 안 돼요 and 십여 평 name a value that the input may well not have. */
export function isOnlyABound({ text }: Quantity, before: string, after: string): boolean {
  return /[십백\d]여/.test(text) || BOUND_AFTER.test(after.slice(0, REACH)) || BOUND_BEFORE.test(before.slice(-REACH));
}
