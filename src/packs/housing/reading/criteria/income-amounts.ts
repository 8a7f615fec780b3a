import { type Block, type Cell, findAll, outsideBrackets } from "../layout/block.ts";
import { labelsOf, leftOf, rightOf } from "../layout/neighbours.ts";
import { unitOfTable } from "../layout/units.ts";
import { type Audience, audienceOf } from "./audience.ts";
import type { Printed } from "./figures.ts";
import { isOtherBusiness } from "./setting.ts";

/** A monthly amount printed for one household size. */
export interface IncomeAmount extends Printed, Audience {
  size: number;
  /** The share of the average income that it is labelled with, which may or may not count the size add-on. */
  percent?: number;
  /** What its labels tie it to. */
  favours: Favour[];
}

const AMOUNT =
  /(?<![\d,])(?:(\d{1,2},\d{3},\d{3})(?![\d,]\d)원?|(\d{3}|\d,\d{3})만원|(\d{1,2},\d{3})천원|^(\d{3}|\d{1,2},\d{3})(?=(?:이하)?$))/;
export const PLAUSIBLE_INCOME = [500_000, 30_000_000] as const;
const SIZE_LABEL = /^(?:가구원수)?(\d)(?:인|명)(?:가구|이하){0,2}(?:$|[(*\d])/;
const SIZE_IN_LINE = /(\d)인(?:가구)?(?:기준|이하)?(?:은|는|의경우)?\)?:?(?:\(?(\d{2,3})%\)?)?:?\(?월?$/;
const PERCENT = /(?<![+\d])(\d{2,3})(?:%|퍼센트)(?!p|가산|포인트)/g;
const FAVOURS = {
  dual: /맞벌이(?!가?아[닌님])|배우자.{0,4}소득.{0,2}있/,
  birth: /출[생산]|자녀/,
  relaxed: /완화(?!전)/,
};

type Favour = keyof typeof FAVOURS;

/** Takes the whole document. */
export function findIncomeAmounts(blocks: Block[], isMedian: boolean): IncomeAmount[] {
  // Rent tables hold thousands of such numbers, and no household sizes.
  const sheets = new Set(blocks.filter(({ dense }) => SIZE_LABEL.test(dense)).map(({ cell }) => cell.sheet));
  const nearSizes = blocks.filter(
    ({ dense, cell: { sheet } }) => /\d인/.test(dense) || sheets.has(sheet) || sheets.has(sheet.previous ?? sheet),
  );
  return findAll(nearSizes, AMOUNT).flatMap(({ match, ...place }) => {
    const { block } = place;
    const form = match.slice(1).findIndex(Boolean);
    const value = Number(match[form + 1]!.replaceAll(",", "")) * ([1, 10_000, 1000][form] ?? unitOfTable(block) ?? 0);
    if (value < PLAUSIBLE_INCOME[0] || value > PLAUSIBLE_INCOME[1]) return [];
    const before = block.dense.slice(0, place.start);
    const labels = labelsOf(block.cell);
    const inLine = SIZE_IN_LINE.exec(before);
    const inTable =
      before.length < 8 &&
      labels.find(({ text, about }) => SIZE_LABEL.test(text) && (/가구원/.test(about) || !/자녀/.test(about)));
    const size = Number(inLine?.[1] ?? (inTable ? SIZE_LABEL.exec(inTable.text)?.[1] : undefined));
    const lead = leadOf(block, blocks) + before;
    const context = [lead, ...labels.flatMap(({ text, about }) => [text, about])].join("|");
    if (!size || !/소득|%|퍼센트|가구원/.test(context)) return [];
    const nearest = inLine ? lead : labels[0]!.text;
    if (/보증금|임대료|인정액|자동차가액$/.test(nearest) || (!isMedian && nearest.includes("중위소득"))) return [];
    // An amount in thousands is as likely to be the next column's limit on a car.
    if (form > 1 && labels.some(({ text }) => text.length < 16 && /자산|자동차|보증금|임대료/.test(text))) return [];
    if (isOtherBusiness(place)) return [];

    const after = /^(?:이하)?\((\d{2,3})%\)/.exec(block.dense.slice(place.end))?.[1];
    const labelled = percentAfter(block.cell) ?? labels.map(({ text }) => percentsIn(text)[0]).find(Boolean);
    const inProse = percentsIn(lead.replace(/\([^()]*[가-힣][^()]*\)/g, "")).at(-1);
    const percent =
      Number(after ?? inLine?.[2]) || (inLine ? (inProse ?? labelled) : (percentsIn(before)[0] ?? labelled));
    const favours = favoursIn([outsideBrackets(before), ...labels.map(({ text }) => text)].join("|"));
    return [{ ...place, value, size, percent, favours, ...audienceOf(block, [before]) }];
  });
}

export function favoursIn(text: string): Favour[] {
  return (Object.keys(FAVOURS) as Favour[]).filter((favour) => FAVOURS[favour].test(text));
}

/** In a row that opens with an amount, each percentage belongs to the amount before it. */
function percentAfter(cell: Cell): number | undefined {
  const isPercent = (other?: Cell): boolean => /^\d{2,3}%$/.test(other?.dense ?? "");
  const first = leftOf(cell).findLast((other) => isPercent(other) || AMOUNT.test(other.dense));
  const [next] = rightOf(cell);
  return isPercent(next) && !isPercent(first) ? percentsIn(next!.dense)[0] : undefined;
}

function percentsIn(text: string): number[] {
  return [...text.matchAll(PERCENT)].map(([, digits]) => Number(digits));
}

/** The sentence that a list of amounts follows, if the list is a paragraph of its own. */
function leadOf(block: Block, blocks: Block[]): string {
  return blocks
    .slice(Math.max(0, block.index - 2), block.index)
    .filter(
      ({ cell }) => cell === block.cell || (!cell.isRuled && !block.cell.isRuled && cell.bottom <= block.cell.top),
    )
    .map(({ dense }) => dense)
    .join("");
}
