// The applicant, in the spelling of a host site's login record. Every field is optional, and none is ever assumed.
import { z } from "zod";
import { maritalStatusSchema } from "./notice.ts";

const won = z.int().min(0).max(1e13);
const years = z.number().min(0).max(120);
const place = z.string().trim().min(1).max(60);
const birthDate = z
  .string()
  .refine(
    (text) => /^(?:19|20)\d\d/.test(text) && z.iso.date().safeParse(text + "0000-01-01".slice(text.length)).success,
    {
      error: "expected YYYY, YYYY-MM or YYYY-MM-DD",
    },
  )
  .describe("YYYY, YYYY-MM or YYYY-MM-DD");

const fields = z
  .object({
    age: years.int().describe("Full years (만 나이) today"),
    birth_date: birthDate,
    income: won.describe("Won a month before tax, of everyone in the household who earns"),
    marital_status: maritalStatusSchema,
    marriage_years: years,
    children_count: z.int().min(0).max(20).describe("Minor children, unborn ones included"),
    youngest_child_age: years.int(),
    youngest_child_birth_date: birthDate,
    household_size: z.int().min(1).max(30),
    household_head: z.boolean(),
    dual_income: z.boolean(),
    own_income: won.describe("The applicant's own part of `income`"),
    parents_income: won,
    owns_home: z.boolean().describe("Anyone in the household does, pre-sale rights included"),
    owns_home_personally: z.boolean().describe("It is in the applicant's own name"),
    years_without_home: years.describe("Since a home was last owned; the applicant's age if never"),
    total_assets: won,
    car_value: won.describe("0 with no car"),
    car_cc: z.int().min(0).max(20_000),
    has_subscription: z.boolean(),
    subscription_payments: z.int().min(0).max(1000),
    working_years: years,
    student: z.boolean(),
    housing_benefit: z.boolean(),
    on_behalf_of: place.describe("Whom the rest describes, if not the customer: 동생"),
    preferred_region: place,
    residence_region: place,
    residence_years: years,
  })
  .partial();

export const fieldSchema = fields.keyof();

export type Profile = z.output<typeof fields>;
export type Field = keyof Profile;

/** Fields that it does not know are dropped, and so are a database's nulls. */
export const profileSchema = z
  .preprocess((record) => (isRecord(record) ? pick(record, (_, value) => value !== null) : record), fields)
  .default({});

/** The usable part of a login record. A field that is malformed is asked for like one that is absent. */
export function readProfile(record: Record<string, unknown>): Profile {
  return fields.parse(pick(record, (key, value) => fields.safeParse({ [key]: value }).success));
}

export function fromProfile(record: Record<string, unknown>): { profile: Profile } {
  return { profile: readProfile(record) };
}

/** Whether there is anything to judge a fit by. */
export function saysWhoTheyAre({ age, birth_date, income, marital_status }: Profile): boolean {
  return (age ?? birth_date ?? income ?? marital_status) !== undefined;
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function pick(record: Record<string, unknown>, keep: (key: string, value: unknown) => boolean): unknown {
  return Object.fromEntries(Object.entries(record).filter(([key, value]) => keep(key, value)));
}
