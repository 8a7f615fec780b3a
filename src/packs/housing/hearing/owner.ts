// Whose a word or a figure is, by the subject of its clause and the people around it.
import type { Clause, Extent } from "../../../pack-kit.ts";
import type { Field } from "../profile.ts";
import { CHILD, FAMILY, findOthersCars, OTHERS, PERSON, SELF_AS_SUBJECT, type Talk } from "./people.ts";
import type { Thing } from "./standing.ts";
import { findHeadings } from "./topics.ts";

export type Owner =
  | "applicant"
  | "family"
  | "other"
  /** It follows a description of somebody else, and may or may not be a part of it. */
  | "unclear"
  /** Its clause has a subject that is neither the applicant nor anyone known: 마음은 스무 살. */
  | "unknown";

export interface Cast {
  talk: Talk[];
  /** The person on whose behalf the customer asks. */
  applicant?: string;
}

const EARSHOT = 40;

/** A noun with a subject's particle. A verb that only describes what follows (혼자 사는 29살) ends the same way. */
const SUBJECT =
  /(?<![가-힣\d])([가-힣]+?)(?:만?은|(?<![하되있없사니받버우키타보가오려라다않모르두치기쓰내나주리지시드먹찾맞넘살로에서데])는|(?<![같많없깊굳])이|(?<![다뭔])가)(?<![받넘먹않많좋젊싶작적늦잡낳낡맡남같]은)(?=\s(?!아[니닌]))/g;
/** The applicant, their circumstances, and words of time. */
const OF_ONESELF =
  /^(?:[저제나내만그이둘셋집돈일달건게거것]|우리|저희|이[제젠번]|그[건게거것]|올해|금년|작년|지금|현재|요[즘새]|오늘|평소|보통|사실|실제|원래|일단|진짜|정확히?)$|본인|신청|가구|세대|부부|주택|명의|직[업장]|회사|프로필|정보|상태|여부|조건|스펙|기간|[금총]액|평균|합계|[미기]혼|명세서|계약서/;
/** Told at second hand. */
const HEARSAY =
  /[다라](?:던데|는데|더라|길래|고\s?[하해했합들]|네요|면서)|[대래]요|[대래](?![가-힣])(?<=[됐졌었았했이]대|이래)/;
const TURNS_TO_SELF = new RegExp(String.raw`${SELF_AS_SUBJECT.source}|(?<![가-힣])[제내]\s?(?:자격|경우|조건)`, "i");
/** Whoever drives it, it is the customer's: 아빠가 타는 차가 제 명의예요. */
const IN_MY_NAME = /^[^.,]{0,12}[제내]\s?(?:명의|소유|앞으로)(?![^.,]{0,6}(?:아[니닌님닙]|없))/;
/** 1남 1녀 중 장남: the children are the customer's parents'. */
const AMONG_SIBLINGS = /^.{0,6}(?:중에?서?|[제내]가|저는)\s?(?:막내|[장차][남녀]|[첫둘셋]째|맏)/;
/** 반려견 두 아이, 언니 애 둘: whoever is named ahead of children has them. */
const NOT_THEIR_CHILDREN = new RegExp(
  String.raw`(?:반려[견묘]|강아지|고양이|\s반|학원|어린이집|유치원|${FAMILY.source}|${OTHERS.source})(?:네|의|에서?)?\s(?:(?:${CHILD.source})\S{0,2}\s)?$`,
);
/** A couple shares a home, a car and children, but not these. */
const PERSONAL: (Field | undefined)[] = ["age", "birth_date", "student", "working_years", "has_subscription"];

export function ownersIn(message: string, { talk, applicant }: Cast): (thing: Thing, clause: Clause) => Owner {
  const othersCars = findOthersCars(message);
  return (thing, clause) => {
    const { start, end, field = "" } = thing;
    const holds = (extent: Extent): boolean => extent.start <= start && start < extent.end;
    const lead = message.slice(Math.max(clause.start, start - EARSHOT), start);
    const following = message.slice(end, end + EARSHOT);
    if (field.startsWith("youngest") || (field.startsWith("car_") && IN_MY_NAME.test(following))) return "applicant";
    if (field === "children_count" && (AMONG_SIBLINGS.test(following) || NOT_THEIR_CHILDREN.test(lead))) return "other";
    if (field.startsWith("car_") && othersCars.some(holds)) return "other";

    const about = talk.find(holds);
    if (about) {
      const isShared =
        about.bond === "partner" && !PERSONAL.includes(thing.field) && !isPartnersLack(message, thing, about);
      if (isShared || about.person === applicant) return "applicant";
      return start >= about.sureEnd ? "unclear" : about.bond === "other" ? "other" : "family";
    }
    // The customer who asks for somebody else may still mention their own age.
    if (SELF_AS_SUBJECT.test(lead)) return applicant === undefined ? "applicant" : "other";
    if (applicant !== undefined) return "applicant";

    // 아는 분이 월 390인데 떨어졌대요, 저는요?
    const turn = TURNS_TO_SELF.exec(following);
    const isReported = turn !== null && HEARSAY.test(following.slice(0, turn.index));
    if (!hasUnknownSubject(lead))
      return isReported && HEARSAY.test(message.slice(end, clause.end)) ? "other" : "applicant";
    return isReported ? "other" : "unknown";
  };
}

function hasUnknownSubject(lead: string): boolean {
  const subjects = [...lead.matchAll(SUBJECT)];
  return subjects.some(
    ([word, noun]) => !OF_ONESELF.test(noun!) && findHeadings(word).length === 0 && word.search(PERSON) < 0,
  );
}

/** What a partner has, the household has. What a partner lacks, the customer may still have. */
function isPartnersLack(message: string, { start, stemEnd, field }: Thing, talk: Talk): boolean {
  if (stemEnd === undefined || message.charAt(stemEnd - 1) !== "없" || field === "children_count") return false;
  const [before, after] = [message.slice(Math.max(0, talk.start - 4), start), message.slice(stemEnd, stemEnd + 10)];
  return !/[저나]도|도\s$/.test(before) && !/[저나]도/.test(after);
}
