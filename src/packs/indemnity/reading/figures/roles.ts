// What each amount in a message is. It is read from left to right, so that no label serves two amounts.
import { type Extent, findQuantities, type Quantity } from "../../../../pack-kit.ts";
import { ANY_RIDER, OTHER_CARE, sentenceBefore, VISIT_WORDS } from "../words.ts";
import { isMoneyLike, isNumbering, isShorthand, isWrittenAsMoney } from "./amounts.ts";
import { spentEarlier } from "./earlier-claims.ts";
import { findLabels, isColumn, type Label, reaches, type Role } from "./labels.ts";

interface Page {
  message: string;
  labels: Label[];
  amounts: Quantity[];
  /** Bare numbers that are no amounts. */
  numbers: Quantity[];
  /** For each amount, how many labels come before it. */
  passed: number[];
  /** From here on, 본인부담금 stands beside a receipt's other columns, and is the covered one. */
  receiptFrom: number;
}

const JOINS = /^[\s,/·+&]*(?:이?랑|[과와]|하고|및|and)?\s*$/i;
const LISTS = /^\s?(?:,|이?랑|[과와]|하고|\+|and)\s?$/i;
const SUMS = /^\s*(?:까지|도|랑)?\s*(?:다\s*)?(?:포함|합[쳐치해하친])/;
/** What may stand between an amount and a label that comes after it: 7만 원은 비급여, 70,000 won was non-covered. */
const POINTS_BACK =
  /^(?<particle>\s?(?:[은는이가]|짜리|의)\s?(?:전[부액]|모두|다)?|\s(?:전[부액]|모두)|\s(?:is|was|of|in|for|as)(?: all| the| my)?(?: [a-z]+ (?:that|which) (?:w(?:as|ere)|is|are))?)?\s?\(?$/i;
const PAID_BY_INSURER =
  /^\s*(?:[을를이가만]|밖에)?\s*(?:정도\s*)?(?:(?:다|안|못|따로|이미)\s*)?(?:주셨|보태|빌[려렸]|돌려|환급|나온다|(?:[빼떼]고\s?)?준[다대]|줬|받[을는나았]|들어[왔온옴]|입금|지급)|^ back\b/;
/** A salary (급여 too) or a premium recurs, and a bill does not. */
const RECURS_AHEAD =
  /(?:(?<![\d가-힣])월|매[달월년]|다달이|달마다|(?:한\s?달|[1일]\s?년)에|세[전후]|일시불.{0,30}누적|(?<![가-힣])(?:[제내]|회사)\s?급여[는가]?)\s?(?:약\s?|한\s?)?$/;
const RECURS_BEHIND = /^\s?(?:(?:a|per|every|each|\/)\s?(?:month|year|월)|monthly|yearly)/i;
const IS_EARNED = /^\s?(?:정도\s?|쯤\s?)?(?:받[는고아습]|버는|벌[고어]|들어오)/;
/** 급여 10만 원 중 제가 낸 건 3만 원: the first figure holds the insurer's share too. */
const HOLDS_OWN_SHARE = /^\s?중에?서?\s?(?:본인|자기|자부담|환자|공단|[제내]가?\s?(?:낸|부담))/;
/** A limit need not be called one: 외래는 25만 원까지래요. 25만 원까지 나왔어요 is a bill. */
const UP_TO_BEHIND = /^\s?까지(?:만|는)?\s?(?:$|[,./]|[되돼된됩래라요예고인입]|이[고에라]|보[장상]|가능|나온[다대])/;
const UP_TO_AHEAD = /(?:최대|\bup to|\bcapped at|\bmax(?:imum)?(?: of| is)?)\s?$/i;

const CARE_AHEAD = new RegExp(String.raw`(?:${ANY_RIDER.source}|${OTHER_CARE.source})[을를도]?\s?$`, "i");
/** No visit's limit is as high as this. */
const LEAST_CEILING = 1_000_000;
const IS_LEFT = /^\s?(?:정도|쯤|밖에|[이가만])?\s?(?:안\s?)?남|^ (?:left|remain)/i;
/** 만 원 안 되면 names a threshold to ask about. */
const IS_THRESHOLD =
  /^\s?[이가은는]?\s?(?:안\s?[되넘]으?면|넘(?:으면|어야)|(?:이[하상]|미만|아래|밑)(?:이?면|이?어야|[은는]|부터))/;

let last: { message: string; roles: Map<number, Role | undefined> } | undefined;

/** The role of the amount that starts at `start`. Every money slot asks in turn, so the last answer is kept. */
export function moneyRole(message: string, start: number): Role | undefined {
  if (last?.message !== message) last = { message, roles: assignRoles(toPage(message)) };
  return last.roles.get(start);
}

function assignRoles(page: Page): Map<number, Role | undefined> {
  const { message, labels, amounts, passed } = page;
  const roles = new Map<number, Role | undefined>(page.numbers.map(({ start }) => [start, "number"]));
  let cursor = 0;
  for (const [index, amount] of amounts.entries()) {
    // A figure alone on its line belongs to the line above.
    const ahead = sentenceBefore(
      message.slice(cursor, amount.start).replace(/[\s:•·-]+$/, (gap) => " ".repeat(gap.length)),
    );
    const leading = labels
      .slice(passed[index - 1], passed[index])
      .filter(({ start, end }) => start >= cursor && end > amount.start - ahead.length && end <= amount.start)
      .filter((label) => reaches(label, message.slice(label.end, amount.start)));
    const trailing = isColumn(leading.at(-1)?.role) ? undefined : labelBehind(page, index);
    cursor = trailing?.end ?? amount.end;
    if (roles.has(amount.start)) continue;

    const columns = joinedColumns(page, leading);
    const listed = amounts.slice(index, index + columns.length);
    if (RECURS_AHEAD.test(ahead) || RECURS_BEHIND.test(message.slice(amount.end))) {
      roles.set(amount.start, "other");
    } else if (columns.length < 2) {
      // In 비급여 5만 원, 8만 원 the label runs on.
      const runsOn = LISTS.test(ahead) ? roles.get(amounts[index - 1]?.start ?? -1) : undefined;
      const inherited = runsOn === "covered" || runsOn === "nonCovered" ? runsOn : undefined;
      roles.set(amount.start, roleOf(page, amount, leading, trailing) ?? inherited);
    } else if (listed.length === columns.length && areJoined(page, listed)) {
      // 급여, 비급여 각각 3만 원, 7만 원
      listed.forEach(({ start }, at) => roles.set(start, columns[at]));
    } else {
      roles.set(amount.start, "amount");
    }
  }
  return roles;
}

function roleOf(
  { message, receiptFrom }: Page,
  amount: Quantity,
  leading: Label[],
  trailing?: Label,
): Role | undefined {
  const [before, after] = [message.slice(0, amount.start), message.slice(amount.end)];
  const nearest = leading.at(-1);
  if (IS_THRESHOLD.test(after)) return "other";
  if (IS_LEFT.test(after)) return "ceiling";
  const earlier = spentEarlier(before, after, nearest?.role);
  if (earlier) return earlier;
  if (nearest && isColumn(nearest.role) && SUMS.test(before.slice(nearest.end))) return "amount";

  const role = (trailing ?? nearest)?.role;
  const ahead = before
    .slice(-24)
    .split(/[,.]\s|원까지/)
    .at(-1)!;
  // 초음파 8만 원까지요 ends a list of bills: no limit is set on one test.
  const isPrice = CARE_AHEAD.test(ahead) && !/진료/.test(ahead) && (amount.value ?? 0) < LEAST_CEILING;
  if (!role && !isPrice && (UP_TO_BEHIND.test(after) || UP_TO_AHEAD.test(ahead)))
    return limitOn(ahead + after.slice(0, 20).replace(/[^a-z ].*/is, ""));
  if (role === "number" && /[원만]/.test(amount.text)) return undefined;
  if (role === "covered" && HOLDS_OWN_SHARE.test(after)) return "total";
  if (role === "covered" && /급여\S?\s?$/.test(ahead) && IS_EARNED.test(after)) return "other";
  if (role === "nonCovered" && leading.some((label) => label.role === "roomDifference" && amount.start - label.end < 8))
    return "roomDifference";
  if (role === "perVisitLimit" && trailing && /(?:약|약값|약국|처방)\s?$/.test(before)) {
    // 약 is both medicine and "about", so this limit is left for the engine to ask about.
    return "other";
  }
  const column = leading.findLast((label) => label.role === "covered" || label.role === "nonCovered");
  if (role === "ownShare" && column) return column.role;
  if (role === "ownShare" && amount.start > receiptFrom) return "covered";
  if (role === "perVisitLimit" && (amount.value ?? 0) >= LEAST_CEILING) return "ceiling";
  // 도수 10만 원 받았어요 is care that was received, not money.
  return role ?? (PAID_BY_INSURER.test(after) && !CARE_AHEAD.test(ahead) ? "payout" : undefined);
}

/** The limit that these words name, if the policy has one for it. */
function limitOn(words: string): Role {
  if (VISIT_WORDS.pharmacy.test(words) || /약[은이]\s|(?:\d|[원만])\s약\s?$/.test(words)) return "pharmacyLimit";
  return VISIT_WORDS.inpatient.test(words) || /연간|[1일]\s?년|year|특약|도수|주사|mri/i.test(words)
    ? "ceiling"
    : "perVisitLimit";
}

/** The label straight after an amount, unless it introduces an amount of its own. */
function labelBehind(page: Page, index: number): Label | undefined {
  const { message, labels, amounts, passed } = page;
  const [amount, next] = [amounts[index]!, amounts[index + 1]];
  const label = labels[passed[index]!];
  const gap = label && POINTS_BACK.exec(message.slice(amount.end, label.start));
  if (!label || !gap || gap[0].includes("\n") || /^(?:[은는도가랑와]|하고|까지|\s?포함)/.test(message.slice(label.end)))
    return undefined;
  const onward = next && message.slice(label.end, next.start);
  const leadsNext = onward !== undefined && onward.length <= 8 && !/[,.\n]|\band\b|[고구]\s/.test(onward);
  // In 5만 원이 급여 2만 원, 비급여 3만 원 합친 거, the first is the total.
  const isPlainLead = onward?.trim() === "" && !/^[은는이가]\s/.test(message.slice(next!.end, next!.end + 2));
  return !leadsNext || (gap.groups!.particle && !isPlainLead) || labelBehind(page, index + 1) ? label : undefined;
}

/** The columns named in one breath ahead of an amount. 급여 본인부담 and 비급여 병실료 차액 each name only one. */
function joinedColumns(page: Page, leading: Label[]): Role[] {
  const roles = leading
    .filter(({ role }, at) => isColumn(role) && areJoined(page, leading.slice(at)))
    .map(({ role }) => role);
  return roles.includes("roomDifference") || roles.includes("ownShare") ? [] : [...new Set(roles)];
}

function areJoined({ message }: Page, parts: Extent[]): boolean {
  return parts.slice(1).every(({ start }, at) => JOINS.test(message.slice(parts[at]!.end, start)));
}

function toPage(message: string): Page {
  const labels = findLabels(message);
  const [amounts, numbers]: [Quantity[], Quantity[]] = [[], []];
  const passed: number[] = [];
  let count = 0;
  for (const quantity of findQuantities(message)) {
    while (count < labels.length && labels[count]!.start < quantity.end) count++;
    const isInLabel = quantity.end <= (labels[count - 1]?.end ?? 0);
    if (isInLabel || !isMoneyLike(quantity)) continue;
    const way = count > 0 ? message.slice(labels[count - 1]!.end, quantity.start) : undefined;
    if (!isNumbering(quantity, message) && (isWrittenAsMoney(quantity) || isShorthand(quantity, message, way))) {
      amounts.push(quantity);
      passed.push(count);
    } else {
      numbers.push(quantity);
    }
  }
  const heading = labels.some(({ role }) => role === "covered") ? /^\W*급여\W*$/m : /^(?=.*(?:급여|공단))/s;
  return { message, labels, amounts, numbers, passed, receiptFrom: heading.exec(message)?.index ?? Infinity };
}
