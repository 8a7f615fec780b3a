import type { Quantity } from "./quantity.ts";

const UNITS: Record<string, string> = {
  ...Object.fromEntries(
    "원 평 평대 ㎡ % 세 년 년생 년차 년식 개월 월 일 회 개 명 인 층 동 호 세대 cc 채 대".split(" ").map((u) => [u, u]),
  ),
  ...{
    won: "원",
    평형: "평",
    py: "평",
    vud: "평",
    pyeong: "평",
    m2: "㎡",
    제곱미터: "㎡",
    제곱: "㎡",
    살: "세",
    번: "회",
  },
};
const SINO = "영일이삼사오육칠팔구";
const PLACES: Record<string, number> = { 십: 10, 백: 100, 천: 1000, 만: 1e4, 억: 1e8 };
const NATIVE: Record<string, number> = {
  ...{ 하나: 1, 한: 1, 둘: 2, 두: 2, 셋: 3, 세: 3, 넷: 4, 네: 4, 다섯: 5, 여섯: 6, 일곱: 7, 여덟: 8, 아홉: 9 },
  ...{ 열: 10, 스물: 20, 스무: 20, 서른: 30, 마흔: 40, 쉰: 50, 예순: 60, 일흔: 70, 여든: 80, 아흔: 90 },
};

const anyOf = (words: object): string =>
  Object.keys(words)
    .sort((a, b) => b.length - a.length)
    .join("|");
const DIGITS = String.raw`\d+(?:,\d{3})*(?:\.\d+)?`;
const ARABIC = `${DIGITS}(?:[십백천만억]+(?: ?${DIGITS}(?=[십백천만]))?)*`;
const HANGUL = `(?<![가-힣])(?:(?:[${SINO}]?[십백천만억])+[${SINO}]?|(?:${anyOf(NATIVE)}){1,2})(?= ?(?:${anyOf(UNITS)}))`;
const COUNT = "(?<![가-힣])(?:하나(?!하)|둘(?! ?다)|셋|넷)";
const QUANTITY = new RegExp(`(${ARABIC}|${HANGUL}|${COUNT})(?: ?[~-] ?(${ARABIC}))?(?: ?(${anyOf(UNITS)}))?`, "gi");
const TOKEN = new RegExp(`${DIGITS}|${anyOf(NATIVE)}|[${SINO}십백천만억]`, "g");

/** Finds every quantity in `text`, read literally. */
export function findQuantities(text: string): Quantity[] {
  return [...text.matchAll(QUANTITY)]
    .filter(([whole]) => !/^(?:세대|한 ?번|만일)$/.test(whole))
    .map(({ 0: whole, 1: low = "", 2: high, 3: unit, index }) => ({
      text: whole,
      start: index,
      end: index + whole.length,
      value: valueOf(low),
      ...(high && { max: valueOf(high) }),
      ...(unit && { unit: UNITS[unit.toLowerCase()] }),
    }));
}

function valueOf(numeral: string): number {
  let [total, group, digit] = [0, 0, 0];
  for (const [token] of numeral.matchAll(TOKEN)) {
    const place = PLACES[token];
    if (place === undefined)
      digit += NATIVE[token] ?? (SINO.includes(token) ? SINO.indexOf(token) : Number(token.replaceAll(",", "")));
    else if (place < 1e4) [group, digit] = [group + (digit || 1) * place, 0];
    else [total, group, digit] = [total + (group + digit || 1) * place, 0, 0];
  }
  return total + group + digit;
}
