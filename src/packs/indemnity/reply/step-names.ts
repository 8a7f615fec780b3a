// What a calculation's steps, and the terms behind them, are called.
import { joinText, type Text } from "../../../pack-kit.ts";
import type { Result, Step, StepSource } from "../engine/result.ts";
import { COVER_NAMES } from "../names.ts";
import type { TermName } from "../table/schema.ts";

export const STEP_NAMES: Record<Exclude<Step["kind"], "billed">, Text> = {
  deductible: { ko: "공제금액", en: "Deductible" },
  ownShareCap: { ko: "자기부담 상한 초과분", en: "Above the own-share cap" },
  yearlyCount: { ko: "횟수 한도 초과", en: "Over the count limit" },
  perVisitLimit: { ko: "회당 한도 초과", en: "Over the per-visit limit" },
  yearlyLimit: { ko: "보장 한도 초과", en: "Over the cover's limit" },
  notCovered: { ko: "보장 대상 아님", en: "Not covered" },
  leftOut: { ko: "계산에서 뺀 금액", en: "Left out" },
};

const TERM_NAMES: Record<TermName, Text> = {
  ownShare: { ko: "자기부담률", en: "own share" },
  payoutRate: { ko: "지급률", en: "payout rate" },
  nonCoveredShare: { ko: "비급여 자기부담률", en: "non-covered own share" },
  minimumDeductible: { ko: "최소 공제", en: "minimum deductible" },
  nationalRate: { ko: "건강보험 본인부담률", en: "the national insurance's patient rate" },
  ownShareCap: { ko: "연간 자기부담 상한", en: "yearly own-share cap" },
  perVisitLimit: { ko: "회당 한도", en: "per-visit limit" },
  lowestContractLimit: { ko: "가장 낮은 계약 한도", en: "lowest contract limit" },
  dailyLimit: { ko: "하루 한도", en: "daily limit" },
  yearlyLimit: { ko: "연간 한도", en: "yearly limit" },
  yearlyCount: { ko: "연간 횟수 한도", en: "yearly count limit" },
  reviewEvery: { ko: "증상 확인 주기", en: "review interval" },
  notCovered: { ko: "보장 제외 항목", en: "an exclusion" },
};

export function stepName({ kind, cover }: Step): Text {
  return kind === "billed" ? COVER_NAMES[cover] : STEP_NAMES[kind];
}

export function termName({ term, counter }: StepSource): Text {
  return counter === "inpatientPaid" ? { ko: "질병·상해당 한도", en: "limit per illness or injury" } : TERM_NAMES[term];
}

export function limitName(limit: Result["limits"][number]): Text {
  return joinText([COVER_NAMES[limit.cover], termName(limit)], " ");
}
