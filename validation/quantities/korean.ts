import { COUNTED_NOUN, isSpelledNumber, needsCounter, runsIntoNoun } from "./look-alikes.ts";
import { type Numeral, readNumerals } from "./numeral.ts";
import type { Reading, Site } from "./reading.ts";
import { CURRENCIES, readUnit, type Unit } from "./units.ts";
import { endsWord, startsWord } from "./word-end.ts";

/** The 만 of 만 28세 and 만 3년 means "fully". */
const FULL_AGE =
  /^만 ?(?:\d{1,3}(?![\d십백천]|,\d{3}| ?원)|나이|(?:열|스[물무]|서른|마흔|쉰|예순|일흔|여든|아흔)|[일이삼사오육칠팔구십]{1,3} ?(?:세|살|년)|(?<= )[이삼사오육칠팔구]?십[일이삼사오육칠팔구]?(?![일이삼사오육칠팔구]? ?[백천만억원]))/;
/** Words that open with a place's syllable, for input with no spaces: 욕실2천장. */
const PLACE_WORD = /^(?:천[장정천]|만[약일족기성큼]|백[색내업]|십자|억[울지])/;
/** In 욕실 둘인 집 the 인 is the copula. */
const TAKES_NO_COUNTER = /(?:하나|[둘셋넷섯곱덟홉])인$/;
const COPULA = /^이(?:[요에예었고며면라니네지야다나랑든랍던거]|상|하|내|정도)/;

/** A Korean numeral and its counter. `isSigned` says that a sign has already marked it as a number. */
export function readKorean(site: Site, isSigned: boolean): Reading | undefined {
  if (FULL_AGE.test(site.rest)) return undefined;
  for (const numeral of readNumerals(site.rest)) {
    const { text, value, max, places } = numeral;
    const after = site.rest.slice(text.length);
    const unit = TAKES_NO_COUNTER.test(text + after.charAt(0))
      ? undefined
      : readUnit(after, value, needsCounter(text, after));
    if (!canEnd(numeral, after, unit) || (/^\d [십백천]/.test(text) && COUNTED_NOUN.test(site.before.trimEnd())))
      continue;
    // 제3조 is an article of a law.
    if (text.endsWith("조") && /제 ?$/.test(site.before) && !unit) continue;
    const isNumber = /^[\d.]/.test(text) || (isSigned && endsWord(after)) || isSpelledNumber(numeral, site, unit);
    if (!isNumber) continue;
    const length = text.length + (unit?.length ?? 0);
    return { length, value: mayOpenWithParticle(text, site.before) ? null : value, max, places, unit: unit?.name };
  }
  return undefined;
}

/** Whether the numeral's last part is its own, and not a particle or the start of what comes next. */
function canEnd(numeral: Numeral, after: string, unit: Unit | undefined): boolean {
  const { text, last, places, isDetached } = numeral;
  const fromLast = text.slice(-1) + after;
  if (text.includes(" 만") && FULL_AGE.test((text + after).slice(text.indexOf(" 만") + 1))) return false;
  // 2천5백 3억 is two amounts.
  if (/[백천] \d(?:\.\d+)?억/.test(text)) return false;
  if (last === "digits") {
    const mayBeApart = isDetached || (unit !== undefined && (places.at(-1) ?? 0) >= 1e4);
    return !mayBeApart || continuesAmount(numeral, after, unit);
  }
  if (last === "place") {
    if (PLACE_WORD.test(fromLast) && !(fromLast.startsWith("만일") && !isDetached)) return false;
    return !(isDetached || text.endsWith("조")) || unit !== undefined || endsWord(after);
  }
  if (places.length === 0)
    return !(text.includes("점") && (COPULA.test(fromLast) || (/^.점이$/.test(text) && !unit && after !== "")));
  // 만두 and 오만한 end in a numeral that would need its counter.
  if (last === "native" && !unit && /[십백천만억][한두세네석넉열쉰]$/.test(text)) return false;
  if (last === "native") return !/\d/.test(text) && !(isDetached && /[만억천백] /.test(text.slice(-4)));
  if (COPULA.test(fromLast)) return false;
  if (unit?.isClosed) return !(/^[이일]/.test(fromLast) && /[만억] ?.$/.test(text) && !CURRENCIES.has(unit.name));
  if (isDetached) return after === "";
  if (unit && !unit.isSpaced && !/[이일]$/.test(text)) return true;
  // In 삼백이 넘어요 and 300만일 때, the last syllable is grammar.
  if (/[백천만억]이$|[만억]일$/.test(text)) return after === "" && !/\d/.test(text);
  return (
    endsWord(after) || (text.length > 2 && !/\d/.test(text) && /^[은는을를]/.test(after)) || runsIntoNoun(text, after)
  );
}

/** 1만 2345 is one amount; 10만 5회 and 3천 32평 are two. */
function continuesAmount({ text, places }: Numeral, after: string, unit: Unit | undefined): boolean {
  if (unit && CURRENCIES.has(unit.name)) return true;
  if (places.at(-1)! < 1e4 || /^(?:[./-]\d|[십백천만억])/.test(after)) return false;
  if (!unit) return /[\d,.]{3}$/.test(text) || places.some((place) => place >= 1e8);
  return !/^(?:년|cc)/.test(unit.name) && (/[\d,]{4}$/.test(text) || places.filter((place) => place >= 1e4).length > 1);
}

/** 예산이천만원 is 예산이 천만 원 or 예산 이천만 원. The particle 이 follows only a final consonant. */
function mayOpenWithParticle(text: string, before: string): boolean {
  return (
    /^이[십백천만억]/.test(text) && !startsWord(before) && (before.charCodeAt(before.length - 1) - 0xac00) % 28 > 0
  );
}
