// What customers call things. Nothing here is marked as fixed wording, so a name with a digit needs `term`.
import { compose, type Text } from "../../pack-kit.ts";
import type { Counter, GenerationId } from "./input.ts";
import type { Cover, TableFile } from "./table/schema.ts";

export const GENERATION_NAMES: Record<GenerationId, Text> = {
  GEN1_PRE_2003_10: { ko: "1세대 초기", en: "early 1st generation" },
  GEN1_2003_10: { ko: "1세대", en: "1st generation" },
  GEN2_STD1_2009_08: { ko: "2세대 초기", en: "early 2nd generation" },
  GEN2_STD2_2013_01: { ko: "2세대 중기", en: "mid 2nd generation" },
  GEN2_STD3_2015_09: { ko: "2세대 후기", en: "late 2nd generation" },
  GEN3_2017_04: { ko: "3세대", en: "3rd generation" },
  GEN4_2021_07: { ko: "4세대", en: "4th generation" },
  GEN5: { ko: "5세대", en: "5th generation" },
};

export const PLAN_NAMES = {
  standard: { ko: "표준형", en: "Standard plan" },
  selective: { ko: "선택형", en: "Selective plan" },
  selective2: { ko: "선택형II", en: "Selective II plan" },
};

export const VISIT_NAMES = {
  outpatient: { ko: "통원", en: "Outpatient" },
  inpatient: { ko: "입원", en: "Inpatient" },
  pharmacy: { ko: "약국", en: "Pharmacy" },
};

export const FACILITY_NAMES = {
  clinic: { ko: "의원", en: "Clinic" },
  hospital: { ko: "병원급", en: "Hospital tier" },
  general: { ko: "종합병원", en: "General hospital" },
  tertiary: { ko: "상급종합병원", en: "Tertiary hospital" },
};

export const COVER_NAMES: Record<Cover, Text> = {
  combined: { ko: "진료비", en: "Medical bill" },
  covered: { ko: "급여 본인부담금", en: "Covered share" },
  nonCovered: { ko: "비급여", en: "Non-covered" },
  therapy: { ko: "도수·체외충격파·증식치료", en: "Manual or shockwave therapy" },
  injection: { ko: "비급여 주사", en: "Injection" },
  mri: { ko: "비급여 MRI", en: "MRI" },
  room: { ko: "상급병실료 차액", en: "Room difference" },
  fullSelfPay: { ko: "전액본인부담", en: "Full self-pay" },
};

export const COUNTER_NAMES: Record<Counter, Text> = {
  inpatientOwnShare: { ko: "올해 이미 부담한 입원 자기부담금", en: "Inpatient own share so far" },
  severeOwnShare: { ko: "올해 이미 부담한 중증 비급여 자기부담금", en: "Severe own share so far" },
  inpatientPaid: { ko: "이미 받은 입원 보험금", en: "Inpatient payout so far" },
  coveredPaid: { ko: "올해 받은 급여 보험금", en: "Covered payout so far" },
  nonCoveredPaid: { ko: "올해 받은 비급여 보험금", en: "Non-covered payout so far" },
  nonSeverePaid: { ko: "올해 받은 비중증 보험금", en: "Non-severe payout so far" },
  therapyPaid: { ko: "올해 받은 도수치료 보험금", en: "Therapy payout so far" },
  injectionPaid: { ko: "올해 받은 주사 보험금", en: "Injection payout so far" },
  mriPaid: { ko: "올해 받은 MRI 보험금", en: "MRI payout so far" },
  nonSevereMriPaid: { ko: "올해 받은 비중증 MRI 보험금", en: "Non-severe MRI payout so far" },
  visits: { ko: "올해 이미 청구한 통원", en: "Visits so far" },
  nonSevereVisits: { ko: "올해 이미 청구한 비중증 통원", en: "Non-severe visits so far" },
  prescriptions: { ko: "올해 이미 청구한 처방", en: "Prescriptions so far" },
  therapySessions: { ko: "올해 이미 청구한 도수치료", en: "Therapy sessions so far" },
  injectionSessions: { ko: "올해 이미 청구한 주사", en: "Injections so far" },
};

/** The label comes from the source's kind, so that no title can pass a digest off as policy wording. */
export function sourceName({ source }: Pick<TableFile, "source">): Text {
  if (source.kind === "policy") return source.title;
  return { ko: `${source.title.ko} 요약본(약관 원문 아님)`, en: `${source.title.en} (a digest, not policy wording)` };
}

export function term(name: Text): Text {
  return compose((say) => `[[${say(name)}]]`);
}

export function lineName(line: number): Text {
  return { ko: `[[${line + 1}번째]] 항목`, en: `[[Line ${line + 1}]]` };
}
