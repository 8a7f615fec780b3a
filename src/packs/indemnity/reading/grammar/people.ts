// Whose policy, stay or bill a clause tells of. The claimant need not be the customer, who may be asking for a parent.
import type { Extent } from "../../../../pack-kit.ts";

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
  child: String.raw`아이|애기?|아기|아들|딸(?:아이)?|\b(?:son|daughter|kid|child)\b`,
  other: String.raw`할머니|할아버지|부모님|언니|누나|오빠|형|동생|(?:[여남]자\s?)?친구|[여남]친|동료|지인|강아지|고양이|반려[견묘]|\b(?:(?:girl|boy)?friend|coworker|colleague|brother|sister)`,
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
  /^\s?(?:대신|데리고|모시고|[낸냈]|내[고었는줬주드]|결제|계산|청구|여쭤|문의|알기로|보기엔|추천|소개|paid|am asking|['’]m asking|think)|^[^.,]{0,16}(?:들어|가입해)\s?[준줬주놓놨]/i;
const PAYS = /^[^가-힣]*(?:[을를]\s)?(?:결제|냈|내[고었]|계산)/;

/** Whether the words after a thing say whose it is: 는 남편 거고, 은 저예요. */
export function isGivenAway(after: string): boolean {
  return /^(?:\s?실[손비])?[은는이가]\s(?:[가-힣]+\s?(?:[거꺼것]|실[손비]|보험)|[저나](?=[고구였예]))|^ (?:is|was) (?:mine|my \w+['’]s)/i.test(
    after,
  );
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
