import type { Row, Section, View } from "../../../validation/schema/view.ts";
import { abbreviate } from "./fit.ts";
import { type Bubble, type Item, LIMITS } from "./skill-response.ts";
import { markOf, rowText, sectionText, titleOf } from "./view-text.ts";

/**
 * A view as a native card: a table if its rows are short enough for Kakao's, else text.
 * Sections go in whole or not at all, since part of a checklist or a sum would mislead; `more` then says so.
 */
export function drawCard(view: View, more: string): Bubble {
  const sections = view.sections.filter(({ collapsed, rows }) => !collapsed && rows.length > 0);
  return drawTable(view, sections) ?? drawText(view, sections, more);
}

function drawTable(view: View, sections: Section[]): Bubble | undefined {
  const head = titleOf(view);
  // A table has no headings, so rows of two sections would run together.
  const rows = [...(view.lead ? [view.lead] : []), ...(sections[0]?.rows ?? [])];
  const itemList = rows.flatMap((row) => toItem(row) ?? []);
  const fits = sections.length <= 1 && head.length <= LIMITS.itemHead && rows.length <= LIMITS.itemRows;
  if (!fits || rows.length === 0 || itemList.length < rows.length) return undefined;
  return { itemCard: { head: { title: head }, itemList, itemListAlignment: "right" } };
}

function toItem(row: Row): Item | undefined {
  if (!row.label.text || !row.value?.text || row.cells || row.detail) return undefined;
  const item = { title: row.label.text, description: markOf(row) + row.value.text };
  return item.title.length <= LIMITS.itemTitle && item.description.length <= LIMITS.itemDescription ? item : undefined;
}

function drawText(view: View, sections: Section[], more: string): Bubble {
  const title = abbreviate(titleOf(view), LIMITS.cardTitle);
  const blocks = [...(view.lead ? [rowText(view.lead)] : []), ...sections.map(sectionText)];
  const firstBlocks = (count: number): string =>
    [...blocks.slice(0, count), ...(count < blocks.length ? [more] : [])].join("\n\n");

  let count = blocks.length;
  while (count > 0 && title.length + firstBlocks(count).length > LIMITS.textCard) count--;
  return { textCard: { title: title || undefined, description: firstBlocks(count) || undefined } };
}
