import type { Quantity } from "../../validation/quantities/quantity.ts";
import { covers, type Extent, extentsOf, type Heard, overlaps } from "./heard.ts";
import type { Phrase } from "./phrases.ts";
import { isPlain } from "./plain-words.ts";
import type { Slots } from "./slot.ts";

/** A noun and a verb that adds or drops it. */
const REQUEST =
  /[가-힣a-z]{2,12}?[은는을를도만]?\s?(?:빼[고주줘]|제외(?!할|\s?없)|추가(?!할)|넣어|넣고|설치|교체|시공|달아|바꿔)|\b(?:add|install|replace|except|excluding|without|remove|skip)\s+(?:(?:the|an?|some|new|my|our)\s+)*[a-z]{3,}/gi;
const NOT_A_THING =
  /^(?:그냥|그리고|다시|전부|모두|같이|함께|하나|대신|새로|따로|혹시|일단|그럼|아니|그거|이거|그것|이것|나머지|아무것|견적|가격|비용|집[을도]|평수|조건|계획|마음|생각)|^\S*(?:[에서요다]|으로|니까|[다라]니|[하되없있했주들][고구면]|[는은]데)\s|\b(?:any|anything|nothing|that|this|them|everything|all|more|only|just)$/i;
const JOINED_BEFORE = /([가-힣]{2,})(?:이랑|(?<!이)랑|[과와])\s*$/d;
const JOINED_AFTER =
  /^(?:이?랑|[과와]|\s*및)\s*(?!같이|함께)([가-힣]{2,})|^,?\s+and\s+(?:the\s+|an?\s+)?([a-z]{4,})\s*(?:[.,]|only|$)/di;
/** A bare noun in the middle of a list: 도배, 수도, 조명. */
const LISTED_AFTER = /^\s?[,·+]\s?([가-힣]{2,6})(?<![요음함고])\s?[,·+]/d;

const COUNTERS = ["개", "짝", "곳", "군데", "대", "칸", "면"];

/** Finds requests about things that a list does not know: 에어컨 설치, 도배랑 우물천장. */
export function findUnread(heard: Heard, phrases: Phrase[], slots: Slots): Extent[] {
  if (!Object.values(slots).some(({ kind }) => kind === "list")) return [];
  const { message } = heard;
  const known = [...phrases.flatMap(({ tokens }) => tokens), ...heard.readings, ...heard.elsewhere];
  const predicates = phrases.filter(({ stance }) => stance === "no");
  const members = heard.readings.filter(({ slot }) => slots[slot]?.kind === "list");
  const follows = (things: Extent[], { start }: Extent): boolean =>
    things.some(({ end }) => end <= start && /^[은는을를도만]?\s*$/.test(message.slice(end, start)));

  // In "add a digital door lock", the word only qualifies the next one.
  const starts = new Set(known.map(({ start }) => start));
  const qualifies = ({ end }: Extent): boolean => message[end] === " " && starts.has(end + 1);

  const requests = extentsOf(REQUEST, message).filter(
    (request) =>
      !follows(known, request) &&
      !(/^[a-z]/i.test(message.charAt(request.end - 1)) && qualifies(request)) &&
      !predicates.some((phrase) => overlaps(phrase, request)) &&
      namesAThing(message.slice(request.start, request.end)),
  );
  const strangers = phrases
    .filter(({ tokens }) => tokens[0]!.roles.some((role) => role.as === "choice" && slots[role.slot]?.kind === "list"))
    .flatMap(({ tokens }) => {
      const [first, last] = [tokens[0]!, tokens.at(-1)!];
      return [
        ...captured(JOINED_BEFORE, first.before, first.start - first.before.length),
        ...captured(JOINED_AFTER, last.after, last.end),
        ...captured(LISTED_AFTER, last.after, last.end),
      ];
    })
    .filter((word) => !qualifies(word))
    .filter(({ start, end }) => !isPlain(` ${message.slice(start, end)}`));
  // 그 두 개만 counts the members already named.
  const pointsBack = ({ start }: Extent): boolean =>
    /(?:^|\s)[그이요](?:거|것|렇게)?\s?$/.test(message.slice(Math.max(0, start - 5), start));
  // So does the count in 샷시, 필름 두 개 빼고.
  const sumsUp = ({ start, value }: Quantity): boolean =>
    phrases.some(
      ({ tokens }) => tokens.length === value && value > 1 && follows(tokens.slice(-1), { start, end: start }),
    );
  // A list takes each member once and whole, so it cannot honour 비데 두 개 or 2개만.
  const counts = heard.loose.filter(
    (quantity) =>
      COUNTERS.includes(quantity.unit ?? "") &&
      !sumsUp(quantity) &&
      (((quantity.value ?? 2) > 1 && follows(members, quantity)) ||
        (message.startsWith("만", quantity.end) && !pointsBack(quantity) && quantity.value !== members.length)),
  );
  return [...requests, ...strangers, ...counts]
    .filter((extent) => !known.some((other) => overlaps(other, extent)))
    .filter((extent, index, all) => !all.slice(0, index).some((earlier) => covers(earlier, extent)));
}

function namesAThing(request: string): boolean {
  return !NOT_A_THING.test(request) && !(/^[가-힣]+ /.test(request) && isPlain(` ${request.split(" ")[0]}`));
}

function captured(pattern: RegExp, text: string, offset: number): Extent[] {
  const found = pattern.exec(text)?.indices?.slice(1).find(Boolean);
  return found ? [{ start: offset + found[0], end: offset + found[1] }] : [];
}
