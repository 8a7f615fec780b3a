// The ways a price, its unit and its VAT are written.

export const UNITS = { 원: 1, 천원: 1000, 만원: 10_000, 백만원: 1_000_000 };
export type Unit = keyof typeof UNITS;
export type Vat = "included" | "excluded";

/** A bare number still needs its unit. */
export interface Amount {
  value: number;
  isBare: boolean;
}

const NUMBER = String.raw`\d+(?:\.\d+)?`;
const SCALES: Record<string, number> = { 십: 10, 백: 100, 천: 1000, 만: 1e4, 억: 1e8 };
const UNPRICED = /^(?:[-–—x]*|n\/?a|tbd|없음|해당 ?없음|미정|(?:별도|현장|실측 ?후)? ?(?:별도|문의|협의|견적|상담))$/i;

/** A blank, or words in place of a price. It never means zero. */
export function isUnpriced(cell: string): boolean {
  return UNPRICED.test(cell);
}

/** One amount, or the two ends of a range. A string says what is wrong. */
export function readAmounts(cell: string): Amount[] | string {
  const [, fraction = "", exponent] = /^\d(?:\.(\d+))?e\+(\d+)$/i.exec(cell) ?? [];
  if (exponent !== undefined) {
    // A spreadsheet saves what a narrow column shows, and 1.23E+06 has lost its last digits.
    const isExact = fraction.length >= Math.min(Number(exponent), 5);
    return isExact
      ? [{ value: Number(cell), isBare: true }]
      : "this may have been rounded. Format the column as numbers and save again";
  }
  if (/(?<![\d.,])\d{1,3}\.\d{3}(?![\d.,]| ?억)/.test(cell))
    return "the dot may mark thousands or a fraction. Write it with no dot, or with a comma for thousands";
  const sides = cell
    .replace(/(?:[₩\\]|krw) ?([\d,. ]*\d)(?![\d,. ]*[십백천만억원])/gi, "$1원")
    .replace(/[₩\\]/g, "")
    .replace(/krw|won/gi, "원")
    .replace(/(?<![\d.,])\d{1,3}([,.' ])\d{3}(?:\1\d{3})*(?![\d,])/g, (grouped, mark: string) =>
      mark === "." && grouped.split(".").length === 2 ? grouped : grouped.replaceAll(mark, ""),
    )
    .replace(/(?<!\d) | (?!\d)/g, "")
    .split(/[~∼〜\-–—−]|to/);
  if (sides.length === 2 && sides.includes("") && !/^[-−]/.test(cell)) return "a range needs both its ends";

  // In 300~450만 원 the unit is written once, for both.
  const suffix = sides.map((side) => new RegExp(`^${NUMBER}([십백천만억원]+)$`).exec(side)?.[1]).find(Boolean) ?? "";
  const amounts = sides.flatMap((side) => readAmount(/^[\d.]+$/.test(side) ? side + suffix : side) ?? []);
  return sides.length <= 2 && amounts.length === sides.length ? amounts : "this is not an amount or a range";
}

function readAmount(text: string): Amount | undefined {
  if (!new RegExp(`^(?:${NUMBER}[십백천만억]+)*(?:${NUMBER})?원?$`).test(text) || !/\d/.test(text)) return undefined;
  let [total, group, digits] = [0, 0, 0];
  for (const [token] of text.matchAll(/[\d.]+|[십백천만억]/g)) {
    const scale = SCALES[token];
    if (scale === undefined) digits = Number(token);
    else if (scale < 1e4) [group, digits] = [group + digits * scale, 0];
    else [total, group, digits] = [total + (group + digits) * scale, 0, 0];
  }
  // 1억 2천 is said for 1억 2천만.
  const rest = (group + digits) * (/억[^만]*$/.test(text) && group + digits < 1e4 ? 1e4 : 1);
  return { value: total + rest, isBare: /^[\d.]+$/.test(text) };
}

/** The units that a header or a note names. An amount in a note (출장비 5만 원) names none. */
export function unitsIn(text: string): Unit[] {
  const plain = text
    .replace(/\((만|천)\)/g, "($1원)")
    .replace(/(?<=(?:단위|unit|in|\()[ :]*)10,?000 ?(?:원|won|krw)|man ?won/gi, "만원")
    .replace(/(?<=(?:단위|unit|in|\()[ :]*)1,?000 ?(?:원|won|krw)/gi, "천원")
    .replace(/(?<![a-z])(?:won|krw)(?![a-z])|₩/gi, " 원")
    .replace(/\d[\d,.]* ?[십백천만억 ]*원/g, "");
  const found = plain.matchAll(
    /(?<=^|[^가-힣]|단위는?|금액|단가|가격|최소|최대|최저|최고)(백만|만|천)? ?원(?=$|[^가-힣]|단위|입니다|임)/g,
  );
  return [...found].map(([, scale = ""]) => `${scale}원` as Unit);
}

const TAX = String.raw`(?:(?<![a-z])v\.?a\.?t\.?(?![a-z])|부가(?:가치)?세|세금)`;
const VAT_PHRASE = new RegExp(
  String.raw`${TAX}(?:[는가를은이 :()]|10 ?%)*(별도|제외|[미불]포함|포함 ?(?:안|[되하]지|되어 ?있지)|포함|(?:not )?incl\w*|excl\w*)|(?<![a-z])((?:not )?incl\w*|excl\w*|before|plus)\.? ${TAX}`,
  "gi",
);

export function vatIn(text: string): Vat[] {
  return [...text.matchAll(VAT_PHRASE)].map(([, after, before]) =>
    /^(?:포함$|incl)/i.test(after ?? before ?? "") ? "included" : "excluded",
  );
}

export function withoutVatPhrase(cell: string): string {
  return cell
    .replace(VAT_PHRASE, "")
    .replace(/\( ?\)/, "")
    .trim();
}
