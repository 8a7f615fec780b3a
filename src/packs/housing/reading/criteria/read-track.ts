import type { ConditionId, Figure, Track } from "../../notice.ts";
import { findFirst, whole } from "../layout/block.ts";
import { kindsIn } from "./audience.ts";
import { exception, exemptions, findBirthSteps, incomeExceptions, wealthExceptions } from "./exceptions.ts";
import { settle, stated, unvalued } from "./figures.ts";
import type { Findings } from "./findings.ts";
import { type ByHousehold, readIncome } from "./income.ts";
import { readPerson } from "./person.ts";
import type { Limit, Waiver } from "./relaxation.ts";
import { isByStanding, readRequirements } from "./requirements.ts";
import { type Scope, within } from "./scopes.ts";
import type { WealthLimit } from "./wealth.ts";

type Means = Pick<Track, "incomeLimitByHousehold" | "incomeLimit" | "incomeOf" | "totalAssetsMax" | "carValueMax" | "exceptions">;

const CONDITIONS: ConditionId[] = ["age", "marriage", "income", "no_home", "assets", "car"];

export function readTrack(scope: Scope, findings: Findings): Omit<Track, "scoring"> {
  const person = readPerson(scope);
  const means = hasMeansTest(scope) ? readMeans(scope, findings) : withoutMeansTest(scope);
  return {
    track: scope.id,
    name: scope.name,
    ...person,
    ...means,
    requirements: readRequirements(scope),
    exceptions: [...person.exceptions, ...means.exceptions, ...exemptions(findings.blocks)],
    // A relaxed notice may loosen any condition, in ways that vary too much to be sure of having read them all.
    firm: findings.relaxation ? ["no_home"] : CONDITIONS,
    complete: person.noHome !== undefined,
  };
}

function hasMeansTest(scope: Scope): boolean {
  if (scope.kind === "housing_benefit") return findFirst(scope.own, /월평균소득|총자산/) !== undefined;
  return !isByStanding(scope);
}

function withoutMeansTest({ own: [heading] }: Scope): Means {
  const none = unvalued("none", heading && whole(heading));
  return { incomeLimitByHousehold: {}, incomeLimit: none, totalAssetsMax: none, carValueMax: none, exceptions: [] };
}

function readMeans(scope: Scope, findings: Findings): Means {
  const blocks = [...scope.own, ...scope.shared];
  const steps = findBirthSteps(findings.blocks);
  const income = readIncome(scope, findings.incomes, findings.sizeAddOns);
  const incomeOf = whoseIncome(scope);
  const applies = (size: string): boolean => (incomeOf === "applicant" ? size === "1" : scope.kind !== "newlywed" || size !== "1");
  const only = (limits: ByHousehold): ByHousehold => Object.fromEntries(Object.entries(limits).filter(([size]) => applies(size)));

  const waivers = (findings.relaxation?.waivers ?? []).filter(({ kinds }) => kinds.length === 0 || kinds.includes(scope.kind));
  const waiverOf = (limit: Limit): Waiver | undefined => waivers.find(({ of, ranks }) => of === limit && ranks.length === 0);
  const unlessWaived = (limit: Limit, figure: Figure): Figure => (waiverOf(limit) ? unvalued("waived", waiverOf(limit)) : figure);

  const wealth = (of: "assets" | "car"): WealthLimit[] => wealthFor(scope, findings.wealth).filter((one) => one.of === of);
  const ordinary = (of: "assets" | "car"): Figure => settle(wealth(of).filter((one) => one.births === 0 && !one.isRelaxed));
  const noCar = scope.kind === "student" ? findFirst(blocks, /자동차를?(?:소유|보유)하고있지(?:않|아니)|자동차미소유/) : undefined;
  const assets = ordinary("assets");
  const car = noCar ? stated({ ...noCar, value: 0 }) : ordinary("car");
  const isCouple = scope.kind !== "youth" && scope.kind !== "student";
  return {
    incomeLimitByHousehold: Object.fromEntries(Object.entries(only(income.limits)).map(([size, limit]) => [size, unlessWaived("income", limit)])),
    incomeLimit: unlessWaived("income", unvalued("uncertain")),
    incomeOf,
    totalAssetsMax: unlessWaived("assets", assets),
    carValueMax: unlessWaived("car", car),
    exceptions: [
      ...incomeExceptions({ ...income, at: (percent) => only(income.at(percent)) }, scope.own, steps, isCouple),
      ...wealthExceptions("assets", assets.value, wealth("assets"), steps),
      ...(noCar ? [] : wealthExceptions("car", car.value, wealth("car"), steps)),
      ...waivers.filter(({ ranks }) => ranks.length > 0).map((one) => ({ ...exception(one.of, "입주자격 완화", [], one), lowerRank: true })),
    ],
  };
}

/** Ranks differ in their asset limit, so one that names no rank must name the standard that the rank refers to. */
function wealthFor(scope: Scope, all: WealthLimit[]): WealthLimit[] {
  const standardOf = (text: string): string | undefined => /국민임대|행복주택|영구임대/.exec(text)?.[0];
  const standard = scope.own.map(({ dense }) => standardOf(dense)).find(Boolean);
  const isMine = (one: WealthLimit): boolean =>
    one.of === "car" || one.ranks.length > 0 || scope.own.includes(one.block) || (!!standard && standardOf(one.context) === standard);
  const found = within(scope, all);
  return scope.rank ? found.filter(isMine) : found;
}

function whoseIncome({ own }: Scope): Track["incomeOf"] {
  const sentence = own.find(({ dense }) => /월평균소득.*(?:%|퍼센트)/.test(dense))?.dense;
  if (!sentence) return own.some(({ dense }) => /세대구성원전원의월평균소득/.test(dense)) ? "household" : undefined;
  const subject = sentence.slice(0, sentence.lastIndexOf("월평균소득"));
  if (/부모/.test(subject) && kindsIn(subject).length === 0) return "applicant_and_parents";
  if (/세대원인경우/.test(subject)) return "household_if_head";
  if (/세대/.test(subject)) return "household";
  return /본인/.test(subject) ? "applicant" : undefined;
}
