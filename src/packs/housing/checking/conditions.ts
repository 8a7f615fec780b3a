// Each condition of a track, judged for one applicant.

import type { Citation, ConditionId, Exception, Figure, Track } from "../notice.ts";
import type { Field } from "../profile.ts";
import type { Condition } from "../results.ts";
import { type Applicant, isIn } from "./applicant.ts";
import { checkIncome, limitsOf } from "./income.ts";
import { against, all, any, atLeast, atMost, known, MET, type Truth, unknown, UNMET } from "./truth.ts";

/** A condition before its exceptions. */
interface Test extends Pick<Condition, "limit" | "actual" | "householdSize"> {
  truth: Truth;
  cite?: Citation;
}

/** `undefined` where the track has no such condition. An exception with a limit replaces the track's. */
type Tester = (track: Track, applicant: Applicant, raised?: Exception) => Test | undefined;

export function conditionsOf(track: Track, applicant: Applicant): Condition[] {
  const standard = (Object.keys(TESTERS) as ConditionId[]).flatMap((id) => judge(id, track, applicant) ?? []);
  const others = track.requirements.map(({ id, label, when, ...cite }) => ({
    ...conditionOf(id, { truth: isIn(when, applicant), limit: null, actual: null, cite }),
    label,
  }));
  return [...others, ...standard, ...subscriptionOf(track, applicant), ...(track.complete ? [] : [unlisted()])];
}

export function conditionOf(id: string, { truth, cite, ...test }: Test): Condition {
  const { page = null, quote = null, box = null } = cite ?? {};
  const reason = truth.needs.length > 0 ? "profile" : "notice";
  return { id, ...truth, ...test, page, quote, box, ...(truth.status === "unknown" && { reason }) };
}

function judge(id: ConditionId, track: Track, applicant: Applicant): Condition | undefined {
  const plain = TESTERS[id](track, applicant);
  if (!plain || plain.truth.status === "met") return plain && conditionOf(id, plain);

  const ways = track.exceptions
    .filter(({ to }) => to === id)
    .map((exception) => {
      const raised = (exception.limit ?? exception.limitByHousehold) && TESTERS[id](track, applicant, exception);
      const applies = isIn(exception.when, applicant);
      const test = raised ?? { ...plain, truth: MET, cite: exception.page === null ? plain.cite : exception };
      return { exception, applies, test: { ...test, truth: all([applies, test.truth]) } };
    });
  const taken = ways
    .filter(({ test }) => test.truth.status === "met")
    .sort((a, b) => Number(a.exception.lowerRank) - Number(b.exception.lowerRank))[0];
  if (taken) {
    const { label, lowerRank } = taken.exception;
    return { ...conditionOf(id, taken.test), via: { label, lowerRank } };
  }

  const unrecorded = track.firm.includes(id) ? UNMET : unknown();
  const truth = any([plain.truth, ...ways.map(({ test }) => test.truth), unrecorded]);
  if (truth.status === "unmet") {
    // The limit to show is the most generous one that this applicant had.
    const tests = [plain, ...ways.filter(({ applies }) => applies.status === "met").map(({ test }) => test)];
    return conditionOf(
      id,
      tests.reduce((a, b) => (Number(b.limit) > Number(a.limit) ? b : a)),
    );
  }
  if (plain.truth.status === "unknown") return conditionOf(id, plain);
  const exceptions = ways.filter(({ test }) => test.truth.status === "unknown").map(({ exception }) => exception.label);
  return { ...conditionOf(id, { ...plain, truth }), reason: "exception", exceptions: [...new Set(exceptions)] };
}

