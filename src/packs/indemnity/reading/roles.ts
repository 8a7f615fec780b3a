// What each figure in a message is, going by the words around it.
import { findQuantities, type Quantity } from "../../../pack-kit.ts";
import type { Counter } from "../input.ts";
import { findLabels, isColumn, type Label, type Role } from "./labels.ts";
import { ALREADY, RIDER_WORDS, sentenceBefore, THIS_TIME, VISIT_WORDS } from "./words.ts";

const JOINS = /^[\s,/·+&]*(?:이?랑|[과와]|하고|및|and)?\s*$/i;
const TOGETHER = /합[쳐치해하계친]|포함|통틀|\b(?:together|including|combined)\b/i;
/** What may stand between a figure and a label that comes after it: 7만 원은 비급여, 70,000 won was non-covered. */
const POINTS_BACK =
  /^(?<particle>\s?(?:[은는이가]|짜리|의)\s?(?:전부|모두|다)?|\s(?:is|was|of|in|for)(?: all| the)?)?\s?\(?$/i;
const PAID_BY_INSURER = /^\s*[을를]?\s*(?:정도\s*)?(?:다\s*)?(?:돌려\s?받|환급|나온다|준다|받을|받는|받나|밖에\s?안)/;
const NAMES_RECEIPT = /급여|공단/;

let last: { message: string; roles: Map<number, Role> } | undefined;

export function isMoneyLike({ unit }: Quantity): boolean {
  return unit === "원" || unit === undefined;
}

/** The role of the amount that starts at `start`. Every money slot asks in turn, so the last message is kept. */
export function moneyRole(message: string, start: number): Role | undefined {
  if (last?.message !== message) last = { message, roles: labelAmounts(message) };
  return last.roles.get(start);
}

/** The counter that a count adds to, if it is told as something that earlier claims used. */
export function countedEarlier(before: string, after: string): Counter | undefined {
  const told = earlierClause(before, after);
  if (told === undefined) return undefined;
  if (has(told, RIDER_WORDS.therapy)) return "therapySessions";
  if (has(told, RIDER_WORDS.injection)) return "injectionSessions";
  return has(told, VISIT_WORDS.outpatient)
    ? "visits"
    : has(before + after, RIDER_WORDS.therapy)
      ? "therapySessions"
      : "visits";
}

function labelAmounts(message: string): Map<number, Role> {
  const labels = findLabels(message);
  const amounts = findQuantities(message).filter(
    (quantity) =>
      isMoneyLike(quantity) &&
      !isMarker(quantity, message) &&
      !labels.some(({ start, end }) => start <= quantity.start && quantity.end <= end),
  );
  const roles = new Map<number, Role>();
  const between = (a: { end: number }, b: { start: number }): string => message.slice(a.end, b.start);

  /** The label straight after an amount, unless it introduces an amount of its own. */
  const trailing = (index: number): Label | undefined => {
    const [amount, next] = [amounts[index]!, amounts[index + 1]];
    const label = labels.find(({ start }) => start >= amount.end);
    const gap = label && POINTS_BACK.exec(between(amount, label));
    if (!label || !gap || /^[은는도가]/.test(message.slice(label.end))) return undefined;
    const leadsNext =
      next && /^[^,.\n]{0,8}$/.test(between(label, next)) && !/\band\b|[고구]\s/.test(between(label, next));
    return !leadsNext || gap.groups!.particle || trailing(index + 1) ? label : undefined;
  };

  let cursor = 0;
  amounts.forEach((amount, index) => {
    const ahead = message.slice(cursor, amount.start);
    // A figure alone on its line belongs to the line above.
    const from = amount.start - sentenceBefore(ahead.replace(/[\s:]+$/, (gap) => " ".repeat(gap.length))).length;
    const leading = labels.filter(({ start, end }) => start >= from && end <= amount.start);
    const nearest = leading.at(-1);
    const run = leading.filter(
      ({ role }, at) =>
        isColumn(role) && leading.slice(at + 1).every((next, step) => JOINS.test(between(leading[at + step]!, next))),
    );
    const inOrder = amounts.slice(index, index + run.length);
    const after = nearest && isColumn(nearest.role) ? undefined : trailing(index);
    cursor = after?.end ?? amount.end;
    if (roles.has(amount.start)) return;

    if (
      new Set(run.map(({ role }) => role)).size > 1 &&
      !run.some(({ role }) => role === "roomDifference" || role === "ownShare")
    ) {
      // 급여, 비급여 각각 3만 원, 7만 원. One figure for two columns is their sum.
      const isListed =
        inOrder.length === run.length && inOrder.slice(1).every((next, at) => JOINS.test(between(inOrder[at]!, next)));
      if (isListed) run.forEach(({ role }, at) => roles.set(inOrder[at]!.start, role));
      else roles.set(amount.start, "amount");
      return;
    }
    const isSum =
      nearest &&
      isColumn(nearest.role) &&
      /^\s*(?:까지|도|랑)?\s*(?:다\s*)?(?:포함|합)/.test(between(nearest, amount)) &&
      TOGETHER.test(between(nearest, amount));
    const role = usedEarlier(message, amount, nearest?.role) ?? (isSum ? "amount" : (after ?? nearest)?.role);
    const room = leading.find((label) => label.role === "roomDifference");
    if (role === "nonCovered" && room && between(room, amount).length < 8) roles.set(amount.start, "roomDifference");
    else if (role === "ownShare")
      roles.set(
        amount.start,
        NAMES_RECEIPT.test(message) && !labels.some((label) => label.role === "covered") ? "covered" : "ownShare",
      );
    else if (role) roles.set(amount.start, role);
    else if (PAID_BY_INSURER.test(message.slice(amount.end))) roles.set(amount.start, "other");
  });
  return roles;
}

/** A list's numbering, a receipt's circled digits and a plan's numeral are not amounts. */
function isMarker({ text, start, end }: Quantity, message: string): boolean {
  return (
    /^[①-⑳]+$/.test(text) ||
    (/^(?:\)|\.\s|\s?세대)/.test(message.slice(end)) && /^\d\d?$/.test(text)) ||
    /선택형?\s?$/.test(message.slice(0, start))
  );
}

