import { type Clause, clausesOnTopic, setsTheScene, splitClauses, withoutLeadIn } from "../clauses.ts";
import { lastClause, TURNS } from "../grammar.ts";
import { isPlain, isPlainAround } from "../plain-words.ts";
import { type Sense, stanceAfter, stanceBefore } from "../stance.ts";
import type { Subject } from "./subjects.ts";

/** How much of what is said about a subject the grammar can explain. */
export type Plainness = "all" | "own clause" | "part" | "none";

/** 빼느니 and 넣을 lead on to the next noun, and settle nothing by themselves. */
const LEADS_ON = /(?:[는은던할된을니]|보다|[어아해]도|[으하]면)\s*$/;
/** Words that can go either way: 그대로 may leave a thing as it is in the home, or as it is in the estimate. */
const TWO_WAY =
  /대로|살[리려릴]|유지|[놔냅]\s?[두둘둬]|건드|빠[져진지졌]|새\s?[거것]|기존|제가|돈|느니|[용유]료|수[도가]|어떻게\s(?![되돼될])|왜|아니면|싶은데|^비\s|\b(?:keep|stay|without|replace|did)/i;
const DENIES = /(?<![가-힣])[안못]|않|없|말[고아라]|마세|아[니닙닌님]|[빼뺄뺀뺐]|제외|취소|포기|n't|\bnot?\b/i;
const ADDS = /추가|넣|포함|도로|다시\s?(?:진행|할|하[기고])|\b(?:add|include|leave it in)\b/i;
/** 안 멀어요 is no refusal. */
const DENIES_A_STRANGE_VERB =
  /(?<![가-힣])[안못]\s?(?![\s하해함할합했되돼됨된됩넣쓰써씁쓴바고달갈건댈대댑빼뺄뺍들탈타])[가-힣]/;
const LOOK_AHEAD = 6;

export function plainnessOf(subjects: Subject[], index: number): Plainness {
  const subject = subjects[index]!;
  const { token, phrase, kind, stance } = subject;
  if (phrase && phrase.isSetForm) return "all";
  if (phrase && stance !== phrase.stance) return "own clause";
  if (!phrase || phrase.isObscure) return "none";

  const { tokens } = phrase;
  const { after } = tokens.at(-1)!;
  const next = index + tokens.length - tokens.indexOf(token);
  const clauses = next < subjects.length ? withoutLeadIn(clausesOnTopic(after)) : clausesOnTopic(after);
  const sense = kind === "condition" ? "state" : "wish";
  const unexplained = clauses.findIndex(({ text }) => !explains(text, sense));
  if (
    unexplained === 0 ||
    phrase.leadStart !== undefined ||
    couldTurn(subject, after.slice(0, endOfPredicate(clauses, sense)), sense)
  )
    return "part";
  if (isLeadUnexplained(subject, tokens[0] === subjects[0]!.token, sense)) return "part";
  if (unexplained > 0 || mayNotShare(subject)) return "own clause";
  if (clauses[0]!.link !== "open" || (stance && !LEADS_ON.test(after))) return "all";
  return sharesALaterPredicate(subject, subjects.slice(next, next + LOOK_AHEAD)) ? "none" : "all";
}

function explains(text: string, sense: Sense): boolean {
  const taken = stanceAfter(text, sense) ?? stanceBefore(text);
  return taken ? isPlainAround(text, taken) && !DENIES_A_STRANGE_VERB.test(text) : isPlain(text);
}

/** English says what it says ahead of a thing, and so does Korean that names it as an afterthought: 빼 주세요 샷시. */
function isLeadUnexplained({ phrase, stance }: Subject, isFirst: boolean, sense: Sense): boolean {
  const [{ before }, { after }] = [phrase!.tokens[0]!, phrase!.tokens.at(-1)!];
  const lead = lastClause(before);
  if (stanceBefore(lead) && /[a-z]/i.test(lead)) return !explains(lead, sense);
  const unattached = splitClauses(before).slice(isFirst ? 0 : 1);
  return (
    !stance && /^(?:[은는]|이?요)?[\s.,]*$/.test(after) && unattached.slice(-2).some(({ text }) => DENIES.test(text))
  );
}

/** A clause with a business of its own ends what is said of a thing, unless it is led up to or turns back. */
function endOfPredicate(clauses: Clause[], sense: Sense): number {
  const other = clauses.findIndex(
    ({ text }, at) => at > 0 && !setsTheScene(clauses[at - 1]!) && !TURNS.test(text) && !explains(text, sense),
  );
  return clauses.at(other < 0 ? -1 : other - 1)!.end;
}

/** Every word may be known, and the whole still mean the opposite: 안 할 수는 없죠, 뺐는데 다시 진행할게요. */
function couldTurn({ phrase, stance }: Subject, after: string, sense: Sense): boolean {
  // Only English says anything of a thing ahead of it, and its "and" leads on to the next.
  const lead = lastClause(phrase!.tokens[0]!.before).replace(/[^a-z' ]/gi, "");
  const said = lead + after.replace(/\b(?:and|but)\b[^.]*$/i, "");
  const taken = stance && (stanceBefore(lead) ?? stanceAfter(said, sense));
  const rest = taken ? `${said.slice(0, taken.start)} ${said.slice(taken.end)}` : said;
  return TWO_WAY.test(said) || DENIES.test(rest) || (stance === "no" && ADDS.test(rest));
}

/** In 욕실 도배 주방은 빼고, the refusal may be of the last alone. */
function mayNotShare({ token, phrase, kind, stance }: Subject): boolean {
  const last = phrase!.tokens.at(-1)!;
  return token !== last && kind === "member" && stance === "no" && /^\s*(?:\/|하고)?\s*$/.test(last.before);
}

/** In 몰딩은 도배로 감쌀래요, what is said of the first thing comes after the second. */
function sharesALaterPredicate({ kind, slot }: Subject, later: Subject[]): boolean {
  for (const next of later) {
    // 도배 옵션 없음 says nothing of the wallpaper.
    if (next.kind === "list" && next.slot !== slot) break;
    const { text, link } = splitClauses(next.token.after)[0]!;
    if (!isPlain(text) || (next.kind === kind && next.stance === "no")) return true;
    if (link !== "open" || next.kind !== kind) break;
  }
  return false;
}
