// The means test: a track's limits on income, assets and a car.
import type { Exception, Figure, Track } from "../../notice.ts";
import { findFirst, type Place, whole } from "../layout/block.ts";
import { labelsOf } from "../layout/neighbours.ts";
import {
  type BirthStep,
  findBirthSteps,
  incomeExceptions,
  lowerRank,
  UNVERIFIABLE,
  wealthExceptions,
} from "./exceptions.ts";
import { agreed, settle, stated, unvalued } from "./figures.ts";
import type { Findings } from "./findings.ts";
import { type ByHousehold, readIncome } from "./income.ts";
import type { Limit } from "./relaxation.ts";
import { isByStanding } from "./requirements.ts";
import { type Scope, within } from "./scopes.ts";
import type { WealthLimit } from "./wealth.ts";

type Means = Pick<
  Track,
  "incomeLimitByHousehold" | "incomeLimit" | "incomeOf" | "totalAssetsMax" | "carValueMax" | "exceptions"
>;

/** One limit as the notice prints it, before any waiver. */
interface Test {
  limit: Figure;
  bySize: ByHousehold;
  exceptions: Exception[];
}

const NO_CAR = /자동차를?(?:소유|보유)(?:하고있지|하지)(?:않|아니)|자동차미(?:소유|보유)/;

export function readMeans(scope: Scope, findings: Findings): Means {
  const [heading] = scope.own;
  if (isByStanding(scope) || (scope.kind === "housing_benefit" && !findFirst(scope.own, /월평균소득|총자산/))) {
    return withoutLimits(unvalued("none", heading && whole(heading)));
  }
  // Welfare and a limit together in the first rank mean that the ranks' rows were not told apart.
  if (scope.rank === 1 && findFirst(scope.own, /수급자/))
    return withoutLimits(unvalued("uncertain", heading && whole(heading)));
  const steps = findBirthSteps(findings.blocks);
  const incomeOf = whoseIncome(scope);
  const income = waive("income", incomeTest(scope, findings, steps, incomeOf), scope, findings);
  const assets = waive("assets", wealthTest("assets", scope, findings, steps), scope, findings);
  const car = waive("car", wealthTest("car", scope, findings, steps), scope, findings);
  return {
    incomeLimitByHousehold: income.bySize,
    incomeLimit: income.limit,
    incomeOf,
    totalAssetsMax: assets.limit,
    carValueMax: car.limit,
    exceptions: [income, assets, car].flatMap(({ exceptions }) => exceptions),
  };
}

function withoutLimits(figure: Figure): Means {
  return {
    incomeLimitByHousehold: {},
    incomeLimit: figure,
    totalAssetsMax: figure,
    carValueMax: figure,
    exceptions: [],
  };
}

/** The household sizes that a track can have a limit for. */
export function sizesCounted({ rank, kind }: Scope, incomeOf: Track["incomeOf"]): (size: number) => boolean {
  // A rank that does not say whose income counts may count the applicant's alone.
  const isAlone = incomeOf === "applicant" || (rank !== undefined && incomeOf === undefined);
  return (size) => (isAlone ? size === 1 : kind !== "newlywed" || size !== 1);
}

function incomeTest(scope: Scope, findings: Findings, steps: BirthStep[], incomeOf: Track["incomeOf"]): Test {
  const income = readIncome(scope, findings);
  const applies = sizesCounted(scope, incomeOf);
  const only = (limits: ByHousehold): ByHousehold =>
    Object.fromEntries(Object.entries(limits).filter(([size]) => applies(Number(size))));
  const isCouple = scope.kind !== "youth" && scope.kind !== "student";
  const relaxed = only(income.relaxed);
  return {
    limit: unvalued("uncertain"),
    bySize: only(income.limits),
    exceptions: [
      ...incomeExceptions({ ...income, at: (percent) => only(income.at(percent)) }, scope.own, steps, isCouple),
      ...(Object.keys(relaxed).length > 0 ? [relax("income", { limitByHousehold: relaxed }, findings)] : []),
    ],
  };
}

