import type { Slot } from "../../pack-kit.ts";
import type { SiteRule } from "./catalogue.ts";

/** Each question is put so that a yes means the condition is fine. */
export const SITE_WORDING: Record<SiteRule, Pick<Slot, "question" | "hint">> = {
  elevator: {
    question: { ko: "공사할 때 엘리베이터를 제약 없이 쓸 수 있나요?", en: "Can the crew use an elevator freely?" },
  },
  parking: {
    question: { ko: "공사 차량을 제약 없이 댈 수 있나요?", en: "Can the crew park freely?" },
  },
  workHours: {
    question: { ko: "작업 시간은 자유로운가요?", en: "Can the crew work at any hour of the day?" },
    hint: {
      ko: "작업 시간은 관리 규정상 공사할 수 있는 요일과 시간대를 말합니다.",
      en: "Working hours are the days and times at which the building allows work.",
    },
  },
  wasteRoute: {
    question: { ko: "철거한 폐기물을 어려움 없이 내갈 수 있나요?", en: "Can waste be carried out easily?" },
    hint: {
      ko: "폐기물 반출은 철거한 자재를 집에서 차량까지 내가는 일을 말합니다.",
      en: "The waste route is the way from the home to the truck that takes the debris.",
    },
  },
  protection: {
    question: {
      ko: "복도나 엘리베이터 보양 없이도 공사할 수 있나요?",
      en: "Can work go ahead without covering the shared areas?",
    },
    hint: {
      ko: "보양은 복도나 엘리베이터가 상하지 않도록 공사 전에 덮어 두는 작업입니다.",
      en: "Site protection is covering the corridors and the elevator so that the work does not damage them.",
    },
  },
};
