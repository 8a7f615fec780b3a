// Who a track is for: age, marriage, home, savings account and standing.
import type { Exception, Track } from "../../notice.ts";
import { type Block, cite, findAll, findFirst, type Found, outsideBrackets } from "../layout/block.ts";
import { labelsOf } from "../layout/neighbours.ts";
import { ranksIn } from "./audience.ts";
import { type Printed, settle, stated, unvalued } from "./figures.ts";
import { exception, lowerRank, UNVERIFIABLE } from "./exceptions.ts";
import type { Scope } from "./scopes.ts";
import { isOtherBusiness, settingOf } from "./setting.ts";

type Person = Pick<
  Track,
  "ageMin" | "ageMax" | "maritalStatus" | "marriageYearsMax" | "noHome" | "subscription" | "exceptions"
>;

const AGE_RANGE =
  /(?<![\d.])(\d\d)(?:세이상(?:\([^()]*\))?(?:이고|이면서|이며|에서|부터)?[,~]?|세?[~-]|세부터)만?(\d\d)세(미만)?/;
const OLDEST = /(?:나이|연령)[은는이가]?만?([2-4]\d)세(?:이하|까지|[을를](?:넘|초과하)지)/;
const ADULT =
  /미성년자\(만?(\d\d)세미만\)|성년자?\(만?(\d\d)세이상\)|(\d\d)세이상[의인]?성년|^만(\d\d)세이상이면|(?<!\d)(1\d)세이상[의인]무주택/;
const MARRIED_YEARS =
  /혼인(?:합산|신고일?|한지?|기간|[이가은는]|로?부터|(?:입주자)?(?:모집)?공고일|\([^()]*\)|현재|기준){0,7}(\d{1,2})년(?:\([^()]*\))?(?:이내|이하|[을이](?:넘|지나|경과하)지)|(?<!\d)(\d{1,2})년이내에?혼인(?:신고를?)?(?:한|하였)/;
const OLD_AGE = /(?<!\d)([5-9]\d)세이상(?:\([^()]*\))?[인의]?(?:자|사람|분|고령자|어르신|무주택|으로서|일것|이어야|$)/;
const YOUNG_CHILD = /(?<!\d)(\d)세이하의?(?:미성년)?자녀/;

