import { nameOf, ON_REQUEST, PROCESS_IDS } from "../../packs/renovation/catalogue.ts";
import { findPrice, type PriceRow, type PriceTable } from "../../packs/renovation/price-table.ts";
import { sizeOf, subjectOf } from "../../packs/renovation/prices/rows.ts";

/** A change this large is more often a wrong unit than a new price. */
const SUSPECT_FACTOR = 3;

/** One line for each price that is added (+), changed (~) or removed (-). */
export function differences(before: PriceRow[], after: PriceRow[]): string[] {
  const [was, now] = [before, after].map((rows) => new Map(rows.map((row) => [subjectOf(row), row])));
  const changed = [...now!].flatMap(([subject, row]) => {
    const old = was!.get(subject);
    if (!old) return `+ ${subject}  ${priceOf(row)}`;
    if (priceOf(old) === priceOf(row)) return [];
    const isSuspect = Math.max(row.max / old.max, old.max / row.max) >= SUSPECT_FACTOR;
    return `~ ${subject}  ${priceOf(old)} → ${priceOf(row)}${isSuspect ? "  (a large change: check the unit)" : ""}`;
  });
  const removed = [...was!].flatMap(([subject, row]) => (now!.has(subject) ? [] : `- ${subject}  ${priceOf(row)}`));
  return [...changed, ...removed];
}

/** For each size in the table, the trades whose lack makes a whole-home estimate unavailable. */
export function gaps(table: PriceTable): string[] {
  const bands = [...new Set(table.rows.flatMap(({ band }) => band ?? []))].sort((a, b) => a - b);
  const sizesByLack = new Map<string, string[]>();
  for (const band of bands.length > 0 ? bands : [undefined]) {
    const lacking = PROCESS_IDS.filter((id) => !ON_REQUEST.includes(id) && !findPrice(table, id, band ?? 0));
    const names = lacking.map((id) => nameOf(id).ko).join(", ");
    if (names) sizesByLack.set(names, [...(sizesByLack.get(names) ?? []), sizeOf(band)]);
  }
  return [...sizesByLack].map(([names, sizes]) => `${sizes.join(", ")}: ${names}`);
}

function priceOf({ min, max, per }: PriceRow): string {
  const range = [...new Set([min, max])].map((won) => won.toLocaleString("en")).join("~");
  return `${range}원${per ? ` per ${per}` : ""}`;
}