function wealthTest(of: "assets" | "car", scope: Scope, findings: Findings, steps: BirthStep[]): Test {
  const noCar = of === "car" && scope.kind === "student" && findNoCar(scope);
  if (noCar) return { limit: stated({ ...noCar, value: 0 }), bySize: {}, exceptions: [] };
  const found = wealthFor(scope, findings.wealth).filter((one) => one.of === of);
  const ordinary = found.filter(({ isRelaxed }) => !isRelaxed);
  const relaxed = found.filter(({ isRelaxed, births }) => isRelaxed && births === 0);
  const limit = settle(ordinary.filter(({ births }) => births === 0));
  const exceptions = [
    ...wealthExceptions(of, limit.value, ordinary, steps),
    ...(relaxed.length > 0 ? [relax(of, { limit: agreed(relaxed) }, findings)] : []),
  ];
  return { limit, bySize: {}, exceptions };
}

function findNoCar({ own, shared }: Scope): Place | undefined {
  const inCarRow = own.filter(({ cell }) => labelsOf(cell).some(({ text }) => /^자동차/.test(text)));
  return findFirst([...own, ...shared], NO_CAR) ?? findFirst(inCarRow, /^(?:미|무)(?:소유|보유)|^(?:소유|보유)불가/);
}

function relax(to: Limit, limits: Pick<Exception, "limit" | "limitByHousehold">, { relaxation }: Findings): Exception {
  return { ...lowerRank(to, []), ...limits, lowerRank: relaxation?.isTiered ?? false };
}

function waive(limit: Limit, test: Test, { kind, rank }: Scope, { relaxation }: Findings): Test {
  const waivers = (relaxation?.waivers ?? []).filter(
    ({ of, kinds, ranks }) =>
      of === limit &&
      (kinds.length === 0 || kinds.includes(kind)) &&
      (!rank || ranks.length === 0 || ranks.includes(rank)),
  );
  const waiver = waivers.find(({ isConditional }) => !isConditional);
  if (!waiver) {
    return {
      ...test,
      exceptions: [...test.exceptions, ...waivers.slice(0, 1).map((one) => lowerRank(limit, UNVERIFIABLE, one))],
    };
  }
  if (relaxation?.isTiered || waivers.some(({ ranks }) => ranks.length > 0)) {
    return { ...test, exceptions: [...test.exceptions, lowerRank(limit, [], waiver)] };
  }
  const waived = unvalued("waived", waiver);
  return {
    limit: waived,
    bySize: Object.fromEntries(Object.keys(test.bySize).map((size) => [size, waived])),
    exceptions: [],
  };
}

/** Ranks differ in their asset limit, so one that names no rank must name the standard that the rank refers to. */
function wealthFor(scope: Scope, all: WealthLimit[]): WealthLimit[] {
  const standardOf = (text: string): string | undefined =>
    text
      .split("|")
      .map((part) => part.match(/국민임대|행복주택|영구임대/g)?.at(-1))
      .find(Boolean);
  const standard = scope.own.map(({ dense }) => standardOf(dense)).find(Boolean);
  const isMine = (one: WealthLimit): boolean =>
    one.of === "car" ||
    one.ranks.length > 0 ||
    scope.own.includes(one.block) ||
    (!!standard && standardOf(one.context) === standard);
  const found = within(scope, all);
  return scope.rank ? found.filter(isMine) : found;
}

function whoseIncome({ own, rank }: Scope): Track["incomeOf"] {
  const sentences = own.flatMap(({ dense }) =>
    /월평균소득.*(?:%|퍼센트|원이하)|전원의월평균소득/.test(dense)
      ? dense.slice(0, dense.lastIndexOf("월평균소득"))
      : [],
  );
  const cells = rank
    ? own.flatMap(({ dense }) => (/^(?:신청자)?본인(?:[과및+,·]부모)?$/.test(dense) ? dense : []))
    : [];
  const subject = [...sentences, ...cells].find((words) => /(?<!한)부모|세대|본인/.test(words));
  if (subject === undefined) return undefined;
  if (/(?<!한)부모/.test(subject)) return "applicant_and_parents";
  if (/세대원인경우/.test(subject)) return "household_if_head";
  if (/세대/.test(subject)) return "household";
  return /배우자/.test(subject) ? undefined : "applicant";
}
