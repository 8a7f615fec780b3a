// Each subject is judged alone. These rules weigh it against the rest of the message.
import { favouring } from "../../learning/classifier.ts";
import { splitClauses } from "../clauses.ts";
import { RETRACTS } from "../grammar.ts";
import { stanceAfter, voicesDoubt } from "../stance.ts";
import { type Judged, judgedAs } from "./judged.ts";

const OR = /^\s*(?:인?지|인가|,?\s*(?:아니면|아님|또는|혹은|or(?: an?| the)?))\s*$/i;
const WHICH_ONE = /어느\s?(?:집|쪽|곳|[게것걸])|어디부터|둘\s?중|\bwhich (?:one|of)\b/i;
const FORBIDS = /(?<![가-힣])못|안\s?[되돼된됩]|금지|불가/;
const UNDECIDED = { yes: 0.25, no: 0.25, unsure: 0.5, aside: 0 };
/** A factor between two odds that is too large to be chance. */
const FAR = 10;
/** No rival can outdo a value that is this likely to be meant. */
const SAFE = 0.7;

export function reconcile(message: string, subjects: Judged[]): Judged[] {
  return withoutPreambles(withStories(withOneValueEach(message, subjects.map(withWavering))));
}

/** In 다른 업체는 샷시 900에 목공 250, the second belongs to the same story as the first. */
function withStories(subjects: Judged[]): Judged[] {
  let previous: Judged | undefined;
  return subjects.map((subject) => {
    const { start, before } = subject.token;
    const follows = previous?.bearing === "aside" && previous.token.end === start - before.length;
    const runsOn = follows && !/[은는]\s/.test(before) && splitClauses(before)[0]!.link === "open";
    const isNamedByIt = previous?.kind === "quantity" && subject.kind === "choice" && before === " ";
    if (!runsOn) return (previous = subject);
    return (previous = judgedAs(subject, isNamedByIt ? previous!.odds : favouring(subject.odds, "aside", FAR)));
  });
}

function withWavering(subject: Judged, index: number, all: Judged[]): Judged {
  const { slot, kind, token, bearing } = subject;
  // 도배 아니면 페인트 asks for neither yet, and 24 아니면 33평 takes neither back.
  const isOther = (at: number, gap: string): boolean => all[at]?.slot === slot && OR.test(gap);
  const isOneOfTwo = isOther(index - 1, token.before) || isOther(index + 1, token.after);
  const wavers =
    (isOneOfTwo && (bearing === "yes" || kind === "quantity")) || missesARetraction(subject) || missesACatch(subject);
  return wavers ? judgedAs(subject, UNDECIDED) : subject;
}

/** After 욕조요… 아니다, whatever was said first cannot be what is meant. */
function missesARetraction({ kind, phrase, bearing }: Judged): boolean {
  if (kind !== "member" && kind !== "condition") return false;
  const { after } = phrase!.tokens.at(-1)!;
  const at = after.search(RETRACTS);
  return (
    at >= 0 && bearing === (stanceAfter(after.slice(0, at), kind === "member" ? "wish" : "state")?.stance ?? "yes")
  );
}

/** 엘베가 있긴 한데 자재는 못 실어요 is never a plain yes. */
function missesACatch({ kind, token, bearing }: Judged): boolean {
  if (kind !== "condition" || bearing !== "yes") return false;
  const [own, next] = splitClauses(token.after);
  return own!.link === "contrast" && stanceAfter(own!.text)?.stance === "yes" && FORBIDS.test(next?.text ?? "");
}

/** Of 21평인데 31평이라고 쳤네, one must go. It does if the other is far more likely meant, and no doubt is voiced. */
function withOneValueEach(message: string, subjects: Judged[]): Judged[] {
  const chanceOf = ({ odds }: Judged): number => odds.yes / (1 - odds.yes);
  const best = new Map<string, number>();
  for (const subject of subjects) best.set(subject.slot, Math.max(chanceOf(subject), best.get(subject.slot) ?? 0));
  const isOutdone = (subject: Judged): boolean =>
    (subject.kind === "choice" || subject.kind === "quantity") &&
    subject.bearing !== "unsure" &&
    subject.odds.yes < SAFE &&
    chanceOf(subject) * FAR < best.get(subject.slot)!;
  if (WHICH_ONE.test(message) && (voicesDoubt(message) || message.includes("아직")))
    return withRivalsUndecided(subjects);
  if (!subjects.some(isOutdone) || voicesDoubt(message)) return subjects;
  return subjects.map((subject) =>
    isOutdone(subject) ? judgedAs(subject, favouring(subject.odds, "yes", 0)) : subject,
  );
}

/** Of two homes that the customer cannot choose between, neither is the one, whoever it belongs to. */
function withRivalsUndecided(subjects: Judged[]): Judged[] {
  const values = subjects.filter(({ kind }) => kind === "choice" || kind === "quantity");
  const hasRival = ({ slot, value, token }: Judged): boolean =>
    values.some(
      (other) =>
        other.slot === slot && (other.value !== value || other.token.quantity?.value !== token.quantity?.value),
    );
  return subjects.map((subject) =>
    values.includes(subject) && hasRival(subject) ? judgedAs(subject, UNDECIDED) : subject,
  );
}

/** In 몰딩이 보기 싫어서 몰딩 바꾸려고요, the first mention only leads up to the second. */
function withoutPreambles(subjects: Judged[]): Judged[] {
  const keyOf = ({ slot, value }: Judged): string => `${slot} ${String(value)}`;
  const lastSettled = new Map(subjects.flatMap((subject, at) => (settles(subject) ? [[keyOf(subject), at]] : [])));
  // In 주방은 싱크대만, it says what the second is a part of.
  const isNarrowed = ({ token }: Judged): boolean => /^[은는]\s?$/.test(token.after);
  return subjects.filter(
    (subject, at) => subject.isSure || isNarrowed(subject) || at >= (lastSettled.get(keyOf(subject)) ?? 0),
  );
}

function settles({ kind, value, isSure, bearing }: Judged): boolean {
  const isNamed = kind === "condition" || (kind === "member" && value !== undefined);
  return isNamed && isSure && (bearing === "yes" || bearing === "no");
}
