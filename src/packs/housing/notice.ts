// A notice as data: every rule the engine applies is here. Whatever is left out defaults to "not known",
// so a half-read notice gives `needs_check`, never a wrong verdict.
import { z } from "zod";

const date = z.iso.date();
const whole = z.int().min(0);
const scale = z.number().min(0).max(1000);

/** `[ymin, xmin, ymax, xmax]` on the PDF page, from its top left. */
const box = z.tuple([scale, scale, scale, scale]).refine(([top, left, bottom, right]) => top < bottom && left < right, {
  error: "a box is [ymin, xmin, ymax, xmax], each minimum below its maximum",
});

/** Where the notice says something. `page` is the PDF's page, from 1, whatever is printed on it. */
const citation = {
  page: z.int().min(1).nullable().default(null),
  quote: z.string().nullable().default(null),
  box: box.nullable().default(null),
};

export const citationSchema = z.object(citation);

/** `none`: the notice sets no such limit. `waived`: printed, but not applied. `uncertain`: not found, or contradicted. */
const figureSchema = z
  .object({
    state: z.enum(["stated", "none", "waived", "uncertain"]),
    value: whole.nullable().default(null),
    ...citation,
    /** For whoever reviews the draft: why it is uncertain, such as the two amounts that disagree. */
    note: z.string().optional(),
  })
  .refine(({ state, value }) => (state === "stated") === (value !== null), {
    error: "a figure has a value when, and only when, its state is stated",
  });

const figure = figureSchema.prefault({ state: "uncertain" });

/** Won a month, keyed by household size. A size that is absent is not known. */
const byHousehold = z.record(z.string().regex(/^[1-9]\d?$/), figureSchema);

export const maritalStatusSchema = z.enum(["unmarried", "married", "pre-newlywed"]);

/** Something true of an applicant or not. A list of these holds when all of them do. */
const circumstanceSchema = z.discriminatedUnion("is", [
  z.object({ is: z.literal("marital_status"), oneOf: z.array(maritalStatusSchema).min(1) }),
  z.object({ is: z.literal("dual_income") }),
  z.object({ is: z.literal("age"), min: whole }),
  z.object({ is: z.literal("children"), min: whole }),
  /** A child of at most this age, born or expected. */
  z.object({ is: z.literal("young_child"), ageMax: whole }),
  /** A child born on or after this date, or expected. */
  z.object({ is: z.literal("born_since"), date }),
  /** Lives in this place (마포구, 서울), and has for `years` if given. */
  z.object({ is: z.literal("resident"), region: z.string(), years: whole.optional() }),
  /** Has made at least this many payments into a subscription account. */
  z.object({ is: z.literal("payments"), min: whole }),
  /** 사회초년생: has worked for at most this many years. */
  z.object({ is: z.literal("working_years"), max: whole }),
  z.object({ is: z.literal("student") }),
  z.object({ is: z.literal("housing_benefit") }),
  /** Nothing in a profile can tell: it always stays to be checked. */
  z.object({ is: z.literal("unverifiable") }),
]);
const when = z.array(circumstanceSchema).default([{ is: "unverifiable" }]);

/** `marriage` is both the marital status and the years married. `car` is both value and engine size. */
const conditionIdSchema = z.enum(["age", "marriage", "income", "no_home", "past_home", "assets", "car"]);

/** Another way to meet a condition: an add-on, a relaxed limit, an alternative or an exemption. */
const exceptionSchema = z.object({
  to: conditionIdSchema,
  /** In the notice's words, short: 맞벌이, 사회초년생, 입주자격 완화. */
  label: z.string().min(1),
  /** Who may use it; `[]` is everyone. */
  when,
  /**
   * The upper limit that then applies; `uncertain` if it is higher but was not read. With neither this nor
   * `limitByHousehold`, the condition is simply met.
   */
  limit: figureSchema.optional(),
  limitByHousehold: byHousehold.optional(),
  /** Admits the applicant only behind those who meet the ordinary limit, as relaxed notices do. */
  lowerRank: z.boolean().default(false),
  ...citation,
});

/** Any other condition of a track: being a student, having a child, living in the region, welfare status. */
const requirementSchema = z.object({ id: z.string().regex(/^\w+$/), label: z.string().min(1), when, ...citation });

/** One line of a points table. An applicant gets the highest step that holds, or nothing. */
const scoreItemSchema = z.object({
  label: z.string().min(1),
  steps: z.array(z.object({ points: z.int(), when, ...citation })).min(1),
});

