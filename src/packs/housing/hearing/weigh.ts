// Keeps only those claims that a message's grammar asserts of the applicant, and asks about the doubtful ones.
import type { Extent, Heard } from "../../../pack-kit.ts";
import type { Field, Profile } from "../profile.ts";
import { changeApplicant, whoApplies } from "./applicant.ts";
import { type Claim, findClaims, findMentions, type Meaning } from "./claims.ts";
import { type Context, doubt, fieldOf, readingOf, slotOf } from "./doubts.ts";
import { FAMILY, findTalk } from "./people.ts";
import { judgeOf, type Standing } from "./standing.ts";

type Words = Extent & Pick<Outcome, "likely">;

interface Outcome extends Meaning {
  /** Fields to ask about, unless the message gives them elsewhere. */
  shakes?: Field[];
  /** The values to offer for it. */
  likely?: unknown[];
}

const NOT_THEIR_OWN: Standing[] = ["supposed", "planned", "family", "theirs"];
const NOT_NOW = /^(?:(?!\s[집차애]|소득|돈)\D)*?(?:지금은|현재는|아직은?|이제는?|이젠)\s?없/;
const NONE_OF: Partial<Record<Field, Profile>> = {
  children_count: { children_count: 0 },
  car_value: { car_value: 0 },
  car_cc: { car_value: 0 },
  owns_home: { owns_home: false },
};
const SET_AGAINST = /지금|현재|이제|\bnow\b|(?:저는|전|나는|난)\s*$/i;

export function weighClaims(heard: Heard, context: Context): Heard {
  const { profile: record = {} } = context.known;
  const talk = findTalk(heard.message);
  const applicant = whoApplies(heard, talk, record);
  const profile = applicant === record.on_behalf_of ? record : {};
  const claims = findClaims(heard, context);
  const standingOf = judgeOf(heard.message, [...claims, ...heard.doubts, ...heard.loose], { talk, applicant });
  const isTheirOwn = ({ start, end, slot = "" }: Extent & { slot?: string }): boolean =>
    !NOT_THEIR_OWN.includes(standingOf({ start, end, isFigure: true, field: fieldOf(slot) }));
  const said = {
    ...heard,
    readings: heard.readings.filter(({ slot }) => !fieldOf(slot)),
    doubts: heard.doubts.filter(isTheirOwn),
    loose: heard.loose.filter(isTheirOwn),
  };

  const [unsettled, shaken] = [new Map<Field, Words>(), new Map<Field, Words>()];
  const ends = new Set(claims.map(({ end }) => end));
  // What is only suggested gives way to what is said outright, so it is weighed last.
  const judged = claims
    .map((claim) => ({ claim, standing: standingOf({ ...claim, field: fieldsOf(claim)[0] ?? claim.unsettles?.[0] }) }))
    .map((each) => ({ ...each, isWeak: each.claim.isImplied === true || each.standing === "tentative" }))
    .sort((a, b) => Number(a.isWeak) - Number(b.isWeak));
  for (const { claim, standing, isWeak } of judged) {
    // A figure may be a what-if on the record. An age or a status is not.
    const yieldsToRecord = !claim.isFigure || claim.sets?.age !== undefined;
    const isKnown = (field: Field): boolean =>
      unsettled.has(field) || !!readingOf(said, field) || (yieldsToRecord && profile[field] !== undefined);
    if (isWeak && fieldsOf(claim).some(isKnown)) continue;
    const continues = [1, 2, 3].some((gap) => ends.has(claim.start - gap));
    const outcome = deniedAfterwards(heard.message, claim, standing) ?? outcomeOf(claim, standing, profile, continues);
    const { sets = {}, unsettles = [], shakes = [], likely } = outcome;
    const extent = { start: claim.start, end: claim.end };
    said.readings.push(...Object.entries(sets).map(([field, value]) => ({ slot: slotOf(field), value, ...extent })));
    for (const field of unsettles) unsettled.set(field, extent);
    for (const field of shakes) shaken.set(field, { ...extent, likely });
  }

  const mentions = findMentions(heard.message, profile).filter(([field, extent]) =>
    ["asserted", "unanchored", "unsettled", "past"].includes(standingOf({ ...extent, field })),
  );
  const open: [Field, Words][] = [
    ...[...shaken, ...mentions].filter(([field]) => !readingOf(said, field)),
    ...[...unsettled].filter(([field, extent]) => !isAnswered(said, field, extent)),
  ];
  const weighed = open.reduce((soFar, [field, words]) => doubt(soFar, field, words, undefined, words.likely), said);
  return changeApplicant(weighed, applicant, record);
}

