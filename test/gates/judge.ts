import { readFileSync } from "node:fs";
import { SAVING_NAMES, TOTAL_NAMES, TOTAL_PARTS } from "../../src/packs/renovation/facts.ts";
import { FORBIDDEN } from "../../src/packs/renovation/wording.ts";
import { runGates } from "../../validation/gate.ts";
import { sentenceGates } from "../../validation/gates/index.ts";

const fact = (id, label, names) => ({ id, label, synonyms: names.split(",") });
const claim = (pattern) => ({ pattern, reason: "the result does not say so" });

export const RESULTS = {
  renovation: {
    facts: [
      { ...fact("total", "예상 총액", TOTAL_NAMES.join()), parts: TOTAL_PARTS },
      fact("saving", "절감액", SAVING_NAMES.join()),
    ],
    rivals: [
      "욕실",
      "창호",
      "주방",
      "철거",
      "도배",
      "바닥",
      "타일",
      "욕실 수납",
      "Bathroom storage",
      "Demolition",
      "Windows",
      "Kitchen",
      "Bathroom",
    ],
    forbidden: FORBIDDEN,
    points: [
      "주방, 구조 변경을 제외해서 절감액이 생겼습니다.",
      "욕실 수납을 옵션으로 더했습니다.",
      "The saving comes from leaving out: Kitchen, Structural work.",
      "Options added: Bathroom storage.",
    ],
  },
  insurance: {
    terms: ["4세대"],
    facts: [
      fact("payout", "예상 보험금", "보험금,받을 금액,돌려받을 금액,지급액,payout,get back"),
      fact("billed", "내신 금액", "병원비,진료비,낸 금액,내신 돈,bill,you paid"),
      fact("deductible", "자기부담금", "공제,못 받,deductible"),
      fact("overLimit", "한도 초과 금액", "한도를 넘,한도를 초과,over the limit"),
    ],
  },
  housing: {
    terms: ["1인 가구"],
    facts: [fact("income", "월 소득", "소득,income"), fact("limit", "소득 기준", "기준,income limit,limit")],
    forbidden: [
      claim(
        /신청이? ?(?:가능|하실 수 있|하셔도 됩)|자격이 (?:된|충분)|당첨됩|\byou (?:are eligible|can apply|qualify)/i,
      ),
    ],
  },
};

/** The rules that one sentence breaks. */
export function rulesBroken(sentence, context = {}, gates = sentenceGates) {
  const language = /[가-힣]/.test(sentence) ? "ko" : "en";
  const whole = { language, facts: [], terms: [], forbidden: [], released: [], ...context };
  return runGates(gates, sentence, whole)
    .filter(({ violations }) => violations.length > 0)
    .map(({ rule }) => rule);
}

/** Whether every sentence of a text would be shown. `\n`, written out, parts two sentences. */
export function isShown(text, result, gates) {
  const sentences = text.split(/(?<=[.!?]) |\\n/);
  return sentences.every(
    (sentence, index) => rulesBroken(sentence, { ...result, released: sentences.slice(0, index) }, gates).length === 0,
  );
}

/** The lines of a model-written, model-labelled sample file. */
export function samples(name) {
  return readFileSync(new URL(`samples/${name}.txt`, import.meta.url), "utf8")
    .trim()
    .split("\n");
}
