import { type Block, findAll } from "../layout/block.ts";
import { labelsOf, rightOf } from "../layout/neighbours.ts";
import { type Audience, audienceOf } from "./audience.ts";
import type { Printed } from "./figures.ts";

/** A monthly amount printed for one household size. */
export interface IncomeAmount extends Printed, Audience {
  size: number;
  /** The share of the average income that it is labelled with, which may or may not count the size add-on. */
  percent?: number;
  /** Its labels tie it to two earners, a birth or a relaxation. */
  isFavoured: boolean;
}

const AMOUNT = /(?<![\d,])(?:(\d{1,2},\d{3},\d{3})(?![\d,]\d)원?|(\d{3}|\d,\d{3})만원)/;
const SIZE_LABEL = /^(?:가구원수)?(\d)(?:인|명)(?:가구)?(?:이하)?(?:$|[(*\d])/;
const SIZE_IN_LINE = /(\d)인(?:가구)?(?:기준|이하)?(?:은|는|의경우)?\)?:?(?:\(?(\d{2,3})%\)?)?:?\(?월?$/;
const PERCENT = /(?<![+\d])(\d{2,3})(?:%|퍼센트)(?!p|가산|포인트)/g;
const FAVOURED = /맞벌이|배우자.{0,4}소득.{0,2}있|출[생산]|자녀|완화/;

export function findIncomeAmounts(blocks: Block[]): IncomeAmount[] {
  return findAll(blocks, AMOUNT).flatMap(({ match, ...place }) => {
    const { block } = place;
    const value = Number((match[1] ?? match[2]!).replaceAll(",", "")) * (match[1] ? 1 : 10_000);
    if (value > 30_000_000) return [];
    const before = block.dense.slice(0, place.start);
    const labels = labelsOf(block.cell);
    const inLine = SIZE_IN_LINE.exec(before);
    const inTable = before.length < 8 && labels.find(({ text, about }) => SIZE_LABEL.test(text) && (/가구원/.test(about) || !/자녀/.test(about)));
    const size = Number(inLine?.[1] ?? (inTable ? SIZE_LABEL.exec(inTable.text)?.[1] : undefined));
    const lead = leadOf(block, blocks) + before;
    const context = [lead, ...labels.flatMap(({ text, about }) => [text, about])].join("|");
    if (!size || /보증금|임대료|중위소득|자동차가액$/.test(inLine ? lead : labels[0]!.text) || !/소득|%|퍼센트|가구원/.test(context)) return [];

    const after = /^(?:이하)?\((\d{2,3})%\)/.exec(block.dense.slice(place.end))?.[1];
    const beside = rightOf(block.cell)[0]?.dense.match(/^\d{2,3}%$/)?.[0] ?? "";
    const labelled = [...labels.map(({ text }) => text), beside].map((text) => percentsIn(text)[0]).find(Boolean);
    const inProse = percentsIn(lead.replace(/\([^()]*[가-힣][^()]*\)/g, "")).at(-1);
    const percent = Number(after ?? inLine?.[2]) || (inLine ? (inProse ?? labelled) : (percentsIn(before)[0] ?? labelled));
    const isFavoured = [before, ...labels.map(({ text }) => text)].some((text) => FAVOURED.test(text));
    return [{ ...place, value, size, percent, isFavoured, ...audienceOf(block, [before]) }];
  });
}

function percentsIn(text: string): number[] {
  return [...text.matchAll(PERCENT)].map(([, digits]) => Number(digits));
}

/** The sentence that a list of amounts follows, if the list is a paragraph of its own. */
function leadOf(block: Block, blocks: Block[]): string {
  const at = blocks.indexOf(block);
  return blocks
    .slice(Math.max(0, at - 2), at)
    .filter(({ cell }) => cell === block.cell || (!cell.isRuled && !block.cell.isRuled && cell.bottom <= block.cell.top))
    .map(({ dense }) => dense)
    .join("");
}
