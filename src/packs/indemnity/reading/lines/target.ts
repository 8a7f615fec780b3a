// Which line a passage is about: one already given, or a new one.
import { findQuantities } from "../../../../pack-kit.ts";
import { hasAmount, type Item } from "../../input.ts";
import { DISTINCT_CARE, IS_UNCHANGED, SUPPOSING } from "../words.ts";
import type { Ordinal } from "./ordinals.ts";
import { type Entry, has, isBill, isReading, type Passage, valueIn } from "./passages.ts";
import { identifies, mayOverwrite, purposeOf, tellsOfAnotherDay } from "./purpose.ts";

/** `afresh` replaces every line. `unclear` could be any of several. */
type Target = number[] | "new" | "afresh" | "unclear";

interface Aiming {
  message: string;
  items: Item[];
  asked: string[];
  /** The lines that earlier passages of this message are about. */
  taken: number[];
  namesPolicy: boolean;
  ordinals: Ordinal[];
}

/** The lines that a passage could be about, sorted by the evidence for each. */
interface Candidates {
  open: number[];
  /** They have the rider or the kind of visit that the passage names. */
  named: number[];
  /** Nothing in the passage contradicts them. */
  fitting: number[];
  /** The last reply asked about them. */
  waiting: number[];
  /** The last reply asked them for something that the passage gives. */
  answered: number[];
}

/** It may bring a further bill, or a further correction. */
const AND = /그리고(?!\s?보니)/;
const ANOTHER_CASE =
  /다른\s?(?:건|경우|영수증(?![은에도]))|새\s?(?:건|영수증)|이번[엔에]는?|따로\s?계산|대신|\b(?:different|new) (?:claim|receipt|case)/i;
const ANOTHER_RECEIPT = /다른\s?영수증/;
const A_FURTHER_DAY = /다른\s?날|\b(?:another|different) day/i;
const WITHDRAWS = /^\s*[이가은는]?\s*(?:아니|말고|->|→)|^\s*(?:[을를]|에서)\s*$/;

export function targetOf(passage: Passage, aiming: Aiming): Target {
  const { message, items, taken } = aiming;
  const candidates = candidatesFor(passage, aiming);
  const { open, named, waiting } = candidates;
  const end = Math.max(...passage.entries.map((entry) => entry.end));
  const ordinals = aiming.ordinals.filter(
    (each) => each.start >= passage.start && !IS_UNCHANGED.test(message.slice(each.end)),
  );
  const ordinal = ordinals.findLast(({ start }) => start < end) ?? (taken.length === 0 ? ordinals[0] : undefined);
  // 마지막 장은 다른 날 의원 통원: the last of the customer's receipts is not the last of the lines.
  const isFurther = has(passage, "visit") && has(passage, "facility") && A_FURTHER_DAY.test(message);
  if (ordinal && !(isFurther && purposeOf(message) === "adds")) return [ordinal.line];
  if (passage.entries.length === 0) return open.length === 1 ? open : waiting.slice(0, 1);
  if (open.length === 0) return "new";

  const withdrawn = withdrawnValues(message, passage);
  const holding = (named.length > 0 ? named : open).filter((line) =>
    Object.values(items[line]!).some((value) => withdrawn.includes(value)),
  );
  if (holding.length > 0) return onlyOf(holding);
  return (passage.entries.some(isBill) ? targetOfBill : targetOfDetail)(passage, aiming, candidates);
}

