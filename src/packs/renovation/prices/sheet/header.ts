// Finds a table's header, of one level or several, and says what each column holds.
import { withoutVatPhrase } from "./amounts.ts";
import { bandsOf, sizesIn, tradeOf } from "./subjects.ts";

const ROLES = {
  name: /^(?:(?:세부|공사|시공|작업)?(?:공정|공종|항목|품목|내용|내역)명?|품명|공사명?|구분|[대중소]?분류|옵션명?|명칭|id|name|(?:trade|process|item)(?:id|name)?|category)$/,
  size: /^(?:(?:공급|전용|적용)?(?:평형|평수|면적)대?|평대?|band|size|pyeong(?:band)?)$/,
  basis: /^(?:단위|(?:산정|단가|적용)?기준|per|unit|basis)$/,
  quantity: /^(?:수량|qty|quantity)$/,
  min: /^(?:최소|최저|하한|min(?:imum)?|low|from)(?:가|값|단가|금액|가격|비용|price|cost|won)?$|^(?:단가|금액|가격|price)(?:최소|최저|min)$/,
  max: /^(?:최대|최고|상한|max(?:imum)?|high|to)(?:가|값|단가|금액|가격|비용|price|cost|won)?$|^(?:단가|금액|가격|price)(?:최대|최고|max)$/,
  price:
    /^(?:(?:평형별|예상|기준|시공|공사|견적|평당|m2당)?(?:단가|금액|가격|비용)(?:범위|대)?|공사비|시공비|공급가액?|(?:unit)?price(?:range)?|cost|amount)$/,
};
export type Role = keyof typeof ROLES;

export interface Column {
  index: number;
  /** Every level of its header. */
  title: string;
  /** Absent for a column of remarks. */
  role?: Role;
  /** In a wide table, the size or the trade that the whole column is for. */
  size?: string;
  trade?: string;
}

export interface Header {
  /** The indexes of its first and last rows. */
  first: number;
  last: number;
  columns: Column[];
}

export function roleOf(cell: string): Role | undefined {
  const plain = sizesIn(cell).reduce((text, size) => text.replace(size, ""), withoutVatPhrase(cell).toLowerCase());
  const bound = /\((최소|최저|최대|최고|min|max)\b|\((최소|최저|최대|최고)/.exec(plain);
  const word = (bound?.[1] ?? bound?.[2] ?? plain.replace(/\(.*?\)|\[.*?\]/g, "")).replace(
    /[\s_.:*#/·-]|[만천]? ?원$/g,
    "",
  );
  return (Object.keys(ROLES) as Role[]).find((role) => ROLES[role].test(word));
}

export function isPrice({ role }: Pick<Column, "role">): boolean {
  return role === "min" || role === "max" || role === "price";
}

/** The header that has row `index` among its levels, if that row names a column of trades or of sizes. */
export function headerAt(rows: string[][], index: number): Header | undefined {
  const row = rows[index] ?? [];
  if (hasAmount(row) || !row.some(isLabelHeading)) return undefined;

  const first = isUpperLevel(rows[index - 1], row) ? index - 1 : index;
  let last = index;
  while (last < index + 2 && isLowerLevel(rows[last + 1], row)) last++;
  const levels = spread(rows.slice(first, last + 1));
  const columns = levels[0]!.map((_, column) => columnOf(column, levels));
  const hasTrades = columns.some(({ role, trade }) => role === "name" || trade);
  if (!hasTrades || !columns.some(isPrice)) return undefined;

  // With the trades across the top, 구분 heads the sizes.
  if (columns.some(({ trade }) => trade) && !columns.some(({ role }) => role === "size")) {
    const sizes = columns.findLast(({ role }) => role === "name");
    if (sizes) sizes.role = "size";
  }
  return { first, last, columns };
}

function columnOf(index: number, levels: string[][]): Column {
  const parts = [...new Set(levels.map((level) => level[index]!))].filter(Boolean);
  const title = parts.join(" ");
  const role = parts.map(roleOf).findLast(Boolean);
  const size = sizesIn(title)[0] ?? parts.find((part) => /^(?:공통|\d0)$/.test(part));
  const trade = parts.find(tradeOf);
  // Under a size, a column of grades or of labour is not the price.
  const isNamed = (part: string): boolean => roleOf(part) !== undefined || isSize(part) || tradeOf(part) !== undefined;
  const isWide = (size ?? trade) !== undefined && isNamed(parts.at(-1)!);
  if (isWide && (!role || role === "size" || isPrice({ role })))
    return { index, title, role: role && isPrice({ role }) ? role : "price", size, trade };
  return { index, title, role };
}

/** A cell merged across columns is saved in CSV as one value and then blanks. */
function spread(levels: string[][]): string[][] {
  const width = Math.max(...levels.map((level) => level.findLastIndex(Boolean) + 1));
  return levels.map((level, depth) => {
    const cells: string[] = [];
    for (let index = 0; index < width; index++) {
      const isCovered = levels.slice(depth + 1).some((lower) => isPriceHeading(lower[index] ?? ""));
      cells.push(level[index] || (isCovered ? (cells[index - 1] ?? "") : ""));
    }
    return cells;
  });
}

function isUpperLevel(row: string[] = [], below: string[]): boolean {
  const isOverPrices = (cell: string, index: number): boolean => !cell || isPriceHeading(below[index] ?? "");
  return row.some(Boolean) && row.every((cell, index) => isOverPrices(cell, index) && (!cell || isPriceHeading(cell)));
}

function isLowerLevel(row: string[] = [], above: string[]): boolean {
  const fresh = row.filter((cell, index) => cell && cell !== above[index]);
  const label = above.findIndex(isLabelHeading);
  const hasLabel = !!row[label] && !isLabelHeading(row[label]);
  return !hasLabel && !hasAmount(row) && fresh.filter(isPriceHeading).length >= 2;
}

function isLabelHeading(cell: string): boolean {
  return ["name", "size"].includes(roleOf(cell) ?? "");
}

function isPriceHeading(cell: string): boolean {
  return isPrice({ role: roleOf(cell) }) || isSize(cell) || tradeOf(cell) !== undefined;
}

function isSize(cell: string): boolean {
  return sizesIn(cell).length > 0 || (/^(?:공통|\d0)$/.test(cell) && bandsOf(cell).length > 0);
}

function hasAmount(row: string[]): boolean {
  return row.some((cell) => /^[₩\\]?\d[\d,.~ 만천억원-]*$/.test(cell) && !/^\d0$/.test(cell));
}
