// The income test: whose income counts, and which household size's limit applies to it.
import type { Exception, Figure, Track } from "../notice.ts";
import type { Field, Profile } from "../profile.ts";
import { against, type Amount, atMost, MET, type Truth, whichever } from "./truth.ts";

/** Limits by household size, and the one for any size not listed. */
interface IncomeLimits {
  bySize: Record<string, Figure>;
  otherwise: Figure;
}

interface IncomeCheck {
  truth: Truth;
  actual?: number;
  limit: Figure;
  /** The household size that the limit is for, where it depends on one. */
  size?: number;
}

interface Counted {
  amount: Amount;
  /** What to ask for when the amount does not settle it. */
  amountField: Field;
  /** The household sizes whose limit may apply, smallest first. */
  sizes: number[];
  sizeFields: Field[];
}

const UNREAD: Figure = { state: "uncertain", value: null, page: null, quote: null, box: null };
/** Stands for every size beyond a notice's table. */
const LARGE = 99;

export function limitsOf(track: Track, exception?: Exception): IncomeLimits {
  return exception
    ? { bySize: exception.limitByHousehold ?? {}, otherwise: exception.limit ?? UNREAD }
    : { bySize: track.incomeLimitByHousehold, otherwise: track.incomeLimit };
}

export function checkIncome(track: Track, profile: Profile, limits: IncomeLimits): IncomeCheck {
  const checks = waysToCount(track, profile).map((counted) => check(counted, limits));
  const truths = checks.map(({ truth }) => truth);
  const isHeadKey = track.incomeOf === "household_if_head" && profile.household_size !== undefined;
  const truth = whichever(truths, ...(isHeadKey ? (["household_head"] as const) : []));
  return { ...checks[0]!, truth };
}

function check({ amount, amountField, sizes, sizeFields }: Counted, { bySize, otherwise }: IncomeLimits): IncomeCheck {
  const limitFor = (size: number): Figure => bySize[size] ?? otherwise;
  const settledBy = Object.keys(bySize).length > 0 ? sizeFields : [];
  const truths = sizes.map((size) => against(limitFor(size), (limit) => atMost(amount, limit, amountField)));
  // Limits rise with the household, so whoever meets the smallest possible one's meets them all.
  const truth = truths[0]!.status === "met" ? MET : whichever(truths, ...settledBy);
  const size = (truth.status === "unmet" ? sizes.at(-1) : sizes[0])!;
  const actual = typeof amount === "object" ? (amount.max === Infinity ? amount.min : amount.max) : amount;
  return { truth, actual, limit: limitFor(size), size: size in bySize ? size : undefined };
}

/** One way where it is clear whose income counts, and otherwise each that may be meant. */
function waysToCount({ incomeOf }: Track, profile: Profile): Counted[] {
  const { income, parents_income: parents, household_size: size, household_head: isHead } = profile;
  const smallest = (profile.marital_status === "married" ? 2 : 1) + (profile.children_count ?? 0);
  const household: Counted = {
    amount: income,
    amountField: "income",
    sizes: size === undefined ? [smallest, LARGE] : [size],
    sizeFields: ["household_size"],
  };

  // The profile holds the household's income, of which the applicant's own may be any part.
  const exact = profile.own_income ?? (size === 1 ? income : undefined);
  const own: Counted = {
    amount: exact ?? (income === undefined ? undefined : { min: 0, max: income }),
    amountField: income === undefined ? "income" : size === undefined ? "household_size" : "own_income",
    sizes: [1],
    sizeFields: [],
  };

  switch (incomeOf) {
    case "household":
      return [household];
    case "applicant":
      return [own];
    case "applicant_and_parents": {
      const amount =
        exact === undefined ? undefined : { min: exact + (parents ?? 0), max: exact + (parents ?? Infinity) };
      const amountField = exact === undefined ? own.amountField : "parents_income";
      return [{ amount, amountField, sizes: parents ? [2, 3] : [1, 2, 3], sizeFields: [] }];
    }
    case "household_if_head":
      return isHead === undefined ? [household, own] : [isHead ? household : own];
    case undefined:
      return [household, own];
  }
}