const trackSchema = z.object({
  /** Unique in the notice: `youth`, `student`, `newlywed`, `senior`, `general`, `youth_rank2`. */
  track: z.string().regex(/^\w+$/),
  /** As printed. */
  name: z.string().min(1),
  ageMin: figure,
  ageMax: figure,
  /** Who may apply; an empty `oneOf` is anyone. Absent: not known. */
  maritalStatus: z.object({ oneOf: z.array(maritalStatusSchema), ...citation }).optional(),
  /** Binds the married only. */
  marriageYearsMax: figure,
  /** One earner, no birth add-on, before any relaxation. */
  incomeLimitByHousehold: byHousehold.default({}),
  /** For sizes not listed above: `none` or `waived` when the track has no income test, or one limit for all. */
  incomeLimit: figure,
  /** Whose income counts. `household_if_head`: a mere member counts alone, at the one-person limit. */
  incomeOf: z.enum(["household", "applicant", "household_if_head", "applicant_and_parents"]).optional(),
  /** Who must own no home. Absent: not known. */
  noHome: z.object({ of: z.enum(["household", "applicant", "nobody"]), ...citation }).optional(),
  /** No home owned within this many years. Absent: no such rule. */
  noHomeYears: figureSchema.optional(),
  totalAssetsMax: figure,
  /** 0 where no car may be owned. */
  carValueMax: figure,
  /** Absent: no such rule. */
  carCcMax: figureSchema.optional(),
  /** When a subscription account (청약저축) is needed. Absent: it is not. */
  subscription: z.object({ by: z.enum(["application", "move_in"]), ...citation }).optional(),
  requirements: z.array(requirementSchema).default([]),
  exceptions: z.array(exceptionSchema).default([]),
  /** Conditions with no exception but those listed. Only these can be `unmet`; failing another is to be checked. */
  firm: z.array(conditionIdSchema).default([]),
  /** The track has no condition but those recorded. Until it is true, the track is never `eligible`. */
  complete: z.boolean().default(false),
  /** Empty where there are no points. */
  scoring: z.array(scoreItemSchema).default([]),
});

/** A paragraph or table of the notice, a few hundred characters long, which `housing_lookup` may quote whole. */
export const passageSchema = z.object({
  /** The heading it stands under. */
  heading: z.string().default(""),
  text: z.string().min(1),
  page: z.int().min(1),
  box: citation.box,
});

export const noticeSchema = z.object({
  id: z.string().regex(/^[\w-]{1,80}$/),
  /** Customers see only approved notices. */
  status: z.enum(["draft", "approved", "withdrawn"]).default("draft"),
  /** Fictional, and said to be so wherever it is shown. */
  sample: z.boolean().default(false),
  title: z.string().min(1),
  /** Other names that customers call it by. */
  aliases: z.array(z.string().min(2)).default([]),
  /** 행복주택, 국민임대, 매입임대. */
  programme: z.string().nullable().default(null),
  /** Where the homes are, widest first in each: "서울특별시 마포구". */
  regions: z.array(z.string().min(2)).default([]),
  agency: z.string().nullable().default(null),
  callCentre: z
    .object({ phone: z.string().min(1), ...citation })
    .nullable()
    .default(null),
  announcementDate: date.nullable().default(null),
  /** The day on which ages are counted. */
  judgedOn: z.enum(["announcement", "application"]).default("announcement"),
  /** First and last day to apply, over all ranks. `alwaysOpen` is 상시 모집. With neither, the dates are not known. */
  application: z
    .object({
      opensOn: date.nullable().default(null),
      closesOn: date.nullable().default(null),
      alwaysOpen: z.boolean().default(false),
      ...citation,
    })
    .prefault({}),
  /** `name` is what citations show; `sha256` is of the PDF's bytes, in hex. */
  file: z.object({ name: z.string().min(1), sha256: z.string().regex(/^[0-9a-f]{64}$/), pages: z.int().min(1) }),
  /** Empty when the notice gives no criteria. */
  tracks: z.array(trackSchema).refine((tracks) => new Set(tracks.map(({ track }) => track)).size === tracks.length, {
    error: "two tracks have the same id",
  }),
  /** The notice ranks all tracks on one scale. Real notices seldom do. */
  scoresComparable: z.boolean().default(false),
  passages: z.array(passageSchema).default([]),
});

export type Notice = z.output<typeof noticeSchema>;
export type Track = z.output<typeof trackSchema>;
export type Figure = z.output<typeof figureSchema>;
export type Citation = Pick<Figure, "page" | "quote" | "box">;
export type Circumstance = z.output<typeof circumstanceSchema>;
export type ConditionId = z.output<typeof conditionIdSchema>;
export type Exception = Track["exceptions"][number];
export type Passage = Notice["passages"][number];

/** As written, before defaults are filled in. */
export type NoticeDraft = z.input<typeof noticeSchema>;
export type TrackDraft = z.input<typeof trackSchema>;
