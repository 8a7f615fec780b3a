import { z } from "zod";
import { defineTool, type EngineError, insufficient, isEngineError } from "../../../pack-kit.ts";
import type { Board } from "../board.ts";
import { assess, verdictOf } from "../checking/assess.ts";
import { hearNotice } from "../hearing/notice-names.ts";
import { hearProfile } from "../hearing/profile.ts";
import { relevanceOf } from "../hearing/requests.ts";
import { PROFILE_SLOTS } from "../hearing/slots.ts";
import { profileSchema, saysWhoTheyAre } from "../profile.ts";
import { presenter } from "../replies/book.ts";
import { presentVerdict } from "../replies/verdict.ts";
import { type Assessment, assessmentSchema } from "../results.ts";
import { askWhichNotice, chosenNotice, NOTICE_SLOT, noticeIdSchema, SHARED } from "./shared.ts";

const input = z.object({ noticeId: noticeIdSchema.optional(), profile: profileSchema });

export const housingEligibility = defineTool({
  ...SHARED,
  name: "housing_eligibility",
  title: { ko: "임대주택 자격 확인", en: "Public housing eligibility" },
  description:
    "Checks whether the customer may apply to a public rental housing notice (행복주택, 국민임대), and takes their age, income, family, home, car and assets.",
  keywords: [],
  examples: [
    {
      ko: "만 29세 미혼이고 세전 월 280만 원 벌어요. 집과 차는 없는데 마포공덕 행복주택 신청할 수 있나요?",
      en: "I am 29, single, earn 2,800,000 won a month, and have no home and no car. Can I apply to Gongdeok public housing?",
    },
  ],
  input,
  result: assessmentSchema,
  slots: { noticeId: NOTICE_SLOT, ...PROFILE_SLOTS },
  interpret: (heard, context) => hearNotice(hearProfile(heard, context), context),
  relevance: relevanceOf("housing_eligibility"),
  ask: askWhichNotice,
  engine: check,
  rules: {
    "a track's verdict follows from its conditions": ({ result }) =>
      result.tracks.every(({ verdict, conditions }) => verdict === verdictOf(conditions)),
    "a score is the sum of its lines": ({ result }) =>
      result.tracks.every(
        ({ score, scoreLines }) =>
          score === null || score === scoreLines.reduce((sum, { points }) => sum + (points ?? NaN), 0),
      ),
    "nobody is eligible for a closed notice": ({ result }) =>
      result.application !== "closed" || result.verdict !== "eligible",
  },
  ...presenter(presentVerdict),
});

function check({ noticeId, profile }: z.output<typeof input>, board: Board): Assessment | EngineError {
  const notice = chosenNotice(board, noticeId);
  if (isEngineError(notice)) return notice;
  const result = assess(notice, profile, board.today);
  // A card on which nothing is known yet tells the customer less than the questions do.
  const isBlank = result.verdict === "needs_check" && result.missing.length > 0 && !saysWhoTheyAre(profile);
  return isBlank ? insufficient(result.missing.map((field) => `profile.${field}`)) : result;
}
