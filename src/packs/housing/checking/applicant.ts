import type { Range } from "../../../pack-kit.ts";
import type { Circumstance, Notice } from "../notice.ts";
import { liesWithin } from "../places.ts";
import type { Field, Profile } from "../profile.ts";
import { ageOn, type Birth, birthOf } from "./births.ts";
import { all, atLeast, atMost, known, type Truth, unknown, UNMET, whichever } from "./truth.ts";

/** A profile as one notice sees it: with ages counted on that notice's day. */
export interface Applicant {
  profile: Profile;
  age?: Range;
  /** What to ask for when the age does not settle a limit. */
  ageField: Field;
  youngest?: Birth & { age: Range };
}

export function applicantFor(notice: Notice, profile: Profile, today: string): Applicant {
  const day = notice.judgedOn === "application" ? today : notice.announcementDate;
  const birth = birthOf(profile.birth_date, profile.age, today);
  const youngest = birthOf(profile.youngest_child_birth_date, profile.youngest_child_age, today);
  return {
    profile,
    age: birth && ageOn(birth, day, today),
    ageField: birth ? "birth_date" : "age",
    youngest: youngest && { ...youngest, age: ageOn(youngest, day, today) },
  };
}

export function isIn(circumstances: Circumstance[], applicant: Applicant): Truth {
  return all(circumstances.map((circumstance) => test(circumstance, applicant)));
}

function test(circumstance: Circumstance, applicant: Applicant): Truth {
  const { profile, age, ageField } = applicant;
  switch (circumstance.is) {
    case "marital_status":
      return known(profile.marital_status && circumstance.oneOf.includes(profile.marital_status), "marital_status");
    case "dual_income":
      return profile.marital_status === "unmarried" ? UNMET : known(profile.dual_income, "dual_income");
    case "age":
      return atLeast(age, circumstance.min, ageField);
    case "children":
      return atLeast(profile.children_count, circumstance.min, "children_count");
    case "young_child":
      return ofYoungest(applicant, (child) => atMost(child.age, circumstance.ageMax, "youngest_child_birth_date"));
    case "born_since":
      return ofYoungest(applicant, ({ earliest, latest }) =>
        whichever(
          [known(earliest >= circumstance.date), known(latest >= circumstance.date)],
          "youngest_child_birth_date",
        ),
      );
    case "resident":
      return isResident(circumstance, profile);
    case "payments":
      return atLeast(
        profile.has_subscription === false ? 0 : profile.subscription_payments,
        circumstance.min,
        "subscription_payments",
      );
    case "working_years":
      return atMost(profile.working_years, circumstance.max, "working_years");
    case "student":
    case "housing_benefit":
      return known(profile[circumstance.is], circumstance.is);
    case "unverifiable":
      return unknown();
  }
}

function ofYoungest({ profile, youngest }: Applicant, holds: (child: Birth & { age: Range }) => Truth): Truth {
  if (youngest) return holds(youngest);
  if (profile.children_count === 0) return UNMET;
  return unknown(profile.children_count === undefined ? "children_count" : "youngest_child_birth_date");
}

function isResident({ region, years }: { region: string; years?: number }, profile: Profile): Truth {
  const { residence_region: home, residence_years: lived } = profile;
  const isThere = known(home === undefined ? undefined : liesWithin(home, region), "residence_region");
  if (years === undefined) return isThere;
  const isLongEnough = atLeast(lived, years, "residence_years");
  // A year in 마포구 may follow ten elsewhere in 서울.
  const isWider = home !== undefined && liesWithin(region, home) !== true;
  return all([isThere, isLongEnough.status === "unmet" && isWider ? unknown() : isLongEnough]);
}
