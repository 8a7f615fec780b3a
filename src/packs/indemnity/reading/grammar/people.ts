// Whose policy, stay or bill a clause tells of. The claimant need not be the customer, who may be asking for a parent.
import { type Extent, extentsOf } from "../../../../pack-kit.ts";

export interface Person extends Extent {
  who: string;
  /** 남편은 and 남편 실비는 set a person against another, as 남편이 need not. */
  isTopic: boolean;
}

export const CUSTOMER = "customer";

const NAMES = {
  [CUSTOMER]: String.raw`(?:저희|우리)(?=는)|(?:저|나|제|내)(?=[는도가예]|\s?[거건꺼껀]|\s(?:실[손비]|보험))|[전난](?=\s)|본인(?=[은이])|\b(?:i|mine|my(?= (?:own|policy|plan|insurance|silbi|bill)))\b`,
  husband: String.raw`남편|신랑|\bhusband`,
  wife: String.raw`아내|와이프|집사람|\bwife`,
  mother: String.raw`시?엄마|시?어머[니님]|장모님|\b(?:mother|mom|mum)`,
  father: String.raw`아빠|시?아버[지님]|장인어른|\b(?:father|dad)`,
  child: String.raw`(?<!다\s)아이|아이(?!가)|애기?|아기|아들|딸(?:아이)?|\b(?:son|daughter|kid|child)\b`,
  other: String.raw`할머니|할아버지|부모님|언니|누나|오빠|형|동생|(?:[여남]자\s?)?친구|[여남]친|동료|지인|[선후]배|사촌|조카|[이고]모|삼촌|손[자녀주]|강아지|고양이|반려[견묘]|\b(?:(?:girl|boy)?friend|coworker|colleague|brother|sister)`,
};
const PERSON = new RegExp(
  String.raw`(?<![가-힣])(?:${Object.entries(NAMES)
    .map(([who, source]) => `(?<${who}>${source})`)
    .join(
      "|",
    )})(?:(?<topic>(?:께서|네)?[은는]|\s?[건껀]|(?:의|['’]s)?\s?(?:실[손비]|보험|[거꺼]|policy|plan))|[이가의도]|께서|예요|(?![가-힣]))`,
  "gi",
);
/** Someone who pays, asks, advises or comes along is not the patient. */
const HELPS =
  /^\s?(?:대신|데리고|모시고|[낸냈]|내[고었는줬주드]|결제|계산|청구|여쭤|문의|알기로|보기엔|추천|소개|paid (?:for|it)|am asking|['’]m asking|think)|^[^.,]{0,16}(?:들어|가입해)\s?[준줬주놓놨]/i;
const PAYS = /^[^가-힣]*(?:[을를]\s)?(?:결제|냈|내[고었]|계산)/;

/** People whom nobody claims for, and places where one reads of them. */
const OUTSIDER =
  /옆\s?(?:집|침대|자리|사람)|이웃|남들|다른\s?(?:사람|분|환자)|병실\s?(?:환자|사람|분)|(?:유튜브|블로그|카페|인터넷|후기|기사|뉴스)(?=\S*\s?보[니면]|에서?는|에[서선].{0,40}봤)(?=.{0,40}원)/g;
/** From a person to the end of what is told of them at second hand. */
const REPORT =
  /^(?!\s?(?:이?랑|[과와]|[이가]?\s?(?:소개|추천)))[^.!?\n]*?(?:[다라](?:던데|는데|더라|길래|고\s?(?:하던데|봤는데|들었는데))|[았었했왔냈]대|있던데)|^(?:['’]s)? [a-z][a-z\d\s,'’-]*?(?=[.!;]|,? but )/i;
const LONGEST_REPORT = 80;

/** Whether the words after a thing say whose it is: 는 남편 거고, 은 저예요. */
export function isGivenAway(after: string): boolean {
  return /^(?:\s?(?:실[손비]|표준형|선택형\S{0,2}?|\d세대))*[은는이가]\s(?:[가-힣]+\s?(?:[거꺼것]|실[손비]|보험)|[저나](?=[고구였예]))|^ (?:is|was) (?:mine|my \w+['’]s)/i.test(
    after,
  );
}

/**
 * The stretches that report another's case for comparison: 옆집은 200만 원 받았다던데. A friend's or a sister's is one
 * only if the customer turns to their own afterwards, since they may be asking on that person's behalf.
 */
export function findComparisons(message: string, people: Person[]): Extent[] {
  const lastOwn = people.findLast(({ who }) => who === CUSTOMER)?.start ?? -1;
  const others = people.filter(({ who, start }) => who === "other" && start < lastOwn);
  const sources = [...others, ...extentsOf(OUTSIDER, message)].sort((a, b) => a.start - b.start);
  return sources.flatMap(({ start, end }) => {
    const report = REPORT.exec(message.slice(end, end + LONGEST_REPORT))?.[0];
    const isTheirsAlone = report && !findPeople(report).some(({ who }) => who === CUSTOMER);
    return isTheirsAlone ? [{ start, end: end + report.length }] : [];
  });
}

export function findPeople(message: string): Person[] {
  const people: Person[] = [];
  for (const { 0: words, index: start, groups } of message.matchAll(PERSON)) {
    const end = start + words.length;
    const who = Object.keys(NAMES).find((name) => groups![name] !== undefined)!;
    const isTopic = groups!.topic !== undefined || /^(?:[전난]|mine)$/i.test(words);
    const after = message.slice(end, end + 40);
    const paysForPatient = !isTopic && people.at(-1)?.isTopic === false && PAYS.test(after);
    if (!HELPS.test(after) && !paysForPatient) people.push({ who, isTopic, start, end });
  }
  return people;
}