const TESTERS: Record<ConditionId, Tester> = {
  age({ ageMin, ageMax }, { age, ageField }, raised) {
    const oldest = raised?.limit ?? ageMax;
    if (isFree(ageMin) && isFree(oldest)) return undefined;
    return {
      truth: all([
        against(ageMin, (limit) => atLeast(age, limit, ageField)),
        against(oldest, (limit) => atMost(age, limit, ageField)),
      ]),
      limit: { min: ageMin.value, max: oldest.value },
      actual: age?.min === age?.max ? (age?.min ?? null) : age!,
      cite: oldest.value === null ? ageMin : oldest,
    };
  },

  marriage({ maritalStatus, marriageYearsMax }, { profile }, raised) {
    const { marital_status: status, marriage_years: years } = profile;
    const longest = raised?.limit ?? marriageYearsMax;
    const allowed = maritalStatus?.oneOf;
    if (allowed?.length === 0 && isFree(longest)) return undefined;
    const isAllowed = allowed?.length ? known(status && allowed.includes(status), "marital_status") : MET;
    const isNotMarried = known(status && status !== "married", "marital_status");
    const isRecent = against(longest, (limit) => atMost(years, limit, status ? "marriage_years" : "marital_status"));
    return {
      truth: all([allowed ? isAllowed : unknown(), any([isNotMarried, isRecent])]),
      limit: longest.value,
      actual: (status === "married" && longest.value !== null ? years : undefined) ?? status ?? null,
      cite: longest.value === null ? maritalStatus : longest,
    };
  },

  income(track, { profile }, raised) {
    const { truth, actual, limit, size } = checkIncome(track, profile, limitsOf(track, raised));
    if (limit.state === "none") return undefined;
    return { truth, limit: limit.value, actual: actual ?? profile.income ?? null, cite: limit, householdSize: size };
  },

  no_home({ noHome }, { profile }) {
    if (noHome?.of === "nobody") return undefined;
    const { owns_home_personally: personally, household_size: size } = profile;
    const owns = profile.owns_home ?? (personally === true ? true : undefined);
    const test = { limit: null, actual: owns ?? null, cite: noHome };
    if (noHome?.of === "applicant" && personally === false) return { ...test, truth: MET };
    if (owns !== true) return { ...test, truth: known(owns === false || undefined, "owns_home") };
    if (!noHome) return { ...test, truth: unknown() };
    const isDisqualifying = noHome.of === "household" || (personally ?? (size === 1 || undefined));
    return {
      ...test,
      truth: known(isDisqualifying === undefined ? undefined : !isDisqualifying, "owns_home_personally"),
    };
  },

  past_home({ noHomeYears: figure }, { profile: { years_without_home: years } }) {
    if (!figure || isFree(figure)) return undefined;
    const truth = against(figure, (limit) => atLeast(years, limit, "years_without_home"));
    return { truth, limit: figure.value, actual: years ?? null, cite: figure };
  },

  assets: ({ totalAssetsMax }, { profile }, raised) =>
    ceiling(raised?.limit ?? totalAssetsMax, profile.total_assets, "total_assets"),

  car({ carValueMax, carCcMax }, { profile }, raised) {
    const value = ceiling(raised?.limit ?? carValueMax, profile.car_value, "car_value");
    const size = carCcMax && ceiling(carCcMax, profile.car_cc ?? (profile.car_value === 0 ? 0 : undefined), "car_cc");
    if (!value || !size) return value ?? (size && { ...size, limit: null, actual: null });
    // Whether there is a car at all is asked before its engine's size.
    const isTooSoon = profile.car_value === undefined && size.truth.status === "unknown";
    return { ...value, truth: isTooSoon ? value.truth : all([value.truth, size.truth]) };
  },
};

function ceiling(figure: Figure, actual: number | undefined, field: Field): Test | undefined {
  if (figure.state === "none") return undefined;
  const truth = against(figure, (limit) => atMost(actual, limit, field));
  return { truth, limit: figure.value, actual: actual ?? null, cite: figure };
}

function isFree({ state }: Figure): boolean {
  return state === "none" || state === "waived";
}

/** An account that is needed only by move-in bars nobody from applying. */
function subscriptionOf({ subscription }: Track, { profile }: Applicant): Condition[] {
  if (!subscription) return [];
  const has = profile.has_subscription ?? (profile.subscription_payments ? true : undefined);
  const truth = subscription.by === "move_in" ? MET : known(has, "has_subscription");
  return [conditionOf("subscription", { truth, limit: null, actual: has ?? null, cite: subscription })];
}

function unlisted(): Condition {
  return conditionOf("other", { truth: unknown(), limit: null, actual: null });
}
