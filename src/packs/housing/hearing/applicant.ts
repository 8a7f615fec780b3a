// Who would apply: the customer, or somebody on whose behalf they ask.
import type { Heard, Reading } from "../../../pack-kit.ts";
import type { Field, Profile } from "../profile.ts";
import { readingOf, slotOf } from "./doubts.ts";
import type { Talk } from "./people.ts";

/** 제 동생 and 제가 대신 leave the other person as the one asked about. */
const OF_THEMSELVES =
  /(?<![가-힣])(?:[저나][는도두]|[저전난]\s(?!대신)|[제내]가(?!\s?(?:대신|대리|알아|여쭤|물어|도와|문의))|저희[는도가]|[제내]\s?(?:자격|경우|조건|정보|나이|소득|월급))|\b(?:i'?m (?!ask|writ)|i am (?!ask|writ)|(?:can|could|do|would|am) i|about me)/i;
const IN_THEIR_PLACE = /대신|대리로|걔[도는]|\b(?:on behalf of|asking for)\b/i;
const MAY_THEY = /신청|지원|자격|가능|대상|[넣들][을어]|[되돼될됩]|\b(?:appl|eligib|qualif)/i;
/** The other person is a precedent, or a part of the customer's own case. */
const AS_A_CIRCUMSTANCE =
  /붙었|됐[다대]|당첨|떨어졌|들어갔|[다라]던데|모시|부양|같이|함께|상관|영향|문제|걸리|집[이은도]?\s?(?:한\s?채\s?)?있|유주택|\bgot in/i;
const KEPT: Field[] = ["preferred_region", "on_behalf_of"];

/** The person whose case the conversation is now about, or `undefined` for the customer. */
export function whoApplies(heard: Heard, talk: Talk[], { on_behalf_of: current }: Profile): string | undefined {
  const { message } = heard;
  if (OF_THEMSELVES.test(message)) return undefined;
  const age = readingOf(heard, "age") ?? readingOf(heard, "birth_date");
  const others = talk.filter(({ bond }) => bond !== "partner");
  const described = others.find(({ start, end }) => age && start <= age.start && age.start < end);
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
