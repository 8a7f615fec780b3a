import type { Language } from "../validation/schema/text.ts";

type Wording = Record<Language, string>;

export const APOLOGY: Wording = {
  ko: "죄송합니다. 지금은 확인된 답변을 드리기 어렵습니다. 잠시 뒤 다시 말씀해 주시거나 상담원에게 문의해 주세요.",
  en: "Sorry, I can't give you a checked answer right now. Please try again shortly, or ask for a person.",
};

export const FREE_STEPS: Record<"handoff" | "reset", Wording> = {
  handoff: { ko: "상담원 연결", en: "Ask a person" },
  reset: { ko: "처음부터", en: "Start over" },
};
