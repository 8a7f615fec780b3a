// A model may point at a figure that the rules missed. Like a customer's words, its quote counts only if code finds
// it in the notice, as a whole quantity of the right unit, next to words that give it that role.
import { findQuantities } from "../../../pack-kit.ts";
import type { Figure, Track } from "../notice.ts";
import { kindsIn, ranksIn } from "./criteria/audience.ts";
import { type Printed, settle } from "./criteria/figures.ts";
import type { Findings } from "./criteria/findings.ts";
import { readIncome } from "./criteria/income.ts";
import { PLAUSIBLE_INCOME } from "./criteria/income-amounts.ts";
import { inOrder } from "./criteria/income-checks.ts";
import { sizesCounted } from "./criteria/means.ts";
import type { Scope } from "./criteria/scopes.ts";
import { isOtherBusiness } from "./criteria/setting.ts";
import { PLAUSIBLE } from "./criteria/wealth.ts";
import { type Block, densify } from "./layout/block.ts";
import { labelsOf } from "./layout/neighbours.ts";

/** Says where figures are printed. It never supplies a number, and may answer with nothing. */
export type Point = (request: PointRequest) => Promise<{ field: string; quote: string }[]>;

interface PointRequest {
  track: string;
  fields: { field: string; meaning: string }[];
  passages: string[];
}

interface Wanted {
  meaning: string;
  unit: string;
  range: readonly [number, number];
  /** Must be the last topic named before the quantity. */
  topic: RegExp;
  /** Must follow it. */
  bound: RegExp;
  /** The household size that must be the last one named before it. */
  size?: number;
}

const AT_MOST = /^\)?(?:\([^()]*\))?[을를이가]?(?:이하|이내|까지|(?:넘|초과하)지|$)/;
const WANTED = {
  ageMin: { meaning: "the lowest age", unit: "세", range: [15, 80], topic: /^/, bound: /^(?:이상|부터)/ },
  ageMax: { meaning: "the highest age", unit: "세", range: [20, 80], topic: /^/, bound: /^(?:이하|까지|[를을]넘지)/ },
  marriageYearsMax: {
    meaning: "the most years married",
    unit: "년",
    range: [1, 20],
    topic: /혼인|결혼/,
    bound: /^(?:이내|이하|[이을]?(?:지나|넘)지)/,
  },
  totalAssetsMax: {
    meaning: "the limit on total assets",
    unit: "원",
    range: PLAUSIBLE.assets,
    topic: /자산|재산/,
    bound: AT_MOST,
  },
  carValueMax: {
    meaning: "the limit on a car's value",
    unit: "원",
    range: PLAUSIBLE.car,
    topic: /자동차|차량|승용차/,
    bound: AT_MOST,
  },
} satisfies Record<string, Wanted>;
type Field = keyof typeof WANTED;

const TOPICS = /혼인|결혼|종사|근무|거주|자산|재산|부동산|자동차|차량|승용차|소득|보증금|임대료/g;
/** Such a figure is someone's favour, not the ordinary limit. */
const FAVOUR = /자녀|출산|출생|가산|완화|맞벌이|배점|\d점/;
const MAX_PASSAGES = 40;

const SIZES = [1, 2, 3, 4];
const SIZE = /(\d)(?:인|명)|(한|두|세|네)(?:명|사람|식구)|혼자|단독/g;

/** Only figures that were not found are asked about: one that the notice contradicts stays uncertain. */
export async function fillByPointing(track: Track, scope: Scope, findings: Findings, point: Point): Promise<Track> {
  const isMissing = (figure?: Figure): boolean => !figure || (figure.state === "uncertain" && figure.page === null);
  const fields = (Object.keys(WANTED) as Field[]).filter((field) => isMissing(track[field]));
  const sizes = SIZES.filter(sizesCounted(scope, track.incomeOf)).filter(
    (size) => isMissing(track.incomeLimit) && isMissing(track.incomeLimitByHousehold[size]),
  );
  const wanted = new Map<string, Wanted>([
    ...fields.map((field) => [field, WANTED[field]] as const),
    ...sizes.map((size) => [`income${size}`, incomeOf(size)] as const),
  ]);
  const found = await ask(point, track.name, wanted, scope);

  // An amount that the rules saw and turned down, such as the wrong column's, is not the model's to bring back.
  const unseen = (size: number): Printed[] =>
    found(`income${size}`).filter(
      ({ block, value }) => !findings.incomes.some((seen) => seen.block === block && seen.value === value),
    );
  const { holdsAddOn } = readIncome(scope, findings);
  const three = track.incomeLimitByHousehold[3]?.value ?? unseen(3)[0]?.value;
  const incomes = (size: number): Printed[] =>
    unseen(size).filter(({ value }) => findings.sizeAddOns[size] === undefined || holdsAddOn(size, value, three));
  return {
    ...track,
    ...forReview(fields, found),
    incomeLimitByHousehold: inOrder({ ...track.incomeLimitByHousehold, ...forReview(sizes, incomes) }),
  };
}

