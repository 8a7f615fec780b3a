import { type Clause, setsTheScene, splitClauses } from "./clauses.ts";
import type { Extent, Stray } from "./heard.ts";
import { isPlain, isPlainAround } from "./plain-words.ts";
import type { Word } from "./slot.ts";
import { stanceAfter, stanceBefore } from "./stance.ts";
import { mentions } from "./words.ts";

/** A stretch that no reader took, with its place in the message. */
export interface Leftover extends Clause {
  /** It is a clause of its own, and not the start or the end of one that was read. */
  isWhole: boolean;
}

const HAS_TOPIC = /^\s*[가-힣]+[은는]\s/;
/** A thing singled out by its particle, an order passed on, or a duty: 수도는…, 밤에만…, …하래요, …해야 한대요. */
const SINGLES_OUT =
  /[가-힣][은는도만]\s|[가-힣]야\s?[한하해합]|[래대]요|[라랍]니다|라고|\b(?:only|must|ha(?:ve|s) to)\b/i;
/** 나머지는 그대로 and 빼는 공정 없고 speak of the request as a whole. */
const THE_REQUEST_ITSELF =
  /(?<![가-힣])(?:나머[지진]|다른|딴|그\s?[외밖]|빼는|뺄|제외[할하]|추가[할하]|바[꿀뀐]|변경|동일|똑같)[가-힣]*|\b(?:rest|else|everything|other)\b/gi;
/** The customer introduces themselves, or speaks of the conversation itself. */
const ABOUT_THE_TALK =
  /^\s*(?:저는|전|나는)\s.*(?:입니다|[이예]에?요)|연락|전화|문자|카톡|채팅|컴퓨터|정보|말씀|말하|물으|\b(?:hope|help|number|speak|reply|know)\b/i;
/** English gives its reasons with no ending to show it: skip the floor, it's nearly new. */
const DESCRIBES =
  /^\s*(?:it|they|that|those|which)(?:'s|'re| is| are| was| were| looks?)\b(?!.*\b(?:only|must|allowed)\b)/i;
/** It only makes a verb of the noun before it, and wishes for nothing: 정착합니다. */
const LIGHT_VERB = /^[가-힣](?:합니다|해요|하[고구면])$/;
const KEEPS_OR_DROPS =
  /[가-힣][은는도만을를]\s.{0,12}?(?:그대로|살[리려릴]|[놔냅]\s?[두둘둬]|패스|생략|손\s?안|안\s?(?:[할해하]|건드|바[꾸꿀꿔]|고[치칠쳐]))/;

export function findLeftovers(message: string, taken: Extent[]): Leftover[] {
  const leftovers: Leftover[] = [];
  let from = 0;
  const end = { start: message.length, end: message.length };
  for (const extent of [...taken.toSorted((a, b) => a.start - b.start), end]) {
    const clauses = extent.start > from ? splitClauses(message.slice(from, extent.start)) : [];
    for (const [index, clause] of clauses.entries()) {
      // The first few letters finish the word that was read.
      const ending = index === 0 && from > 0 ? /^[가-힣]*/.exec(clause.text)![0].length : 0;
      const text = clause.text.slice(ending);
      const opens = index > 0 || from === 0 || HAS_TOPIC.test(text);
      const closes = clause.link !== "open" || extent === end;
      const start = from + clause.start + ending;
      if (/\p{L}/u.test(text))
        leftovers.push({ ...clause, text, start, end: from + clause.end, isWhole: opens && closes });
    }
    from = Math.max(from, extent.end);
  }
  return leftovers;
}

/** The leftovers that may bear on the result: all but courtesies, reasons, exclamations and the tool's background. */
export function findStrays(leftovers: Leftover[], background: Word[]): Stray[] {
  return leftovers.flatMap((leftover) => {
    const { start, end, isWhole } = leftover;
    const text = leftover.text.replace(THE_REQUEST_ITSELF, " ");
    const taken = stanceAfter(text, "wish") ?? stanceAfter(text) ?? stanceBefore(text);
    if (setsTheScene(leftover) || DESCRIBES.test(text) || (taken ? isPlainAround(text, taken) : isPlain(text)))
      return [];
    const isBackground = mentions(text, background);
    if (KEEPS_OR_DROPS.test(text)) return [{ start, end, isRequest: !isBackground }];
    const takesSides = taken !== undefined && !LIGHT_VERB.test(text.slice(Math.max(0, taken.start - 1), taken.end));
    const saysSomething = (takesSides || SINGLES_OUT.test(text)) && !ABOUT_THE_TALK.test(text);
    return isWhole && saysSomething && !isBackground ? [{ start, end, isRequest: false }] : [];
  });
}
