// What a price is for: its trade, its size of home, and what it is multiplied by.
import { mentions } from "../../../../pack-kit.ts";
import { OPTIONS, PROCESSES } from "../../catalogue.ts";
import type { PriceRow } from "../../price-table.ts";

type Id = PriceRow["id"];

const FILLER =
  "공사|시공|교체|설치|작업|처리|반출|비용|리모델링|인테리어|전체|일체|추가|옵션|및|비|works?|and|installation";
const squeeze = (text: string): string => text.toLowerCase().replace(/[\s·ㆍᆞ/,&+_.:*[\]<>■□●○▶-]/g, "");

/** A name is a trade's only if nothing else is left of it: 욕실 수전 is not the price of a bathroom. */
const NAMES = Object.entries({ ...OPTIONS, ...PROCESSES }).map(([id, { name, words }]) => {
  const sources = [id, name.ko, name.en, ...words].map((word) =>
    typeof word === "string" ? squeeze(word) : word.source,
  );
  const word = `(?:${sources.join("|")})s?`;
  return { id: id as Id, words, pattern: new RegExp(`^(?:${FILLER})*${word}(?:${word}|${FILLER})*$`) };
});

export function tradeOf(cell: string): Id | undefined {
  const name = squeeze(cell.replace(/^\(?\d+[.)] ?/, "").replace(/\(.*?\)/g, ""));
  if (name.length > 40) return undefined;
  const id = NAMES.find(({ pattern }) => pattern.test(name))?.id;
  // 주방(팬트리) is the option, where 주방(싱크대) is only a gloss.
  const withGloss = id && cell.includes("(") ? tradeOf(cell.replace(/[()]/g, " ")) : undefined;
  // 철거(욕실) is a part of the trade, where 욕실(철거 포함) is the whole.
  const gloss = /\((?!.*(?:포함|제외|별도))(.*)\)/.exec(cell)?.[1];
  const isPart = gloss !== undefined && tradeOf(gloss) !== undefined;
  return withGloss ?? (isPart ? undefined : id);
}

export function mentionsTrade(cell: string): boolean {
  return NAMES.some(({ words }) => mentions(cell, words));
}

export function isOption(id: Id): boolean {
  return id in OPTIONS;
}

const ANY_SIZE = /^(?:공통|전체|전평형|모든평형|(?:평형|평수)?무관|any(?:size)?|all|-)$/;
const SIZE = /^(\d{1,3})(?:평대?|py)?(?:[~\-–](\d{1,3}))?(평형?대|대|s|평형?|py(?:eong)?)?(이상|\+)?$/;

/** The bands that a cell names: `[undefined]` for any size, and none if it is not a size or straddles two bands. */
export function bandsOf(cell: string): (number | undefined)[] {
  const text = cell.toLowerCase().replace(/\s|\.0+$/g, "");
  if (ANY_SIZE.test(text)) return [undefined];
  const [, from, to = from, kind = ""] = SIZE.exec(text) ?? [];
  if (from === undefined) return [];
  const [first, last] = [Math.floor(Number(from) / 10), Math.floor(Number(to) / 10)];
  if (first > last || (first < last && !/대|s/.test(kind))) return [];
  return Array.from({ length: last - first + 1 }, (_, index) => (first + index) * 10);
}

/** The sizes named inside a header, a title or a trade's name. */
export function sizesIn(text: string): string[] {
  return (
    text.match(
      /\d+ ?(?:평대?)? ?(?:[~\-–] ?\d+ ?)?(?:평형?(?!형? ?당)대?|py(?:eong)?|(?<=0)s\b)(?: ?(?:이상|이하|미만|초과))?/gi,
    ) ?? []
  );
}

const MEASURE = "평|py|m2|m|미터|헤베|자|짝|롤|품|톤|장|인";
const BY_MEASURE = new RegExp(
  `(?<![가-힣a-z])(?:${MEASURE}) ?당|원 ?/ ?(?:${MEASURE})(?![가-힣])|per (?:pyeong|m2|sq)`,
  "i",
);

/** The engine prices whole jobs, so it cannot use a rate by area, length or day. */
export function isRate(text: string): boolean {
  return BY_MEASURE.test(text);
}

/** The basis that running text gives, as in 욕실(1개소) or 방당 단가. */
export function basisIn(text: string): string | undefined {
  return /(?<![가-힣])(?:욕실|개소|실|방|칸|개) ?당|\d+ ?(?:개소|실|칸)|(?<=\()\d+ ?개|per (?:bath)?room/i.exec(
    text,
  )?.[0];
}

/** What the price is multiplied by, or `undefined` for a basis that the engine cannot count. */
export function perOf(basis: string, id: Id): NonNullable<PriceRow["per"]> | "job" | undefined {
  const word = basis.toLowerCase().replace(/per|\s|\/|1(?!\d)|당$|기준$/g, "");
  if (/^(?:일?식|세트|set|세대|전체|건|회|job|lumpsum|-)$/.test(word)) return "job";
  if (/^(?:(?:욕실|화장실)(?:개소?)?|bathroom)$/.test(word)) return "bathroom";
  if (/^(?:방개?|룸|room)$/.test(word)) return "room";
  if (!/^(?:개소|실|칸|개|대|조|ea|each)$/.test(word)) return undefined;
  if (id === "bathroom") return "bathroom";
  if (isOption(id)) return "job";
  return /실|칸/.test(word) ? "room" : undefined;
}
