// Whom the customer is talking about: themselves, a partner, a child or someone else.
import { type Clause, type Extent, extentsOf, splitClauses } from "../../../pack-kit.ts";

export const CHILD =
  /(?<![가-힣])(?:아이|애|애기|아기|자녀|아들|딸|첫째|둘째|셋째|막내|쌍둥이)(?![폰디파매초])|\b(?:child|children|kids?|son|daughter|baby|youngest)\b/i;
export const PARTNER =
  /남편|아내|와이프|배우자|신랑|신부|집사람|예랑|남친|여친|[남여]자\s?친구|\b(?:wife|husband|spouse|partner|fianc[eé]e?)\b/i;
/** They may share the customer's household. In 두 아이 아빠 and 애 셋 엄마, the parent is the customer. */
export const FAMILY =
  /(?<!한)부모|어머[니님]|아버[지님]|(?<!(?:아이|애|애기|아기|아들|딸|둥이|하나|[둘셋넷명])의?\s?|(?:키우는|둔)\s)(?:엄마|아빠)|할머니|할아버지|시댁|처가|동생|언니|누나|오빠|(?<![가-힣])형(?=[은이])|[이고장]모|장인어른|\b(?:parents?|mom|mother|dad|father|brother|sister)\b(?! of)/i;
const OTHERS =
  /(?<![남여]자\s?)친구|선배|후배|동기|동료|지인|룸메(?:이트)?|사촌|삼촌|조카|(?<![가-힣])전\s?(?:남편|부인)|집주인|직원|[팀사과부]장|\b(?:friend|roommate|boss|landlord|colleague|ex)\b(?! of)/i;
export const RELATIVE = new RegExp(`${FAMILY.source}|${OTHERS.source}`, "i");

const SELF = /(?<![가-힣])(?:저|전|제|나|난|내|본인)[는도가]?(?![가-힣])|\b(?:i|i'?m|me)\b/i;
const AS_SUBJECT = String.raw`님?(?:께서|[은는이가도](?![가-힣])|(?= (?:is|are|was|were|ha[sd]|have|got|owns?)\b))`;
const TOGETHER = "(?:결혼|예비|신혼|약혼|예신|합[산쳐치]|둘이|같이|함께)";
/** A boyfriend or a girlfriend is an outsider too, unless there is talk of applying together. */
const OUTSIDER = new RegExp(
  String.raw`(?:${RELATIVE.source}|(?:[남여]친|[남여]자\s?친구)(?:(?=.{0,80}(?:혼자|청년으로))|(?<!${TOGETHER}.{0,80})(?!.{0,80}${TOGETHER})))${AS_SUBJECT}`,
  "gi",
);
/** 회사 차, 아빠 차: whoever is named ahead of a car owns it. */
const ANOTHERS_CAR = new RegExp(
  String.raw`(?:회사|법인|${RELATIVE.source})님?\s?(?:명의\s?)?(?:자동)?차량?(?=[은는이가를도]?\s)`,
  "gi",
);
const EARSHOT = 60;
/** Someone named only as company, as absent or as having sent the customer is not the one spoken of. */
const IN_PASSING =
  /^님?(?:께서|[은는이가도])?\s*(?:없|이고|입니|이?랑|하고|[와과]|안\s?계|돌아가|추천|소개|알려|권[해하유]|될\s)/;

/** Whether these words, which lead up to a figure, leave this person as the one spoken of. */
export function leadsTo(person: RegExp, lead: string): boolean {
  const [, ...afterEach] = lead.split(SELF).at(-1)!.split(person);
  return afterEach.some((words) => !IN_PASSING.test(words));
}

/** From 부모님은 to where the customer turns to themselves, or else to the end of what is said of them. */
export function findTalkOfOthers(message: string): Extent[] {
  const after = ({ end }: Extent): string => message.slice(end, end + EARSHOT);
  const people = extentsOf(OUTSIDER, message).map((subject) => {
    const rest = after(subject);
    const [own, next] = splitClauses(rest) as [Clause, Clause?];
    // A description that has begun with a figure goes on: 엄마는 66세고 월 80 받아요.
    const { end } = next && own.link === "and" && /\d\s?[세살]?이?고/.test(own.text) ? next : own;
    return { start: subject.start, end: subject.end + (SELF.exec(rest)?.index ?? end) };
  });
  const cars = extentsOf(ANOTHERS_CAR, message).map((owner) => {
    const rest = after(owner);
    const clauses = splitClauses(rest);
    // Its price may come as an afterthought.
    const { end } = clauses.find(({ text }) => /^\d\S*\s?(?:짜리|cc)/i.test(text)) ?? clauses[0]!;
    return { start: owner.start, end: owner.end + Math.min(SELF.exec(rest)?.index ?? end, end) };
  });
  return [...people, ...cars];
}

export function withoutOthers(message: string): string {
  const letters = message.split("");
  for (const { start, end } of findTalkOfOthers(message)) letters.fill("", start, end);
  return letters.join("");
}