/** A passage with an amount answers, adds to, corrects or replaces what is there, in that order of likelihood. */
function targetOfBill(
  passage: Passage,
  aiming: Aiming,
  { open, named, fitting, waiting, answered }: Candidates,
): Target {
  const { message, items, taken, namesPolicy } = aiming;
  const words = message.slice(passage.start);
  const purpose = purposeOf(words);
  const [isCorrection, isAdding] = [purpose === "corrects" || purpose === "mixed", purpose === "adds"];
  const bills = passage.entries.filter(isBill);
  const holds = (line: number, { slot }: Entry): boolean =>
    Boolean(items[line]![slot.replace("items.", "") as keyof Item]);
  const holdsOne = (line: number): boolean => bills.some((bill) => holds(line, bill));
  const pending =
    waiting.find((line) => named.includes(line) && !(isAdding && holdsOne(line))) ??
    answered[0] ??
    (isAdding ? undefined : waiting[0]) ??
    fitting.find((line) => !hasAmount(items[line]!));
  if (pending !== undefined) return [pending];

  const [visit, rider] = [valueIn(passage, "visit"), valueIn(passage, "rider")];
  const isWholeCase = visit !== undefined && visit !== "pharmacy" && (has(passage, "facility") || namesPolicy);
  // A guess would overwrite a bill or double it.
  if (purpose === "mixed" && open.some(holdsOne) && taken.length === 0) return "unclear";
  if (isAdding || (isWholeCase && !isCorrection && AND.test(words))) {
    // 비급여도 5만 원 있어요 fills the last line's empty column.
    const last = open.at(-1)!;
    const fillsGap = fitting.includes(last) && !has(passage, "amount") && !holdsOne(last);
    return fillsGap && !tellsOfAnotherDay(words.replace("따로", "")) && !isWholeCase && !rider ? [last] : "new";
  }
  // Once a message has added a line, what follows is added too.
  if (!isCorrection && taken.some((line) => line >= items.length)) return "new";
  if (taken.length > 0) return named.length === 1 ? named : "new";
  const lead = message.slice(passage.start, bills[0]!.start);
  if (!isCorrection && (ANOTHER_CASE.test(words) || (namesPolicy && (rider ?? visit)))) return "afresh";
  if (!isCorrection && ANOTHER_RECEIPT.test(words)) return "unclear";
  if (!isCorrection && isWholeCase) return mayOverwrite(lead, message) ? "afresh" : "unclear";
  const isUnannounced = !isCorrection && fitting.some(holdsOne);
  const isSameBill = mayOverwrite(lead, message) || identifies(lead, message.slice(bills.at(-1)!.end));
  if (isUnannounced && (AND.test(words) || !isSameBill)) return "unclear";
  if (named.length === 1) return named;
  if (fitting.length === 0 && !(isCorrection && open.length === 1)) {
    // A stay for a visit, or a visit for a stay, may be a correction as well as a further bill.
    const isOtherKind = visit !== undefined && visit !== "pharmacy" && !rider;
    return SUPPOSING.test(words)
      ? "afresh"
      : isOtherKind && items.every((item) => item.visit !== "pharmacy")
        ? "unclear"
        : "new";
  }
  return open.length === 1 ? open : onlyOf(open.filter((line) => bills.every((bill) => holds(line, bill))));
}

/** A passage with no amount. The place and the kind of visit may hold for several lines at once. */
function targetOfDetail(
  passage: Passage,
  { message, items, taken }: Aiming,
  { open, named, waiting, answered }: Candidates,
): Target {
  const words = message.slice(passage.start);
  const purpose = purposeOf(words);
  const isUnlisted = named.length === 0 && (valueIn(passage, "rider") ?? valueIn(passage, "visit")) !== undefined;
  const isAdding = (purpose === "adds" || (!purpose && AND.test(words))) && answered.length === 0;
  if (isUnlisted && (isAdding || taken.length > 0)) return "new";

  const isOfPlace = passage.entries.every(({ slot }) => /visit|facility|severe/.test(slot));
  if (answered.length > 0)
    return isOfPlace ? answered : [answered.find((line) => named.includes(line)) ?? answered[0]!];
  if (open.length === 1) return open;
  if (named.length > 0) return isOfPlace ? named : onlyOf(named);
  if (isOfPlace) return open.filter((line) => !has(passage, "visit") || items[line]!.visit !== "pharmacy");
  return waiting.length > 0 ? waiting.slice(0, 1) : "unclear";
}

function candidatesFor(passage: Passage, { message, items, asked, taken }: Aiming): Candidates {
  const [visit, rider] = [valueIn(passage, "visit"), valueIn(passage, "rider")];
  const open = [...items.keys()].filter((line) => !taken.includes(line));
  const isOrdinary =
    !has(passage, "rider") && DISTINCT_CARE.test(message.slice(passage.start, passage.entries.at(-1)?.end));
  const isOtherCare = (item: Item): unknown =>
    (isOrdinary && item.rider) ||
    (rider && item.rider !== rider && (item.rider ?? item.nonCovered ?? item.amount) !== undefined) ||
    (visit && item.visit !== visit && (item.visit ?? (visit === "pharmacy" && hasAmount(item))));
  const fitting = open.filter((line) => !(passage.entries.some(isBill) && isOtherCare(items[line]!)));
  const waiting = fitting.filter((line) => asked.some((path) => path.startsWith(`items.${line}.`)));
  // Beside a prescription, 병원 건 and 진료비 name the other line.
  const namesDoctor = /[병의]원|진료비/.test(message) && items.some((item) => item.visit === "pharmacy");
  const kind = visit ?? (namesDoctor && passage.entries.some(isBill) ? "outpatient" : undefined);
  return {
    open,
    named: open.filter((line) => (rider ? items[line]!.rider === rider : kind && items[line]!.visit === kind)),
    fitting,
    waiting,
    answered: waiting.filter((line) =>
      passage.entries.some(({ slot }) => asked.includes(slot.replace(".", `.${line}.`))),
    ),
  };
}

/** The values that a passage takes back: 8만 원 아니라 11만 원. */
function withdrawnValues(message: string, passage: Passage): unknown[] {
  return passage.entries.filter(isReading).flatMap(({ start, replaces }) => {
    const ahead = message.slice(passage.start, start);
    const earlier = findQuantities(ahead).at(-1);
    return replaces ?? (earlier && WITHDRAWS.test(ahead.slice(earlier.end)) ? earlier.value : undefined) ?? [];
  });
}

function onlyOf(lines: number[]): Target {
  return lines.length === 1 ? lines : "unclear";
}
