import {
  compose,
  type EngineError,
  insufficient,
  joinText,
  type Range,
  type Text,
  unavailable,
  withParticle,
} from "../../pack-kit.ts";
import { bandOf } from "./band.ts";
import {
  FOCUS,
  nameOf,
  ON_REQUEST,
  type OptionId,
  PROCESS_IDS,
  type ProcessId,
  SITE_RULE_IDS,
  SITE_RULES,
  type SiteRule,
} from "./catalogue.ts";
import type { RenovationInput } from "./input.ts";
import { findPrice, type PriceRow, type PriceTable } from "./price-table.ts";
import type { Estimate } from "./result.ts";
import { RULES } from "./rules.ts";

export function estimate(input: RenovationInput, table: PriceTable): Estimate | EngineError {
  const missing = missingFrom(input);
  if (missing.length > 0) return insufficient(missing);

  const band = bandOf(input)!;
  const removedIds = input.processSelection?.removed ?? [];
  const processIds = PROCESS_IDS.filter((id) => removedIds.includes(id) || isSelected(id, input));
  const optionIds = [...new Set(input.options)];
  const unpriced = [...processIds, ...optionIds].filter((id) => !findPrice(table, id, band));
  if (unpriced.length > 0) return unavailable(whyUnpriced(table, band, unpriced));

  const unknown = siteRulesThatAre("unknown", input);
  const percent = RULES.riskPercentByUnknownCount[unknown.length]!;
  const lineOf = <Id extends ProcessId | OptionId>(id: Id, riskPercent: number): Range & { id: Id; name: string } => {
    const row = findPrice(table, id, band)!;
    const scale = (won: number): number => Math.floor((won * unitsOf(row, input) * riskPercent + 50) / 100);
    return { id, name: nameOf(id).ko, min: scale(row.min), max: scale(row.max) };
  };

  const processCosts = processIds.map((id) => ({
    ...lineOf(id, percent),
    type: removedIds.includes(id) ? ("removed" as const) : ("selected" as const),
  }));
  const optionDeltas = optionIds.map((id) => lineOf(id, 100));
  const selected = processCosts.filter(({ type }) => type === "selected");
  const removed = processCosts.filter(({ type }) => type === "removed").map(({ type, ...line }) => line);
  const visible = selected.filter(({ id }) => FOCUS.includes(id));
  return {
    summary: {
      removed,
      focused: (visible.length > 0 ? visible : selected).map(({ id, name }) => ({ id, name })),
      saving: sum(removed),
      total: sum([...selected, ...optionDeltas]),
    },
    processCosts,
    optionDeltas,
    risk: { unknownCount: unknown.length, multiplier: percent / 100, notes: percent > 100 ? riskNotes(unknown) : [] },
  };
}

export function sum(ranges: Range[]): Range {
  return ranges.reduce((total, { min, max }) => ({ min: total.min + min, max: total.max + max }), { min: 0, max: 0 });
}

export function unitsOf({ per }: PriceRow, { bathroomCount = 1, roomCount = 1 }: RenovationInput): number {
  return per ? Math.max(1, per === "bathroom" ? bathroomCount : roomCount) : 1;
}

export function siteRulesThatAre(state: "unknown" | "restricted", { siteRules }: RenovationInput): SiteRule[] {
  return SITE_RULE_IDS.filter((rule) => (siteRules?.[rule] ?? "unknown") === state);
}

function isSelected(id: ProcessId, { scope, processSelection }: RenovationInput): boolean {
  if (processSelection?.removed?.includes(id)) return false;
  return (scope === "full" && !ON_REQUEST.includes(id)) || (processSelection?.selected?.includes(id) ?? false);
}

function missingFrom(input: RenovationInput): string[] {
  const given = {
    pyeong: bandOf(input) !== undefined,
    housingType: input.housingType !== undefined,
    roomCount: input.roomCount !== undefined,
    bathroomCount: input.bathroomCount !== undefined,
    scope: input.scope !== undefined,
    processSelection: input.scope === undefined || PROCESS_IDS.some((id) => isSelected(id, input)),
    options: input.options !== undefined,
    siteRules: Object.keys(input.siteRules ?? {}).length >= 2,
  };
  return Object.entries(given).flatMap(([name, isGiven]) => (isGiven ? [] : [name]));
}

function riskNotes(unknown: SiteRule[]): string[] {
  return [
    `확인되지 않은 현장 조건이 ${unknown.length}개여서 견적 범위를 넓혔습니다.`,
    `${unknown.map((rule) => SITE_RULES[rule].ko).join("·")} 조건을 확인하면 범위가 줄어듭니다.`,
  ];
}

function whyUnpriced({ rows }: PriceTable, band: number, ids: (ProcessId | OptionId)[]): Text {
  if (rows.length === 0) {
    return {
      ko: "지금은 단가표를 확인할 수 없어 견적을 낼 수 없습니다. 잠시 뒤 다시 시도하시거나 상담원에게 문의해 주세요.",
      en: "The price table is not available, so I can't give an estimate. Please try again shortly, or ask for a person.",
    };
  }
  if (rows.some((row) => row.band !== undefined) && !rows.some((row) => row.band === band)) {
    return {
      ko: "단가표에 없는 평형이어서 견적을 낼 수 없습니다. 어림짐작으로 말씀드리지 않으니 상담원에게 문의해 주세요.",
      en: "The price table does not cover a home of this size, and I won't guess. Please ask for a person.",
    };
  }
  const names = joinText(ids.map(nameOf), ", ");
  return compose((say, language) =>
    language === "ko"
      ? `${withParticle(say(names), "은")} 단가표에 금액이 없어 견적을 낼 수 없습니다. 어림짐작으로 말씀드리지 않으니 상담원에게 문의해 주세요.`
      : `The price table has no figure for ${say(names)}, and I won't guess. Please ask for a person.`,
  );
}
