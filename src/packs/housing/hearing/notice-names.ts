// Which notices a message names. A name that fits several, or none, is asked about.
import { doubtOf, type Heard, type Listening, withDoubt, withReading } from "../../../pack-kit.ts";
import { applicationState, type Board, noticeOn } from "../board.ts";
import type { Notice } from "../notice.ts";
import { overlap, PLACE_NAMES } from "../places.ts";
import { findPlaces, isHome } from "./places.ts";

/** One name in a message, and the notices that it could mean. */
interface Naming {
  start: number;
  end: number;
  notices: Notice[];
}

export const MAX_COMPARED = 3;
const PROGRAMME =
  /행복\s?주택|국민\s?임대|매입\s?임대|영구\s?임대|전세\s?임대|통합\s?공공\s?임대|장기\s?전세|청년\s?안심\s?주택/g;

const GENERIC =
  /^(?:.*(?:주택|임대|공고문?|모집|입주자|공급|완화|자격)|\d.*|제\d.*|청년|신혼.*|고령자|일반|예비|추가|정기|수시|상시|통합|지역|[상하]반기|[a-z]{1,2})$/i;
/** What follows a place that stands for its notice: 원주 행복주택, 원주랑, but not 원주에서 일해요. */
const AS_A_NAME = String.raw`\s*(?:지역|쪽)?\s*(?:청년\s*)?(?:행복|국민|매입|임대|공고|자격|신청|비교|서류|일정|[거건]\s|[,?]|이?랑|[과와]\s|하고|[은는이]?요|도\s|중에|housing|notice|$)`;
const IN_FULL = new RegExp(PROGRAMME.source);
const SIDE_BY_SIDE = /비교|차이|중에|둘\s?(?:다|중)|각각|어디[가이]|어느|보다|\b(?:vs|or|and|compare)\b/i;
const COORDINATES = /^\s?(?:[거것]|공고)?\s?(?:이?랑|[과와]|하고|이?나|[도,/·&]|그리고|아니면|및)?\s*$/;
/** 망원시장 and 공덕역 are places, unless a programme's name follows. */
const A_LANDMARK = /^(?:동|역|시장|오거리|한강)(?!\s?(?:쪽\s?)?(?:행복|국민|임대|공고))/;
const TURNED_DOWN = /^\s*(?:행복\s?주택|국민\s?임대|공고)?[은는이가]?\s*(?:말고|아니고|아니라|빼고|됐고)/;
/** A word ahead of a programme's name that is a proper name, and not a particle, a verb or a filler. */
const OWN_NAME =
  /(?<![가-힣])(?!그럼|그냥|혹시|지금|이번|다른|청년|신혼|요즘|해당|근데|아까|방금|저기|여기|거기|진짜|샘플|일단|그리고|다시|이제|먼저|우선|역시|아무튼|암튼|어쨌든|아직|정말|당장|바로|계속|결국|원래|나중|내일|오늘|올해|내년|제발|그러니까)([가-힣]{1,7}[^\s\d은는이가을를도고데요서면라에한된런떤의로만혼택다죠네까니용음임a-z,.?!]) ?(?=행복\s?주택|국민\s?임대)/;

const ASK_AGAIN = {
  several: {
    ko: "그 이름의 공고가 여럿 있습니다. 어느 공고인가요?",
    en: "Several notices have that name. Which one do you mean?",
  },
  none: {
    ko: "어느 공고인지 찾지 못했습니다. 아래 공고 중에 있을까요?",
    en: "I could not tell which notice that is. Please pick one of those I have.",
  },
  tooMany: {
    ko: "한 번에 세 개까지 비교할 수 있습니다. 어느 공고를 비교할까요?",
    en: "I can compare up to three at once. Which ones?",
  },
};

const compiled = new WeakMap<Notice, RegExp[]>();

export function hearNotice(heard: Heard, { table, known }: Listening<{ noticeId?: string }, Board>): Heard {
  const namings = findNamings(heard.message, table);
  const [first] = namings;
  const slot = "noticeId";
  if (first && namings.length === 1) {
    const { notices, start, end } = first;
    if (notices.length === 1) return withReading(heard, { slot, value: notices[0]!.id, start, end });
    if (notices.some(({ id }) => id === known.noticeId) && PLACE_NAMES.has(heard.message.slice(start, end)))
      return heard;
  }
  const unclear = first ?? findStranger(heard.message, noticeOn(table, known.noticeId));
  if (!unclear) return heard;
  const question = first ? ASK_AGAIN.several : ASK_AGAIN.none;
  return withDoubt(heard, doubtOf({ ...unclear, slot }, question));
}

export function hearNotices(heard: Heard, { table, known, asked }: Listening<{ noticeIds?: string[] }, Board>): Heard {
  const namings = findNamings(heard.message, table);
  if (namings.length === 0) return heard;
  const slot = "noticeIds";
  const extent = { start: namings[0]!.start, end: namings.at(-1)!.end };
  const named = namings.flatMap(({ notices }) => notices.map(({ id }) => id));
  const isAddition =
    named.length === 1 && (asked.includes(slot) || /도\s*(?:같이|함께|넣|추가|비교)/.test(heard.message));
  const ids = [...new Set([...(isAddition ? (known.noticeIds ?? []) : []), ...named])];
  return ids.length > MAX_COMPARED
    ? withDoubt(heard, doubtOf({ slot, ...extent }, ASK_AGAIN.tooMany))
    : withReading(heard, { slot, value: ids, ...extent });
}

