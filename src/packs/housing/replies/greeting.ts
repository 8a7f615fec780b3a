// The pack's part of the greeting: the profile read back, and how many notices are open where the customer wants to live.
import { figures, type Pack, type Text } from "../../../pack-kit.ts";
import { boardSource } from "../board.ts";
import { applicantFor } from "../checking/applicant.ts";
import { openNoticesIn } from "../checking/listing.ts";
import { atLeast, atMost, against, all } from "../checking/truth.ts";
import { PROFILE_SLOTS } from "../hearing/slots.ts";
import type { Notice } from "../notice.ts";
import { type Field, type Profile, readProfile, saysWhoTheyAre } from "../profile.ts";
import { type Book, createBook } from "./book.ts";
import * as say from "./phrases.ts";

const READ_BACK: Field[] = ["age", "birth_date", "income", "marital_status", "preferred_region"];

export const greet: Pack["greet"] = async ({ profile: record = {}, read }) => {
  const profile = readProfile(record);
  const region = profile.preferred_region;
  if (!saysWhoTheyAre(profile) && region === undefined) return undefined;

  const board = await read(boardSource);
  const book = createBook();
  const open = openNoticesIn(board, region);
  const entries = READ_BACK.filter((field) => profile[field] !== undefined).map((field) => {
    const { label, show } = PROFILE_SLOTS[`profile.${field}`]!;
    const figure = figures.words(show(profile[field] as never), profile[field]);
    const value = book.place({ id: `housing.${field}`, label, ...figure, source: { kind: "profile", field } });
    return say.bullet(
      say.spaced(say.named(label, value), field === "age" && ageGroupOf(book, open, profile, board.today)),
    );
  });

  const where =
    region === undefined
      ? { ko: "", en: "" }
      : { ko: "{{housing.preferred_region}}에서 ", en: " in {{housing.preferred_region}}" };
  const count = open.length > 0 && say.countOf(book, "housing.open", open.length, board.version);
  const offer = count
    ? {
        ko: `현재 ${where.ko}모집 중인 공고가 ${count} 있습니다. 자격 조건을 확인해 드릴까요?`,
        en: `I found ${count} open${where.en}. Shall I check your eligibility?`,
      }
    : { ko: `현재 ${where.ko}모집 중인 공고가 없습니다.`, en: `No notice is open${where.en} right now.` };
  const checkAll = {
    label: { ko: "공고별 자격 확인", en: "Check each notice" },
    tool: "housing_search",
    set: { region: null, name: null, fitting: null },
    isYes: true,
  };
  return {
    text: say.paragraphs(
      say.lines({ ko: "회원님의 프로필을 확인했습니다.", en: "I have read your profile." }, ...entries),
      say.lines(offer, say.sampleNote(open)),
    ),
    facts: book.facts,
    buttons: count ? [...open.slice(0, 2).map(say.checkButton), checkAll] : [say.SEARCH_BUTTON],
  };
};

/** (청년 연령 해당), from the first open track whose age range holds the customer. */
function ageGroupOf(book: Book, notices: Notice[], profile: Profile, today: string): Text | undefined {
  for (const notice of notices) {
    const { age } = applicantFor(notice, profile, today);
    const track = notice.tracks.find(({ track, ageMin, ageMax }) => {
      const fits = all([
        against(ageMin, (min) => atLeast(age, min, "age")),
        against(ageMax, (max) => atMost(age, max, "age")),
      ]);
      return track !== "general" && ageMin.value !== null && fits.status === "met";
    });
    if (!track) continue;
    const name = say.trackNameOf(book, notice, track);
    return { ko: `(${name} 연령 해당)`, en: `(the right age for ${name})` };
  }
  return undefined;
}