function usedEarlier(message: string, { start, end }: Quantity, role: Role | undefined): Role | undefined {
  const after = message.slice(end);
  const told = earlierClause(message.slice(0, start), after);
  if (told === undefined) return undefined;
  if (role === "ownShare") return "inpatientOwnShare";
  if (
    role !== "other" &&
    role !== "perVisitLimit" &&
    !/^\s*[을를]?\s*(?:정도\s*)?(?:돌려\s?)?(?:받|썼|사용|청구|탔)/.test(after)
  )
    return undefined;
  if (has(told, RIDER_WORDS.therapy)) return "therapyPaid";
  return has(told, RIDER_WORDS.injection) ? "injectionPaid" : has(told, RIDER_WORDS.mri) ? "mriPaid" : "coveredPaid";
}

/** The words that tell of earlier claims, if a figure stands among them. */
function earlierClause(before: string, after: string): string | undefined {
  const sentence = sentenceBefore(before);
  const parts = sentence.split(THIS_TIME);
  const clause = parts.at(-1)!;
  const isPast =
    /^\s*[을를은는]?\s*(?:이미|벌써|already|so far)/i.test(after) ||
    (/올해|금년|this year/i.test(clause) &&
      /^\s*[을를은는]?\s*(?:청구\s?했|썼|사용했|채웠|받았[고는].*이번)/.test(after));
  const marker = ALREADY.exec(clause);
  // 지금까지 도수 10회 받았어요 is the claim itself, unless a newer one is set against it.
  const isSetAgainst =
    marker && (/이미|벌써|already|누적|기존/i.test(marker[0]) || THIS_TIME.test(after) || /^[^.]{0,8}청구/.test(after));
  const isStillInClause = marker && !/[고데,]\s/.test(clause.slice(marker.index));
  return isPast || (isSetAgainst && isStillInClause) ? clause.split(/,\s/).at(-1) : undefined;
}

function has(text: string, { source }: RegExp): boolean {
  return new RegExp(source, "i").test(text);
}