export function readPerson(scope: Scope): Person {
  // A track with a section of its own is described there; ranks share one description.
  const blocks = scope.rank ? [...scope.shared, ...scope.own] : scope.own;
  const { exceptions: ofAge, ...age } = readAge(scope, blocks);
  const { exceptions: ofMarriage, ...marriage } = readMarriage(scope, blocks);
  const home = findFirst(
    [...blocks, ...scope.shared],
    /무주택(세대구성원|세대주)|(세대원전원이)무주택|무주택자(?!란|')/,
  );
  const account = findFirst(blocks, /입주(?:전|시)까지[^.]{0,10}청약(?:종합)?저축/);
  return {
    ...age,
    ...marriage,
    noHome: home && { of: (home.match[1] ?? home.match[2]) ? "household" : "applicant", ...cite(home) },
    subscription: account && { by: "move_in", ...cite(account) },
    exceptions: [...ofAge, ...ofMarriage, ...relaxedPeriods(scope, blocks)],
  };
}

function readAge({ kind, shared }: Scope, blocks: Block[]): Pick<Person, "ageMin" | "ageMax" | "exceptions"> {
  const none = unvalued("none");
  if (kind === "senior") {
    return {
      ageMin: settle(numbers(findAll(blocks, OLD_AGE))),
      ageMax: none,
      exceptions: [],
    };
  }
  // A couple's section may set an age too, in the sentence that defines them.
  const ofCouple =
    kind === "newlywed" && shared.length > 0 ? blocks.filter(({ dense }) => MARRIED_YEARS.test(dense)) : [];
  const ranges = findAll(kind === "youth" ? blocks : ofCouple, AGE_RANGE);
  if (kind === "youth" || ranges.length > 0) {
    const ends = numbers(ranges, ({ match }) => Number(match[2]) - (match[3] ? 1 : 0));
    const rivals = ends.length > 0 ? numbers(findAll(blocks, OLDEST)) : [];
    return { ageMin: settle(numbers(ranges)), ageMax: settle([...ends, ...rivals]), exceptions: anyAge(blocks) };
  }
  const adult = kind === "general" ? findFirst(blocks, ADULT) : undefined;
  if (!adult) {
    // An age is mentioned, in a way that is not read here.
    const hasRange = kind === "unsorted" || findFirst(blocks, AGE_RANGE);
    const hasLowest =
      hasRange ||
      findFirst(blocks, kind === "general" ? /(?<!미)성년|세이상/ : /미성년자.{0,20}(?:신청할수없|신청불가)/);
    return { ageMin: hasLowest ? settle([]) : none, ageMax: hasRange ? settle([]) : none, exceptions: [] };
  }
  const minors = findFirst(blocks, /미성년자도|미성년세대주/);
  return {
    ageMin: stated({ ...adult, value: Number(adult.match.slice(1).find(Boolean)) }),
    ageMax: none,
    exceptions: minors ? [exception("age", "미성년 세대주", UNVERIFIABLE, minors)] : [],
  };
}

/** Those who count as young whatever their age. */
function anyAge(blocks: Block[]): Exception[] {
  const [years] = numbers(findAll(blocks, /종사한기간(?:이|'이)?총?(\d)년/));
  const beginner = findFirst(blocks, /사회초년생/);
  const listed = (word: string): Found | undefined =>
    findFirst(blocks, new RegExp(`^(?:[①-⑨㉮-㉻•-]|[가-라]\\.)*\\(?${word}(?!계층)`));
  const [student, jobSeeker] = [listed("대학생"), listed("취업준비생")];
  const veteran = findFirst(blocks, /(?:제대군인|복무기간).*\d\d세/);
  return [
    veteran && exception("age", "제대군인", UNVERIFIABLE, veteran),
    beginner &&
      exception(
        "age",
        "사회초년생",
        years ? [{ is: "working_years", max: years.value }] : UNVERIFIABLE,
        years ?? beginner,
      ),
    student && exception("age", "대학생", [{ is: "student" }], student),
    jobSeeker && exception("age", "취업준비생", UNVERIFIABLE, jobSeeker),
  ].filter((one) => one !== undefined);
}

function readMarriage(
  { kind }: Scope,
  blocks: Block[],
): Pick<Person, "maritalStatus" | "marriageYearsMax" | "exceptions"> {
  if (kind !== "newlywed") {
    const single = findFirst(blocks, /혼인중이아[닐닌니]|혼인하지않|미혼/);
    const isYoung = kind === "youth" || kind === "student";
    const isUnread = kind === "worker" || kind === "unsorted";
    const anyone = isYoung || isUnread ? undefined : { oneOf: [], page: null, quote: null, box: null };
    const maritalStatus = single && isYoung ? { oneOf: ["unmarried" as const], ...cite(single) } : anyone;
    return { maritalStatus, marriageYearsMax: unvalued(isUnread ? "uncertain" : "none"), exceptions: [] };
  }
  const years = numbers(findAll(blocks, MARRIED_YEARS));
  const couple = findFirst(blocks, /혼인중인/) ?? years[0];
  const [child] = numbers(findAll(blocks, YOUNG_CHILD));
  const parent = findFirst(blocks, /한부모(?!가족계층)/);
  const newborn = findFirst(blocks, /신생아가구/);
  const withChild = child && [{ is: "young_child" as const, ageMax: child.value }];
  const married = { is: "marital_status" as const, oneOf: ["married" as const] };
  const isOpenToParents = findFirst(blocks, /이거나만?\d세이하|또는만?\d세이하|혼인가구/);
  return {
    maritalStatus: couple && {
      oneOf: findFirst(blocks, /예비\)?신혼/) ? ["married", "pre-newlywed"] : ["married"],
      ...cite(couple),
    },
    marriageYearsMax: settle(years.map(unlessFirstRank)),
    exceptions: [
      withChild && isOpenToParents && exception("marriage", "어린 자녀", [married, ...withChild], child),
      parent &&
        exception(
          "marriage",
          "한부모가족",
          [{ ...married, oneOf: ["unmarried"] }, ...(withChild ?? [{ is: "children", min: 1 }, ...UNVERIFIABLE])],
          child ?? parent,
        ),
      // Routes for parents whose terms are not read here: whoever has a child is told to check.
      (newborn ?? findFirst(blocks, /지원대상한부모|혼인가구/)) &&
        exception("marriage", "자녀가 있는 가구", [{ is: "children", min: 1 }, ...UNVERIFIABLE], newborn),
    ].filter((one) => one !== undefined),
  };
}

function unlessFirstRank(years: Printed): Printed {
  const { before, labels } = settingOf(years);
  const ranks = [before, ...labels].flatMap(ranksIn);
  return ranks.length > 0 && ranks.every((rank) => rank === 1)
    ? { ...years, weakness: "It is printed for the first rank only." }
    : years;
}

/** 5년 이내 (완화조건 7년 이내) */
function relaxedPeriods({ kind }: Scope, blocks: Block[]): Exception[] {
  const relaxed = (topic: string): Printed | undefined => {
    const found = findFirst(blocks, new RegExp(`${topic}[^()]{0,16}\\([^()\\d]{0,4}완화[^()\\d]{0,8}(\\d{1,2})년`));
    return found && { ...found, value: Number(found.match[1]) };
  };
  const [work, marriage] = [kind === "youth" && relaxed("종사한기간"), kind === "newlywed" && relaxed("혼인")];
  return [
    ...(work ? [lowerRank("age", [{ is: "working_years", max: work.value }], work)] : []),
    ...(marriage ? [{ ...lowerRank("marriage", [], marriage), limit: stated(marriage) }] : []),
  ];
}

/** The number that each match captured, leaving out those that a relaxation or military service sets. */
function numbers(found: Found[], read = ({ match }: Found): number => Number(match[1] ?? match[2])): Printed[] {
  const isAside = ({ block, start }: Found): boolean =>
    [outsideBrackets(block.dense.slice(0, start)), ...labelsOf(block.cell).map(({ text }) => text)].some((text) =>
      /완화(?!전)|제대군인|복무/.test(text),
    );
  return found.filter((one) => !isAside(one) && !isOtherBusiness(one)).map((one) => ({ ...one, value: read(one) }));
}
