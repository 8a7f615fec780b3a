// How each profile field is named, asked for and shown.
import { type Slot, slots, type Slots } from "../../../pack-kit.ts";
import type { Field } from "../profile.ts";
import { MARITAL_NAMES } from "../replies/rule-words.ts";
import { MEANS_SLOTS } from "./means-slots.ts";
import { birthDate, childCount, childsAge, householdSize, ownAge, yearsLivedThere } from "./quantities.ts";
import { about } from "./reader.ts";
import { duration, text, yesOrNo } from "./slot-kinds.ts";

const PEOPLE = { ko: "명", en: "" };

const FIELDS: Record<Field, Slot> = {
  age: about(
    "age",
    slots.age({
      label: text("연령", "Age"),
      question: text("만 나이가 어떻게 되시나요?", "How old are you?"),
    }),
    ownAge,
  ),
  birth_date: about(
    "birth",
    slots.date({
      label: text("생년월일", "Date of birth"),
      question: text(
        "기준일의 만 나이를 따져야 해서, 생년월일을 알려 주세요.",
        "Your exact age on the day matters here. What is your date of birth?",
      ),
    }),
    birthDate("own"),
  ),
  ...MEANS_SLOTS,
  marital_status: slots.choice({
    label: text("혼인 상태", "Marital status"),
    question: text("미혼, 기혼, 예비 신혼부부 중 어디에 해당하시나요?", "Are you unmarried, married or engaged?"),
    choices: Object.entries(MARITAL_NAMES).map(([value, label]) => ({ value, label })),
  }),
  marriage_years: duration(
    "marriage",
    text("혼인 기간", "Years married"),
    text("혼인신고를 하신 지 얼마나 되셨나요? (예: [[3년 6개월]])", "How long ago was your marriage registered?"),
  ),
  children_count: about(
    "children",
    {
      ...slots.count({
        label: text("자녀", "Children"),
        unit: PEOPLE,
        question: text(
          "미성년 자녀는 태아를 포함해 몇 명인가요?",
          "How many minor children do you have, unborn ones included?",
        ),
        suggestions: [0, 1, 2],
      }),
      no: 0,
    },
    childCount,
  ),
  youngest_child_age: about("age", slots.age({ label: text("막내 나이", "Youngest child's age") }), childsAge),
  youngest_child_birth_date: about(
    "birth",
    slots.date({
      label: text("막내 생년월일", "Youngest child's birth"),
      question: text("가장 어린 자녀의 생년월일을 알려 주세요.", "When was your youngest child born?"),
    }),
    birthDate("child"),
  ),
  household_size: about(
    "household",
    slots.count({
      label: text("가구원", "Household size"),
      unit: PEOPLE,
      units: ["명", "인", "식구"],
      plausible: [1, 30],
      question: text("본인을 포함해 가구원은 몇 명인가요?", "How many people are in your household, you included?"),
      suggestions: [1, 2, 3, 4],
    }),
    householdSize,
  ),
  household_head: yesOrNo(
    text("세대주", "Head of household"),
    text("본인이 세대주이신가요?", "Are you the head of your household?"),
  ),
  dual_income: yesOrNo(text("맞벌이", "Dual income"), text("맞벌이이신가요?", "Do both of you earn?")),
  working_years: duration(
    "work",
    text("근로 기간", "Years worked"),
    text("소득이 있는 일을 하신 기간은 모두 몇 년인가요?", "For how many years have you worked in all?"),
  ),
  student: yesOrNo(
    text("대학생", "Student"),
    text("대학에 재학 중이거나 입학, 복학할 예정이신가요?", "Are you at university, or about to enter or return?"),
  ),
  on_behalf_of: slots.text({ label: text("신청하실 분", "Applying") }),
  preferred_region: slots.text({ label: text("희망 지역", "Preferred region") }),
  residence_region: slots.text({
    label: text("거주지", "Lives in"),
    question: text("지금 어느 시·군·구에 살고 계신가요?", "Which city or district do you live in?"),
  }),
  residence_years: duration(
    "residence",
    text("거주 기간", "Years lived there"),
    text("그곳에 계속 사신 지 몇 년 되셨나요?", "For how many years have you lived there?"),
    yearsLivedThere,
  ),
};

export const PROFILE_SLOTS: Slots = Object.fromEntries(
  Object.entries(FIELDS).map(([field, slot]) => [`profile.${field}`, slot]),
);
