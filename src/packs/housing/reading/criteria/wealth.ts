// Limits on total assets and on a car's value.
import { type Block, findAll, outsideBrackets, type Place } from "../layout/block.ts";
import { type Label, labelsOf } from "../layout/neighbours.ts";
import { unitOfTable, UNITS } from "../layout/units.ts";
import { type Audience, audienceOf, remarkOn } from "./audience.ts";
import type { Printed } from "./figures.ts";
import { isCeiling, isOtherBusiness, settingOf } from "./setting.ts";

export interface WealthLimit extends Printed, Audience {
  of: "assets" | "car";
  /** How many children it assumes under the birth add-on; `undefined` if it assumes some other favour. */
  births: number | undefined;
  isRelaxed: boolean;
  /** The words that lead up to it, with its labels. */
  context: string;
}

const NUMBER = String.raw`\d{1,3}(?:,\d{3})+|\d+(?:\.\d+)?`;
/** 3억4,500만원, (337)백만원, 254,000,000원, or a bare number whose unit is elsewhere. */
const AMOUNT = new RegExp(
  String.raw`(?<![\d,.])(?:(?<eok>${NUMBER})\)?억)?(?:(?<cheon>\d)천(?!원))?(?:(?<baek>\d)백(?!원))?\(?(?<rest>${NUMBER})?\)?(?<unit>천만|백만|만|천)?(?<won>원)?(?<=[\d억천만원)])`,
);
const SUBJECT = /자동차|차량|부동산|금융자산|자산|소득|보증금|임대료/g;
/** Outside these a number is a misreading, such as a unit taken from the wrong table. */
export const PLAUSIBLE = { assets: [5e7, 2e9], car: [1e7, 1e8] } as const;
const IN_A_SUM = /^(?:에서|인경우|일경우|이라면|[을를](?:뺀|빼|차감|제외)|[→⇒])/;
const A_PART = /(?:일반|기타)자산[^총]*$|부채[는은]$/;
const CHILDREN = /자녀|출산|출생/;

export function findWealthLimits(blocks: Block[]): WealthLimit[] {
  const limits: WealthLimit[] = [];
  // Rent tables hold thousands of amounts, and labelling each is slow.
  const sheets = new Set(blocks.filter(({ dense }) => /자산|자동차|차량/.test(dense)).map(({ cell }) => cell.sheet));
  for (const block of blocks) {
    const { sheet } = block.cell;
    if (!sheets.has(sheet) && !sheets.has(sheet.previous ?? sheet)) continue;
    let from = 0;
    for (const { match, ...place } of findAll([block], AMOUNT)) {
      const value = valueOf(match, block);
      if (value === undefined) continue;
      const [lead, before] = [block.dense.slice(from, place.start), block.dense.slice(0, place.start)];
      from = place.end;
      const labels = labelsOf(block.cell);
      // "…1명인 경우: 4,078만원" hangs from the limit before it.
      const parent = CHILDREN.test(before) && !subjectOf(before) ? limits.at(-1) : undefined;
      const hangs = parent !== undefined && block.index - parent.block.index <= 1;
      // A long cell above is another row's text, more often than it is a heading.
      const texts = labels.map(({ text }) => text);
      const named = [before, ...texts.filter((text) => /^\D{1,15}$/.test(text)), ...texts].map(subjectOf).find(Boolean);
      const of = hangs && !block.cell.isRuled ? parent.of : (named ?? (hangs ? parent.of : undefined));
      if ((of !== "assets" && of !== "car") || value < PLAUSIBLE[of][0] || value >= PLAUSIBLE[of][1]) continue;
      if (isOtherBusiness(place) || IN_A_SUM.test(block.dense.slice(place.end))) continue;
      const context = [
        before,
        ...labels.map(({ text }) => text),
        block.cell.isRuled ? block.cell.dense.slice(0, 20) : "",
      ].join("|");
      const { kinds, ranks } = hangs && !named ? parent : audienceOf(block, [remarkOn(place), lead, before]);
      const births = birthsOf(CHILDREN.test(lead) || !CHILDREN.test(outsideBrackets(before)) ? lead : before, labels);
      limits.push({
        ...place,
        value,
        of,
        kinds,
        ranks,
        births,
        weakness: weaknessOf(place),
        isRelaxed: /완화(?!전)/.test(outsideBrackets(context)),
        context,
      });
    }
  }
  return limits;
}

function weaknessOf(place: Place): string | undefined {
  const { before, labels } = settingOf(place);
  if (A_PART.test(before) && !/합[산계]|총자산가?액/.test(before)) return "It may be a limit on a part of the assets.";
  // A cell or a form's line that holds nothing else is given its meaning by its label.
  const standsAlone = place.block.cell.dense.length - (place.end - place.start) < 12 && labels.length > 0;
  return isCeiling(place) || standsAlone || before.endsWith(":") ? undefined : "Nothing calls this amount a limit.";
}

function valueOf(match: RegExpExecArray, block: Block): number | undefined {
  const { eok, cheon, baek, rest, unit, won } = match.groups!;
  const number = (digits = "0"): number => Number(digits.replaceAll(",", ""));
  if (eok || ((cheon || baek) && unit === "만")) {
    const small = number(cheon) * 1000 + number(baek) * 100;
    return Math.round(number(eok) * 1e8 + small * 1e4 + (unit || won ? number(rest) * UNITS[unit ?? ""]! : 0));
  }
  if (!rest) return undefined;
  if (won || (unit && unit !== "천")) return Math.round(number(rest) * UNITS[unit ?? ""]!);
  if (block.dense.replace(/이하$/, "") !== match[0]) return undefined;
  const scale = unitOfTable(block);
  return scale ? Math.round(number(rest) * scale) : undefined;
}

export function subjectOf(text: string): string | undefined {
  // 총자산(자동차 포함) is about assets.
  const word = outsideBrackets(text).match(SUBJECT)?.at(-1) ?? text.match(SUBJECT)?.at(-1);
  const open = /\(([^()]*)$/.exec(text)?.[1]?.match(SUBJECT)?.at(-1);
  return { 자동차: "car", 차량: "car", 자산: "assets", 소득: "income" }[open ?? word ?? ""] ?? open ?? word;
}

function birthsOf(lead: string, labels: Label[]): number | undefined {
  const COUNT = /(\d)(?:명|인(?!가구)|자녀)|자녀(\d)|없|기본|기준$|^그외/;
  const said = CHILDREN.test(lead)
    ? lead
    : (
        labels.find(({ text }) => CHILDREN.test(text) && COUNT.test(text) && text.length < 140) ??
        labels.find(
          ({ text, about }) =>
            CHILDREN.test(about) && !/가구원/.test(about) && /^\d|^없/.test(text) && COUNT.test(text),
        )
      )?.text;
  if (said === undefined)
    return /가산|우대/.test(lead) || labels.some(({ text }) => /\d%(?:p|가산)|\+\d+%/.test(text)) ? undefined : 0;
  if (/추가로|2(?:명|인|자녀)|이전.*1명이상/.test(said)) return 2;
  const count = COUNT.exec(said);
  return count ? Math.min(2, Number(count[1] ?? count[2] ?? 0)) : undefined;
}
