import { z } from "zod";

export const GENERATIONS = [
  "GEN1_PRE_2003_10",
  "GEN1_2003_10",
  "GEN2_STD1_2009_08",
  "GEN2_STD2_2013_01",
  "GEN2_STD3_2015_09",
  "GEN3_2017_04",
  "GEN4_2021_07",
  "GEN5",
] as const;
export const PLANS = ["standard", "selective", "selective2"] as const;
export const VISITS = ["outpatient", "inpatient", "pharmacy"] as const;
export const FACILITIES = ["clinic", "hospital", "general", "tertiary"] as const;
export const RIDERS = ["therapy", "injection", "mri"] as const;

export const MAX_LINES = 30;
export const MAX_WON = 1_000_000_000;

const won = z.int().min(0).max(MAX_WON);
const count = z.int().min(0).max(1000);
const date = z.string().refine(isDate, "expected a real date from 1960 on, as YYYY, YYYY-MM or YYYY-MM-DD");

const usedSchema = z
  .strictObject({
    inpatientOwnShare: won.describe("Inpatient own share already borne"),
    severeOwnShare: won.describe("Fifth generation: severe non-covered inpatient own share already borne"),
    inpatientPaid: won.describe("Second and third generations: already paid for this illness or injury"),
    coveredPaid: won,
    nonCoveredPaid: won,
    nonSeverePaid: won,
    therapyPaid: won,
    injectionPaid: won,
    mriPaid: won,
    nonSevereMriPaid: won,
    visits: count.describe("Outpatient visits; from the fourth generation on, those with non-covered care"),
    nonSevereVisits: count,
    prescriptions: count,
    therapySessions: count,
    injectionSessions: count,
  })
  .partial();
export const COUNTERS = usedSchema.keyof().options;

const itemSchema = z
  .strictObject({
    visit: z.enum(VISITS),
    facility: z.enum(FACILITIES).describe("For a pharmacy, the facility that prescribed"),
    covered: won.describe("급여 본인부담금"),
    nonCovered: won.describe("비급여, without the room difference"),
    amount: won.describe("Covered and non-covered together, when they are not known apart"),
    fullSelfPay: won.describe("전액본인부담"),
    roomDifference: won.describe("상급병실료 차액"),
    nhiPaid: won.describe("공단부담금"),
    rider: z.enum(RIDERS),
    sessions: count.min(1).describe("The amounts cover all sessions"),
    days: count.min(1),
    severe: z.boolean(),
    visitId: z.union([z.string().min(1).max(40), z.int()]).describe("The same on all lines of one visit"),
  })
  .partial();

export const inputSchema = z
  .strictObject({
    generation: z.enum(GENERATIONS),
    enrolledOn: date,
    convertedOn: date,
    plan: z.enum(PLANS),
    contract: z.strictObject({ perVisitLimit: won.min(10_000), pharmacyLimit: won.min(10_000) }).partial(),
    usedThisYear: usedSchema,
    items: z.array(itemSchema).min(1).max(MAX_LINES),
  })
  .partial();

export type Input = z.infer<typeof inputSchema>;
export type Item = z.infer<typeof itemSchema>;
export type GenerationId = (typeof GENERATIONS)[number];
export type Counter = (typeof COUNTERS)[number];

/** All that the patient paid on a line. */
export function billOf({ covered, nonCovered, amount, fullSelfPay, roomDifference }: Item): number {
  const care = amount ?? (covered ?? 0) + (nonCovered ?? 0);
  return care + (fullSelfPay ?? 0) + (roomDifference ?? 0);
}

export function hasAmount({ covered, nonCovered, amount, fullSelfPay, roomDifference }: Item): boolean {
  return (covered ?? nonCovered ?? amount ?? fullSelfPay ?? roomDifference) !== undefined;
}

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function isDate(text: string): boolean {
  if (!/^\d{4}(?:-\d\d){0,2}$/.test(text) || text < "1960") return false;
  return new Date(text).toJSON()?.startsWith(text) ?? false;
}