function incomeOf(size: number): Wanted {
  const meaning = `the monthly income limit in won for a household of ${size}`;
  return { meaning, unit: "원", range: PLAUSIBLE_INCOME, topic: /소득/, bound: /^(?!이상|초과(?!하지))/, size };
}

/** Gives, for a field, the figures that the model's quotes are found to hold. */
async function ask(
  point: Point,
  track: string,
  wanted: Map<string, Wanted>,
  scope: Scope,
): Promise<(field: string) => Printed[]> {
  const units = [...wanted.values()].map(({ unit }) => unit);
  const blocks = [...scope.own, ...scope.shared]
    .filter(({ text }) => findQuantities(text).some(({ unit }) => units.includes(unit ?? "")))
    .slice(0, MAX_PASSAGES);
  const fields = [...wanted].map(([field, { meaning }]) => ({ field, meaning }));
  const answers = blocks.length > 0 ? await point({ track, fields, passages: blocks.map(({ text }) => text) }) : [];
  return (field) =>
    answers
      .filter((answer) => answer.field === field && wanted.has(field))
      .map(({ quote }) => densify(quote.replace(/\s+/g, " ")))
      .flatMap((quote) => blocks.flatMap((block) => ground(quote, block, wanted.get(field)!, scope)));
}

function forReview<Key extends string | number>(keys: Key[], find: (key: Key) => Printed[]): Record<string, Figure> {
  const note = "Found by the model: check it against the page.";
  const found = keys.map((key) => ({ key, printed: find(key) })).filter(({ printed }) => printed.length > 0);
  return Object.fromEntries(found.map(({ key, printed }) => [key, { note, ...settle(printed) }]));
}

function lastSizeIn(lead: string): number | undefined {
  const last = [...lead.matchAll(SIZE)].at(-1);
  return last && (Number(last[1]) || "한두세네".indexOf(last[2] ?? "한") + 1);
}

function ground(quote: string, block: Block, { unit, range, topic, bound, size }: Wanted, scope: Scope): Printed[] {
  const from = block.dense.indexOf(quote);
  if (from < 0) return [];
  // Quantities are read from the whole paragraph, so that a quote cannot cut 500만원 out of 4,500만원.
  return findQuantities(block.text).flatMap((quantity) => {
    const [start, end] = [quantity.start, quantity.end].map((at) => densify(block.text.slice(0, at)).length) as [
      number,
      number,
    ];
    const { value } = quantity;
    if (start < from || end > from + quote.length || quantity.unit !== unit || quantity.max !== undefined) return [];
    if (value === null || !Number.isInteger(value) || value < range[0] || value >= range[1]) return [];
    const lead = [
      ...labelsOf(block.cell)
        .map(({ text }) => text)
        .reverse(),
      block.dense.slice(0, start),
    ].join("|");
    const [kinds, ranks] = [kindsIn(lead), ranksIn(lead)];
    const isOthers = scope.rank
      ? ranks.length > 0 && !ranks.includes(scope.rank)
      : kinds.length > 0 && !kinds.includes(scope.kind);
    const hasRole = topic.test(lead.match(TOPICS)?.at(-1) ?? "") && bound.test(block.dense.slice(end));
    const isItsSize = size === undefined || lastSizeIn(lead) === size;
    const printed = { block, start, end, value };
    return hasRole && isItsSize && !isOthers && !FAVOUR.test(lead) && !isOtherBusiness(printed) ? [printed] : [];
  });
}
