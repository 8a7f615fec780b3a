// Which event a date belongs to, and the ways of giving one that need the calendar or the last question.
import { type Reading, splitClauses } from "../../../../pack-kit.ts";
import type { Context } from "../interpret.ts";
import { sentenceBefore } from "../words.ts";

const EVENTS = {
  convertedOn: /전환|갈아\s?[타탔탄]|바[꿨꾼]|재\s?가입|convert\w*|switch\w*|re-?enrol\w*/,
  enrolledOn:
    /가입|청약|개시|시작일|들었|들어\s?[놓놨둔뒀주준줬]|(?<![가-힣])[든듬듦](?![가-힣])|든\s?(?:실|거|건|보험)|계약|(?:enrol|join|sign|bought|purchas|took out|took it out|taken out|start|since|began|issued)\w*/,
  other:
    /갱신|만기|입원|퇴원|통원|외래|진료|치료|수술|검사|다녀|갔|찍|맞았|받았|받은|출생|태어|도수|청구|(?:visit|admit|treat|renew|born|went)\w*/,
};
type Event = keyof typeof EVENTS;

const EVENT = new RegExp(
  Object.entries(EVENTS)
    .map(([event, { source }]) => `(?<${event}>${source})`)
    .join("|"),
  "gi",
);
/** What may follow an event's name when it heads a date: 가입일: 2022년, enrolled in 2022. */
const HEADS = /^(?:일자?|\s?시기|\s?날짜|[은는이:]|[한된]\s?(?:지|건|게|때)[가는]?|\s|한|약|[a-z'])*$/i;
const NAMES_POLICY = /^\s?(?:에?\s?|식\s?|도\s?)(?:[1-5]\s?세대\s?)?(?:실비|실손|보험|표준형|선택형|policy)/i;
/** 3월에 엄마가 해 준 실비: whatever the verb, it tells how the policy came to be. */
const DESCRIBES_POLICY =
  /^(?:에|부터)\s(?:[가-힣]+\s){0,2}[가-힣]*[든준던은한둔논]\s(?:[1-5]\s?세대\s?)?실[손비](?!\s?(?:청구|영수증|서류))/;
/** 들다 also says that something cost money, or that a cold was caught. */
const OTHER_SUBJECT = /(?:돈|[원비값]|감기|몸살|멍|많이)[이가은는도로]?\s?$/;
const OTHER_POLICY = /(?:암|종신|생명|운전자|치아|자동차|연금|화재|저축)\s?보험(?!.*실[손비])/;
const YEARS_AGO: Record<string, number> = {
  올해: 0,
  금년: 0,
  "this year": 0,
  작년: 1,
  지난해: 1,
  "last year": 1,
  재작년: 2,
};
const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const KOREAN_MONTHS = "일|정 이 삼 사 오 유|육 칠 팔 구 시|십 십일 십이".split(" ").map((names) => names.split("|"));
const MONTH_AFTER_YEAR = /^도?\s?(?:(?:봄|여름|가을|겨울)\s(?=\d))?([가-힣]{1,2}|(?<=[봄름을울]\s)\d\d?)\s?월/;
const MONTH_ALONE = new RegExp(
  String.raw`^(?:it was |in )*(${MONTHS.join("|")})(?:[a-z]*(?:ary|ch|il|ust|ber)|[ety])?(?:,? I think)?\W*$`,
  "i",
);
const MONTH_AND_DAY = /^\D*((\d\d?)\s?월(?:\s?(\d\d?)\s?일)?)\D*$/;
const DAY = /^\D*((?:\d\d?\s?월\s?)?(\d\d?)\s?일)\D*$/;
const INFORMAL =
  /(?<relative>올해|금년|재작년|작년|지난해|this year|last year)(?:\s?(?<ofMonth>\d\d?)\s?월)?(?!\s?(?:그러니까|즉)?\s?\d)|(?<![\d,.])(?:(?<year>(?:19|20)\d\d)(?<month>[01]\d)(?<day>[0-3]\d)?|(?<short>[0-2]\d)[./](?<shortMonth>0[1-9]|1[0-2]))(?![\d.만천원%]|,\d)/gi;

/** Korean names the event after its date, unless a heading comes first; English names it before. */
export function eventOf(before: string, after: string): Event | undefined {
  const named = (match: RegExpExecArray | undefined): Event | undefined =>
    match && (Object.keys(EVENTS) as Event[]).find((event) => match.groups![event]);
  const [lead, tail] = [
    sentenceBefore(before).slice(-48),
    splitClauses(after.slice(0, 20))[0]!.text.replace(/[,.!?\n].*/s, ""),
  ];
  const [ahead, behind] = [[...lead.matchAll(EVENT)].at(-1), [...tail.matchAll(EVENT)][0]];

  if (OTHER_POLICY.test(`${lead} ${tail}`) && !/실[손비]/.test(lead.slice(-16) + tail)) return "other";

  if (behind && /^[들든듬듦]/.test(behind[0]) && OTHER_SUBJECT.test(tail.slice(0, behind.index).replace("실비", "")))
    return "other";

  const isHeaded = ahead && HEADS.test(lead.slice(ahead.index + ahead[0].length));
  const isDirect = behind && /^[에쯤경도초말\s]*$/.test(tail.slice(0, behind.index)) && named(behind) !== "other";
  if (isHeaded && !isDirect && (named(ahead) !== "other" || /[일:a-z]\s*$/i.test(lead))) return named(ahead);
  if (NAMES_POLICY.test(tail) && named(behind) !== "convertedOn") return "enrolledOn";
  if (DESCRIBES_POLICY.test(tail) && !behind) return "enrolledOn";
  if (behind) return named(behind);
  if (
    /(?:실비|실손|보험)[은는이가]?\s?$|(?:policy|insurance|silbi|silson|plan|cover) (?:is |(?:[a-z]+ ){0,2}(?:from|dated|back to) )?$/i.test(
      lead,
    )
  )
    return "enrolledOn";
  return /^\s?(?:이?[요에예었였]|입니다|$)/.test(tail) ? named(ahead) : undefined;
}

/** 2012년 시월: the scanner reads only the year. */
export function withSpelledMonth(date: string, after: string): string {
  const name = MONTH_AFTER_YEAR.exec(after)?.[1];
  const month = Number(name) || KOREAN_MONTHS.findIndex((names) => names.includes(name ?? "")) + 1;
  return date.length === 4 && month > 0 && month <= 12 ? `${date}-${String(month).padStart(2, "0")}` : date;
}

/** 작년 3월, 20220415, 19.03, and the month or day that completes a date which was asked about. */
export function informalDates(message: string, { asked, known, today }: Context): Reading[] {
  const awaited = (["convertedOn", "enrolledOn"] as const).find((slot) => asked.includes(slot));
  const iso = (...parts: (string | number | undefined)[]): string =>
    parts.flatMap((part) => (part === undefined ? [] : String(part).padStart(2, "0"))).join("-");

  const dates = [...message.matchAll(INFORMAL)].flatMap(({ 0: words, index: start, groups }): Reading[] => {
    const { relative, ofMonth, year, month, day, short, shortMonth } = groups!;
    const [end, before] = [start + words.length, message.slice(0, start)];
    const after = message.slice(end);
    const isWholeAnswer = message.length - words.length < 10 && !/[첫처]|급여/.test(message);
    const slot = eventOf(before, after) ?? (isWholeAnswer ? awaited : undefined);
    // 올해 처음 청구 and 실비 올해 첫 청구 are about claims, so a bare 올해 needs the event itself beside it.
    const isAboutPolicy =
      !relative ||
      ofMonth ||
      MONTH_AFTER_YEAR.test(after) ||
      isWholeAnswer ||
      /^\s?[에초말]?\s?(?:가입|들었|전환|갈아)/.test(after);
    if (!slot || slot === "other" || !isAboutPolicy) return [];
    const value = relative
      ? iso(Number(today.slice(0, 4)) - YEARS_AGO[relative.toLowerCase()]!, ofMonth)
      : iso(year ?? `20${short}`, month ?? shortMonth, day);
    return [{ slot, value: withSpelledMonth(value, after), start, end }];
  });

  const held = awaited && known[awaited];
  const spelled = held && withSpelledMonth(held, message);
  if (spelled !== held) return [{ slot: awaited!, value: spelled, start: 0, end: message.length }];
  const month = MONTHS.indexOf(MONTH_ALONE.exec(message)?.[1]?.toLowerCase() ?? "") + 1;
  if (held?.length === 4 && month > 0)
    return [{ slot: awaited!, value: iso(held, month), start: 0, end: message.length }];
  const rest = held && (held.length === 4 ? MONTH_AND_DAY : DAY).exec(message);
  if (!rest || dates.length > 0) return dates;
  const start = message.search(/\d/);
  return [{ slot: awaited, value: iso(held, rest[2], rest[3]), start, end: start + rest[1]!.length }];
}
