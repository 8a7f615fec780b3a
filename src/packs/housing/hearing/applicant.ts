// Who would apply: the customer, or somebody on whose behalf they ask.
import { type Heard, type Reading, splitClauses } from "../../../pack-kit.ts";
import type { Field, Profile } from "../profile.ts";
import { readingOf, slotOf } from "./doubts.ts";
import { PERSON, SELF_AS_SUBJECT, type Talk } from "./people.ts";

/** 제 동생 and 제가 대신 leave the other person as the one asked about. */
const OF_THEMSELVES =
  /(?<![가-힣])(?:[저나][는도두]|[저전난]\s(?!대신)|[제내]가(?!\s?(?:대신|대리|알아|여쭤|물어|도와|문의))|저희[는도가]|[제내]\s?(?:자격|경우|조건|정보|나이|소득|월급))|\b(?:i'?m (?!ask|writ)|i am (?!ask|writ)|(?:can|could|do|would|am) i|about me)/i;
const IN_THEIR_PLACE = /(?<![^제내][이가]\s)대신|대리로|걔도|\b(?:on behalf of|asking for)\b/i;
const MAY_THEY = /신청|지원|자격|가능|대상|[넣들][을어]|[되돼될됩]|\b(?:appl|eligib|qualif)/i;
/** The other person is a precedent, or a part of the customer's own case. */
const AS_A_CIRCUMSTANCE =
  /붙었|됐[다대]|당첨|떨어졌|들어갔|[다라]던데|모시|부양|같이|함께|상관|영향|문제|걸리|집[이은도]?\s?(?:한\s?채\s?)?있|유주택|\bgot in/i;
const NAMED_OUTRIGHT = new RegExp(
  String.raw`신청(?:할|하실|하는|하시는|자)\s?(?:사람|분|건)?[은는이가]\s(?:\S+\s)?(${PERSON.source}|아들|딸)|(${PERSON.source}|아들|딸)님?[을를]?\s?(?:.{0,20}(?:넣어|신청해|알아봐)\s?(?:드[리릴]|주려)|대신(?!\s?[제내]가\s?(?:신청|넣|들어|입주))|이름으로\s?(?:신청|넣))|\b(?:behalf of|asking for) my (\w+)`,
  "i",
);
const ASKS =
  /(?:자격|신청|지원|대상|가능|넣을|들어갈|들어가실).{0,12}(?:[나까가][요여]|\?|는지|[을실]지|봐\s?[주줘])|\bcan (?:s?he|my \w+) (?:apply|get)/i;
/** An age further on is still theirs if their story has begun: 아들이 취직해서 월 260 받는데 28세예요. */
const TELLS_OF_THEM = /\d|취[직업]|졸업|[제전][대역]/;
const AGES = [slotOf("age"), slotOf("birth_date")];
const KEPT: Field[] = ["preferred_region", "on_behalf_of"];

/** The person whose case the conversation is now about, or `undefined` for the customer. */
export function whoApplies(heard: Heard, talk: Talk[], { on_behalf_of: current }: Profile): string | undefined {
  const { message } = heard;
  const named = NAMED_OUTRIGHT.exec(message)?.slice(1).find(Boolean);
  if (named) return named;
  const others = talk.filter(({ bond }) => bond !== "partner");
  const ages = heard.readings.filter(({ slot }) => AGES.includes(slot));
  const isTheirs = ({ start, sureEnd, end }: Talk, age: Reading): boolean =>
    start <= age.start && age.start < (TELLS_OF_THEM.test(message.slice(start, age.start)) ? end : sureEnd);
  const described = others.find((each) => ages.some((age) => isTheirs(each, age)));
  // The subject of the question itself settles it, whatever the customer says of themselves elsewhere.
  const question = splitClauses(message).find(({ text }) => ASKS.test(text));
  const isAskedOf = described && question && !SELF_AS_SUBJECT.test(message.slice(described.start, question.end));
  const speaksOfSelf = OF_THEMSELVES.test(isAskedOf ? message.slice(0, question.end) : message);
  if (speaksOfSelf) return undefined;
  if (IN_THEIR_PLACE.test(message)) return (described ?? others[0])?.person ?? current;
  return described && MAY_THEY.test(message) && !AS_A_CIRCUMSTANCE.test(message) ? described.person : current;
}

/** One person's record says nothing of another, so a change of applicant clears whatever this message has not given. */
export function changeApplicant(heard: Heard, applicant: string | undefined, profile: Profile): Heard {
  if (applicant === profile.on_behalf_of) return heard;
  const whole = { start: 0, end: heard.message.length };
  const cleared = (Object.keys(profile) as Field[])
    .filter((field) => !KEPT.includes(field) && !readingOf(heard, field))
    .map((field): Reading => ({ slot: slotOf(field), value: undefined, ...whole }));
  const named = { slot: slotOf("on_behalf_of"), value: applicant, ...whole };
  return { ...heard, readings: [...cleared, named, ...heard.readings] };
}
