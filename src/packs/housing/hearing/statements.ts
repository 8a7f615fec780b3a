// What customers state about themselves in words alone, and the words that only touch on it.
import type { Field, Profile } from "../profile.ts";
import { BELONGINGS, HOME } from "./belongings.ts";
import { A_CHILD, FAMILY_LIFE } from "./family.ts";
import { PARTNER } from "./people.ts";
import { regex } from "./possession.ts";
import { CAR, CAR_MODEL } from "./topics.ts";

export interface Statement {
  pattern: RegExp;
  /** With nothing here, the words only look like a statement, and are kept from the patterns below. */
  sets?: Profile;
  /** What holds if it is denied, where that is more than a yes or no reversed. */
  whenDenied?: Profile;
  /** Fields that it makes out of date without giving their value. */
  unsettles?: Field[];
  /** It only suggests its values, so it gives way to whatever else is known. */
  isImplied?: boolean;
}

/** A home is everybody's topic here, so it bears on ownership only beside a word for that. */
const OWNING = String.raw`명의|소유|보유|등기|[제내]\s?(?:이름|앞)|지분|상속|물려|증여|분양|매매|장만|샀|사\s?[둔뒀놓놨]|산\s?[게거건지]|[한두세\d]\s?채|세\s?[놓놨주줬]|안\s?팔|(?<!게\s)생겼`;
const DRIVING = String.raw`있|[타탑탄몰끌굴]|샀|뽑|생[겼기]|할부|보험|명의|소유|보유|[한두\d]\s?대|가액|배기량|받았`;

/** In order: words that an earlier pattern took are not offered to a later one. */
export const STATEMENTS: Statement[] = [
  {
    pattern:
      /(?:무주택|미혼|기혼|맞벌이|세대주|대학생)(?:자|인|\s*세대)?\s*(?:요건|기준|조건|여부|기간|만\s*(?:[되돼된될됩받뽑]|가능|신청)|(?:이?란|[이가]\s*뭐))/g,
  },
  ...BELONGINGS,
  ...FAMILY_LIFE,
];

/** These speak of a field only once it has been asked about. */
export const REPLIES: Partial<Record<Field, Statement>> = {
  marital_status: {
    pattern:
      /(?<=^|[요고,]\s)(?:아직\s?(?:[안못]\s?[했갔]|이[에요])|[안못]\s?[했갔]|(?:한\s?번\s?)?갔다\s?왔)|혼자(?=예요|에요|입니|요|고\s|임|유)/g,
    sets: { marital_status: "unmarried" },
    isImplied: true,
  },
  // One may rent here and own elsewhere.
  owns_home: { pattern: /^(?:저는?\s|지금\s)?(?:[월전]세|자취|고시원|기숙사)(?=\D{0,8}$)/g, unsettles: ["owns_home"] },
  car_value: {
    pattern: regex(String.raw`^(?:${CAR.source})(?=[는가]?\s?(?:하나\s|한\s?대\s)?있\D{0,4}$)`),
    unsettles: ["car_value"],
  },
};

/** Words that touch on a field. Where no statement or figure explains them, a favourable record is asked about again. */
export const MENTIONS: [RegExp, Field[]][] = [
  [
    regex(
      String.raw`${HOME}(?:(?=[^.?!]{0,24}(?:${OWNING}))|(?<=(?:${OWNING})[^.?!]{0,24}))|재산세|종부세|주담대|주택\s?담보|청약[에이]?\s?당첨|\b(?:bought|inherited|own|mortgage)\b.{0,24}\b(?:home|house|flat|apartment|place|property)\b`,
    ),
    ["owns_home"],
  ],
  [
    regex(
      String.raw`(?:${CAR.source})(?=[^.?!]{0,20}(?:${DRIVING}))|${CAR_MODEL.source}|(?:몰고|끌고)\s*다|\b(?:car|drive|suv)\b`,
    ),
    ["car_value", "car_cc"],
  ],
  [
    regex(String.raw`${A_CHILD}(?=[은는이을도가를\s]|$)(?!\s*우선)|낳|태어났|\b(?:kids?|child|baby)\b`),
    ["children_count"],
  ],
  [
    regex(
      String.raw`(?:결혼|혼인)(?!식|[은도]?\s*(?:여부|기간|하[라면]|생각|자금|정보|언제))|시댁|처가|신혼\s?여행|(?![남여]자?\s?친)(?:${PARTNER.source})`,
    ),
    ["marital_status"],
  ],
];
