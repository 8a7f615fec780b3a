// Whom the customer is talking about: themselves, a partner, a child or someone else.
import { type Extent, extentsOf, splitClauses } from "../../../pack-kit.ts";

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
/** A boyfriend or a girlfriend is an outsider too, for a customer who applies alone. */
const OUTSIDER = new RegExp(
  String.raw`(?:${RELATIVE.source}|(?:[남여]친|[남여]자\s?친구)(?=.{0,80}(?:혼자|청년으로)))${AS_SUBJECT}`,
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

/** From 부모님은 to where the customer turns to themselves, or else to the end of the clause. */
export function findTalkOfOthers(message: string): Extent[] {
  const stretch = (subject: Extent, mayRunOn: boolean): Extent => {
    const rest = message.slice(subject.end, subject.end + EARSHOT);
    const [own, clause] = [rest.search(SELF), splitClauses(rest)[0]!.end];
    return { start: subject.start, end: subject.end + (own >= 0 && (mayRunOn || own < clause) ? own : clause) };
  };
  return [
    ...extentsOf(OUTSIDER, message).map((subject) => stretch(subject, true)),
    ...extentsOf(ANOTHERS_CAR, message).map((owner) => stretch(owner, false)),
  ];
}

export function withoutOthers(message: string): string {
  const letters = message.split("");
  for (const { start, end } of findTalkOfOthers(message)) letters.fill("", start, end);
  return letters.join("");
}
