import { clausesOnTopic, splitClauses } from "../clauses.ts";
import { lastClause } from "../grammar.ts";
import { isPlain, isPlainAround } from "../plain-words.ts";
import { type Sense, stanceAfter, stanceBefore } from "../stance.ts";
import type { Subject } from "./subjects.ts";

/** How much of what is said about a subject the grammar can explain. */
export type Plainness = "all" | "own clause" | "part" | "none";

/** 빼느니 and 넣을 lead on to the next noun, and settle nothing by themselves. */
const LEADS_ON = /(?:[는은던할된을니]|보다|[어아해]도|[으하]면)\s*$/;
/** Words that can go either way: 그대로 may leave a thing as it is in the home, or as it is in the estimate. */
const TWO_WAY =
  /대로|살[리려릴]|유지|[놔냅]\s?[두둘둬]|건드|빠[져진지졌]|새\s?[거것]|기존|제가|돈|느니|[용유]료|수도|\b(?:keep|stay|without|replace|did)/i;
const DENIES = /(?<![가-힣])[안못]|않|없|말[고아라]|마세|아[니닙닌님]|[빼뺄뺀뺐]|제외|취소|포기|n't|\bnot?\b/i;
const ADDS = /추가|넣|포함|도로|다시\s?(?:진행|할|하[기고])|\b(?:add|include|leave it in)\b/i;
/** A tick or a cross says all that there is to say: 샷시x. */
const MARKED = /^\s?(?:[xo×✕✗❌○⭕✓]|ㄴㄴ|ㅇㅇ|ㅇㅋ)(?![a-z])/i;
const LOOK_AHEAD = 6;

export function plainnessOf(subjects: Subject[], index: number): Plainness {
  const subject = subjects[index]!;
  const { token, phrase, kind, stance } = subject;
  if (phrase?.isSetForm) return "all";
  if (phrase && stance !== phrase.stance) return "own clause";
  if (!phrase || phrase.isObscure) return "none";

  const { tokens } = phrase;
  const { after } = tokens.at(-1)!;
  if (MARKED.test(after)) return "all";
  const clauses = clausesOnTopic(after);
  const sense = kind === "condition" ? "state" : "wish";
  const unexplained = clauses.findIndex(({ text }) => !explains(text, sense));
  if (
    unexplained === 0 ||
    phrase.leadStart !== undefined ||
    couldTurn(subject, after.slice(0, clauses.at(-1)!.end), sense)
  )
    return "part";
  if (unexplained > 0 || mayNotShare(subject)) return "own clause";
  if (clauses[0]!.link !== "open" || (stance && !LEADS_ON.test(after))) return "all";
  const next = index + tokens.length - tokens.indexOf(token);
  return sharesALaterPredicate(subject, subjects.slice(next, next + LOOK_AHEAD)) ? "none" : "all";
}

function explains(text: string, sense: Sense): boolean {
  const taken = stanceAfter(text, sense) ?? stanceBefore(text);
  return taken ? isPlainAround(text, taken) : isPlain(text);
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
function sharesALaterPredicate({ kind }: Subject, later: Subject[]): boolean {
  for (const next of later) {
    const { text, link } = splitClauses(next.token.after)[0]!;
    if (!isPlain(text) || (next.kind === kind && next.stance === "no")) return true;
    if (link !== "open" || next.kind !== kind) break;
  }
  return false;
}