export function findNamings(message: string, { notices, today }: Board): Naming[] {
  const programmes = programmesIn(message);
  const matches = notices.flatMap((notice) => {
    const places = patternsOf(notice).flatMap((pattern) => placeOf(pattern, message) ?? []);
    if (places.length === 0) return [];
    const [start, end] = [
      Math.min(...places.map((place) => place.start)),
      Math.max(...places.map((place) => place.end)),
    ];
    const isOtherProgramme =
      programmes.length > 0 &&
      notice.programme !== null &&
      !programmes.some((name) => notice.programme!.includes(name));
    // The longer name wins, then the notice that is still open.
    const weight =
      places.reduce((sum, place) => sum + place.end - place.start, 0) +
      (applicationState(notice, today) === "closed" ? 0 : 0.5);
    return isOtherProgramme && !notice.aliases.length ? [] : [{ notice, start, end, weight }];
  });

  const namings: (Naming & { weight: number })[] = [];
  for (const { notice, ...match } of matches.sort((a, b) => b.weight - a.weight)) {
    const rival = namings.find(({ start, end }) => start < match.end && match.start < end);
    if (!rival) namings.push({ ...match, notices: [notice] });
    else if (rival.weight === match.weight) rival.notices.push(notice);
  }
  namings.sort((a, b) => a.start - b.start);
  if (namings.length < 2 || areSideBySide(message, namings)) return namings;
  // Otherwise one is asked about, and the rest only come up in the story. It is the one named in full, or else the last.
  const inFull = namings.filter(({ end }) => IN_FULL.test(message.slice(Math.max(0, end - 4), end + 6)));
  const lastAt = ({ start }: Naming): number => message.lastIndexOf(message.slice(start, start + 2));
  return inFull.length === 1 ? inFull : namings.toSorted((a, b) => lastAt(b) - lastAt(a)).slice(0, 1);
}

function areSideBySide(message: string, [first, second]: Naming[]): boolean {
  return (
    SIDE_BY_SIDE.test(message) || COORDINATES.test(message.slice(first!.end, second!.start).replace(PROGRAMME, ""))
  );
}

export function programmesIn(message: string): string[] {
  return (message.match(PROGRAMME) ?? []).map((name) => name.replace(/\s/g, ""));
}

/** Its id, title and aliases, and the words of the title that are its own: 원주 in 원주시지역 행복주택 모집. */
function namesOf({ id, title, aliases }: Notice): string[] {
  const words = title.split(/[^\p{L}\p{N}]+/u).map((word) => word.replace(/지역(?:본부)?$/, ""));
  const own = words.flatMap(withItsParts).filter((word) => word.length > 1 && !GENERIC.test(word));
  const spellings = own.flatMap((word) =>
    [...PLACE_NAMES].flatMap(([name, place]) => (place === PLACE_NAMES.get(word) ? [name] : [])),
  );
  return [...new Set([id, title, ...aliases, ...own, ...spellings])];
}

/** An estate is named for its district and its neighbourhood, and goes by either: 관악봉천. */
function withItsParts(word: string): string[] {
  if (PLACE_NAMES.has(word) || GENERIC.test(word)) return [word];
  const length = [4, 3, 2].find((each) => word.length - each > 1 && PLACE_NAMES.has(word.slice(0, each)));
  return length ? [word, word.slice(0, length), ...withItsParts(word.slice(length))] : [word];
}

function patternsOf(notice: Notice): RegExp[] {
  if (!compiled.has(notice)) compiled.set(notice, namesOf(notice).map(spell));
  return compiled.get(notice)!;
}

/** A long name may be spaced in any way. A short one must begin a word. */
function spell(name: string): RegExp {
  if (PLACE_NAMES.has(name)) return new RegExp(`(?<![가-힣a-z])${name}(?=${AS_A_NAME})`, "i");
  const letters = [...name.replace(/\s/g, "")].map((letter) => letter.replace(/[^\p{L}\p{N}]/u, "."));
  return new RegExp(letters.length > 2 ? letters.join(" ?") : `(?<![가-힣])${letters.join("")}`, "i");
}

function placeOf(pattern: RegExp, message: string): Pick<Naming, "start" | "end"> | undefined {
  const { 0: words, index } = pattern.exec(message) ?? {};
  if (words === undefined || index === undefined) return undefined;
  const place = { start: index, end: index + words.length };
  const rest = message.slice(place.end);
  return TURNED_DOWN.test(rest) || A_LANDMARK.test(rest) || isHome(message, place) ? undefined : place;
}

/** Words for some other notice than the current one, which must not be answered as if they meant it. */
function findStranger(message: string, current: Notice | undefined): Pick<Naming, "start" | "end"> | undefined {
  const place = findPlaces(message).find(
    ({ isHome, end }) => !isHome && /^\s*(?:쪽|지역)?\s*(?:공고|행복|국민|매입|임대)/.test(message.slice(end)),
  );
  if (place) return current?.regions.some((region) => overlap(region, place.name)) ? undefined : place;
  if (!current) return undefined;
  const isOtherProgramme = programmesIn(message).some((name) => !`${current.title}${current.programme}`.includes(name));
  const match = OWN_NAME.exec(message) ?? (isOtherProgramme ? [...message.matchAll(PROGRAMME)][0] : undefined);
  return match ? { start: match.index, end: match.index + match[0].length } : undefined;
}
