import type { Text, Word } from "../../pack-kit.ts";

/** A term that customers ask the meaning of, or cannot find, before a result or after it. */
interface Term {
  /** The ways of asking. */
  to: Word[];
  say: Text;
  /** The inputs whose questions use the term. */
  paths?: RegExp;
}

function whatIs(korean: string, english: string): Word[] {
  return [
    new RegExp(
      String.raw`(?:${korean})(?:[이가은는]|이?란|이?라는\s?[게건])?\s*(?:뭐|뭔|무슨|무엇|뜻|차이|어디)|what(?:'s| is| are| does) (?:an? |the )?(?:${english})`,
    ),
  ];
}

export const GLOSSARY: Term[] = [
  {
    to: whatIs("급여|본인\\s?부담금", "(?:non-?)?covered"),
    say: {
      ko: "급여는 건강보험이 일부를 내 주는 진료이고, 비급여는 건강보험이 적용되지 않는 진료입니다. 영수증에 칸이 나뉘어 있습니다.",
      en: "Covered care is partly paid by national health insurance; non-covered care is not. The receipt has a column for each.",
    },
    paths: /^items$|\.(?:amount|covered|nonCovered)$/,
  },
  {
    to: [/영수증[이은을]?\s?(?:없|잃어|버렸|못\s?찾)|(?:lost|don['’]t have) (?:the|my|a) receipt/],
    say: {
      ko: "영수증은 진료받으신 병원이나 약국에서 다시 받으실 수 있습니다.",
      en: "The hospital or pharmacy can reissue the receipt.",
    },
    paths: /^items$|\.amount$/,
  },
  {
    to: whatIs("표준형|선택형\\s?(?:2|II|Ⅱ)?", "standard|selective|plan"),
    say: {
      ko: "표준형과 선택형은 자기부담 비율이 다르고, 표준형 쪽이 더 높습니다. 보험증권이나 보험사 앱의 담보 이름에 적혀 있습니다.",
      en: "The plan is the own share you chose when you enrolled, and the standard plan's is the larger. Your policy schedule or your insurer's app names it.",
    },
    paths: /^plan$/,
  },
  {
    to: whatIs("공단\\s?부담금?", "national"),
    say: {
      ko: "공단부담금은 진료비 중 건강보험공단이 대신 낸 금액입니다. 영수증의 급여 칸에서 본인부담금 옆에 적혀 있습니다.",
      en: "That is the part of the bill that national health insurance paid. The receipt shows it as 공단부담금, beside your covered share.",
    },
    paths: /\.nhiPaid$/,
  },
  {
    to: whatIs("산정\\s?특례|중증", "(?:non-?)?severe"),
    say: {
      ko: "암, 뇌혈관·심장질환, 희귀질환 등으로 건강보험 산정특례 대상인 질환의 치료가 중증이고, 그 밖의 치료는 비중증입니다.",
      en: "Severe means care for a condition under the national special-case scheme (산정특례), such as cancer or a stroke. All other care is non-severe.",
    },
    paths: /\.severe$/,
  },
  {
    to: whatIs("공제\\s?(?:금액?)?|자기\\s?부담금?", "deductible|own share"),
    say: {
      ko: "공제금액은 병원비 중 보험사가 지급하지 않고 본인이 부담하는 몫입니다.",
      en: "The deductible is the part of the bill that you bear yourself.",
    },
  },
];
