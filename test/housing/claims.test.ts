import { expect, test } from "vitest";
import { forbiddenFor } from "../../src/packs/housing/replies/claims.ts";
import { claimsGate } from "../../validation/gates/claims.ts";

const forbidden = forbiddenFor("ineligible", [
  { id: "age", status: "met" },
  { id: "income", status: "met" },
  { id: "no_home", status: "unmet" },
  { id: "car", status: "unknown" },
]);
const isRefused = (sentence) =>
  claimsGate.check(sentence, { language: "ko", facts: [], terms: [], forbidden, released: [] }).length > 0;

test.each([
  "This is because your income does not meet the requirements.",
  "The age does not meet the requirement.",
  "The home ownership rule is met.",
  "You are not eligible for this notice due to your age.",
  "This person is eligible for public housing.",
  "소득 때문에 신청이 어렵습니다.",
  "소득이 기준을 초과합니다.",
  "나이 요건을 충족하지 못했습니다.",
  "무주택 요건은 충족합니다.",
  "자동차 기준은 통과했습니다.",
])("a condition may not be given another status: %s", (sentence) => expect(isRefused(sentence)).toBe(true));

test.each([
  "The age rule is met, and the home ownership rule is not met.",
  "If your income exceeds the limit, the result changes.",
  "You are not eligible due to your home ownership.",
  "소득은 기준을 넘지 않습니다.",
  "소득 기준은 충족하지만 무주택 요건을 충족하지 못했습니다.",
  "소득이 기준을 초과하면 결과가 달라집니다.",
  "자동차 기준을 충족하는지 확인해 보세요.",
])("its own status, a condition and a doubt pass: %s", (sentence) => expect(isRefused(sentence)).toBe(false));