/** 둘 낳을 생각인데 지금은 없어요: what was only planned, past or supposed is then said not to be there. */
function deniedAfterwards(message: string, claim: Claim, standing: Standing): Outcome | undefined {
  const none = NONE_OF[fieldsOf(claim)[0] ?? (claim.unsettles ?? [])[0]!];
  const following = message.slice(claim.end, claim.end + 32);
  const isOver = ["planned", "past", "supposed"].includes(standing) || (standing === "asserted" && !claim.sets);
  const isDenied = isOver && NOT_NOW.test(following);
  return none && isDenied ? { sets: none } : undefined;
}

/** `continues` says that it comes straight after another claim. */
function outcomeOf(claim: Claim, standing: Standing, profile: Profile, continues: boolean): Outcome {
  const { sets = {}, unsettles = [], isFigure, isImplied } = claim;
  const fields = fieldsOf(claim);
  switch (standing) {
    case "asserted":
      return claim;
    case "unanchored": {
      // It may fill a gap, but only plain words overturn what is known.
      const contradicted = fields.filter(
        (field) => (profile[field] ?? sets[field]) !== (sets[field] ?? profile[field]),
      );
      const likely = isFigure ? contradicted.flatMap((field) => [profile[field], sets[field]]) : [];
      return contradicted.length > 0 ? { unsettles, shakes: contradicted, likely } : claim;
    }
    case "tentative":
      // 만 27 무주택이면 되나요 goes on with a description. 유주택이면 되나요 only asks.
      return isFigure || continues ? claim : { unsettles };
    case "planned":
      // An engagement is a plan, and a household is whoever will move in.
      return sets.marital_status === "pre-newlywed" || (isFigure && sets.household_size) ? claim : { unsettles };
    case "supposed":
      // Those who ask 집 있으면 안 되나요 often have one.
      return { unsettles, shakes: sets.owns_home && claim.stemEnd ? ["owns_home"] : [] };
    case "theirs":
    case "family":
      if (sets.parents_income !== undefined) return claim;
      // To someone engaged, the other person may be the one they will apply with.
      if (profile.marital_status === "pre-newlywed" && isFigure && !sets.age) return { shakes: fields };
      // Only a relative's home can count against the customer, if they are one household.
      return standing === "family" && (sets.owns_home === true || unsettles.includes("owns_home"))
        ? { unsettles: ["owns_home"] }
        : {};
    case "denied": {
      const value = sets[fields[0]!];
      if (fields.length === 1 && typeof value === "boolean") return { sets: { [fields[0]!]: !value } };
      // 기혼 아니에요 is no news of someone who is engaged.
      if (claim.whenDenied && profile.marital_status !== "pre-newlywed") return { sets: claim.whenDenied };
      return { shakes: fields.filter((field) => isFigure || profile[field] === sets[field]) };
    }
    case "foreign":
      return { shakes: fields.filter((field) => profile[field] === undefined) };
    case "past":
    case "unsettled":
      return { unsettles, shakes: isImplied ? [] : fields };
  }
}

/** A plain value given beside the doubtful words answers them. A flat 무주택 does not answer 부모님 집에 살아요. */
function isAnswered(heard: Heard, field: Field, { end }: Extent): boolean {
  const { message } = heard;
  const reading = readingOf(heard, field);
  if (field === "children_count")
    return /태아\s*포함/.test(message) || (!!reading && !/임신|예정|곧|뱃속|pregnant|expecting/i.test(message));
  // Living together, or a marriage not yet registered, casts doubt only on being married.
  if (!reading || field !== "owns_home") return !!reading && reading.value !== "married";
  // 지금은 무주택 and 저는 무주택 settle the customer's own past and a stranger's home, but not a parent's.
  const isSetAgainst = SET_AGAINST.test(message.slice(end, reading.start)) && !FAMILY.test(message.slice(0, end));
  return isSetAgainst || reading.value === true || /세대|분가|독립|따로/.test(message);
}

function fieldsOf({ sets = {} }: Claim): Field[] {
  return Object.keys(sets) as Field[];
}
