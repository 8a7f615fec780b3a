// What customers state about themselves in words alone: 무주택이고, 차는 없어요, 결혼 예정.
import type { Field, Profile } from "../profile.ts";
import { CAR_MODEL } from "./amounts.ts";
import { PARTNER } from "./people.ts";
import { has, lacks, MARK_NO, regex } from "./possession.ts";

export interface Statement {
  pattern: RegExp;
  /** With nothing here, the words only look like a statement, and are kept from the patterns below. */
  sets?: Profile;
  /** Fields that it makes out of date without giving their value. */
  unsettles?: Field[];
  /** It only suggests its values, so it gives way to whatever else is known. */
  isImplied?: boolean;
}

const HOME = String.raw`(?:(?<![가-힣])(?:집|주택|자가(?!용)|아파트|빌라|분양권)|(?<=[고데혼인요내제])집)`;
const DWELLING = "(?:집|주택|아파트|빌라)";
const IN_MY_NAME = String.raw`(?:제|내|본인|저의)\s*(?:명의|소유|이름|앞)`;
/** 빌라 하나가 제 앞으로 돼 있어요. A lease is in one's name too, so a rented home is left out. */
const OWNED_DWELLING = String.raw`(?<!(?:전세|월세|임대|행복)\s?)${DWELLING}[은는이가]?\s*(?:(?:하나|[한두\d]\s*채)[가는]?\s*)?${IN_MY_NAME}(?:으?로\s*(?:[돼되]어?\s*)?있|예요|입니|인데|이?고\s)`;
const CAR = String.raw`(?:자동차|자가용|자차|차량|(?<![가-힣\d])차|(?<=[고데혼택요])차)`;
const CHILD = String.raw`(?:자녀|자식|(?<![가-힣])(?:아이|애기|아기|애)들?)`;
const NOT_SINCE_SOLD = "(?!.{0,20}(?:팔|처분|매도|정리))";
const PLACE_TO_LIVE = "home|house|property|apartment|flat|condo|place(?! to)|real estate";
const SOON = String.raw`곧|내년|다음\s?달|올\s?(?:해|봄|여름|가을|겨울)|\d\s?월|(?:달|개월)\s?[뒤후]`;

/** In order: words that an earlier pattern took are not offered to a later one. */
export const STATEMENTS: Statement[] = [
  {
    pattern:
      /(?:무주택|미혼|기혼|맞벌이|세대주|대학생)(?:자|인|\s*세대)?\s*(?:요건|기준|조건|여부|기간|만\s*(?:되|돼|가능|신청)|(?:이?란|[이가]\s*뭐))/g,
  },
  {
    pattern:
      /(?:부모님?|어머[니님]|아버[지님]|엄마|아빠|시댁|처가)\s*(?:명의|소유)(?!의?\s?(?:자동)?차)[^,.]{0,14}|(?:부모님?|어머[니님]|아버[지님]|엄마|아빠)(?:께서|[은는이가])?\s*(?:집|아파트|자가|유주택)[^,.]{0,8}|\bparents? (?:own|have)s? an? \w+/gi,
    unsettles: ["owns_home"],
  },
  {
    pattern: lacks(String.raw`${IN_MY_NAME}(?:의|으?로\s*된|으?로는?)?\s*${DWELLING}`),
    sets: { owns_home: false, owns_home_personally: false },
  },
  {
    pattern: has(String.raw`${IN_MY_NAME}(?:의|으?로\s*된|으?로)?\s*(?:작은\s*)?${DWELLING}`),
    sets: { owns_home: true, owns_home_personally: true },
  },
  { pattern: regex(OWNED_DWELLING), sets: { owns_home: true, owns_home_personally: true } },
  { pattern: regex(String.raw`(?:전세|월세|(?<![가-힣\d]|\d )살|사는|이사\s*갈)\s*집`) },
  {
    pattern: regex(
      String.raw`${HOME}[을를]?\s*(?:(?:하나|한\s?채)를?\s*)?(?:[가-힣\d]+에\s*)?(?:샀|(?:매수|매입|구입|구매|장만)했)${NOT_SINCE_SOLD}`,
    ),
    sets: { owns_home: true },
  },
  {
    pattern: regex(
      String.raw`(?:집|주택|아파트|빌라)[을를은는]?\s*(?:[가-힣\d]+에\s*)?(?:팔|처분|매도|상속|증여|물려|샀|매수|구입|분양\s*받)|오피스텔[^,.]{0,8}(?:있|보유|소유)`,
    ),
    unsettles: ["owns_home"],
  },
  { pattern: /무주택|\bnot an? home\s?owner\b/gi, sets: { owns_home: false } },
  { pattern: lacks(`(?:${HOME}|부동산)`, PLACE_TO_LIVE), sets: { owns_home: false } },
  {
    pattern:
      /유주택|(?<![가-힣\d])[1-3일다](?:주택| 주택(?=자))|자가(?=\s*(?:예요|에요|입니|이고|인데|거주|에\s*살))|\bhome\s?owner\b/gi,
    sets: { owns_home: true },
  },
  { pattern: has(HOME, "home|house|property|apartment|flat|condo"), sets: { owns_home: true } },

  {
    pattern: regex(
      String.raw`뚜벅이|무차량?|${CAR}[는를도]?\s*(?:[가-힣]+에\s*)?(?:팔았|팔아서|(?:처분|폐차)[했함해])`,
    ),
    sets: { car_value: 0, car_cc: undefined },
  },
  { pattern: lacks(CAR, "car|vehicle"), sets: { car_value: 0, car_cc: undefined } },
  {
    pattern: regex(String.raw`${CAR}[는를도]?\s*(?:새로\s*)?(?:샀|뽑았|바꿨|바꾸)`),
    unsettles: ["car_value", "car_cc"],
  },
  { pattern: /무자녀|딩크/g, sets: { children_count: 0 } },
  { pattern: lacks(CHILD, "kids?|child|children"), sets: { children_count: 0 } },
  {
    pattern: regex(String.raw`${CHILD}[은는]\s*아직(?=이?[요고구]|이에요|입니|임|\s*(?:[,.]|$))`),
    sets: { children_count: 0 },
  },
  ...["한|외동", "두", "세"].map((count, index) => ({
    pattern: regex(
      String.raw`(?<![가-힣\d]|\d )(?:${count})\s?(?:아이|자녀|아들|딸)(?![가-힣]*\s*(?:하나|둘|[한두]\s?[명딸아]|\d\s?명|이상|가구))`,
    ),
    sets: { children_count: index + 1 },
  })),
  { pattern: /임신|출산\s*예정|태아|\b(?:pregnant|expecting)\b/gi, unsettles: ["children_count"] },
  { pattern: lacks("(?:재산|자산)", "assets"), sets: { total_assets: 0 } },
  { pattern: lacks(String.raw`(?:소득|수입|벌이|버는\s?(?:돈|[게거건]))`, "income"), sets: { income: 0 } },
  {
    pattern:
      /퇴사|실직|그만\s?[뒀두둔]|백수|무직|이직|승진|(?:월급|연봉|소득)[이가]?\s*(?:올랐|올라|줄었|줄어|바뀌)|\b(?:unemployed|lost my job)\b/gi,
    unsettles: ["income"],
  },

  {
    pattern: /(?:예비\s?)?신혼(?:\s?부부)?\s*(?:으?로|자격|유형|계층|전형|특공|공급|희망|매입|이?랑|[과와]|보다|중에)/g,
  },
  {
    pattern: /사실혼|동거|별거|혼인\s?신고[는를]?\s*(?:아직\s*)?(?:안|못|전)|이혼\s*(?:소송|준비|예정|하려)/g,
    unsettles: ["marital_status"],
  },
  {
    pattern: regex(
      String.raw`예비\s?(?:신혼(?:\s?부부)?|부부|신[랑부])|예신|예랑|약혼|결혼(?:식|할|하기로)?[을이]?\s*(?:예정|앞두|앞둔|준비|했(?<=기로\s?했)|날짜?[을를도]?\s*[잡받])|(?:${SOON})[^,.]{0,8}(?:결혼(?:해요|합니|하는|할|함|입니|이에요|임)|식\s*올[려리립릴])|\b(?:engaged|getting married)\b`,
    ),
    sets: { marital_status: "pre-newlywed" },
  },
  {
    pattern: regex(
      String.raw`미혼|비혼|싱글|솔로|독신|총각|(?:장가|시집)[은는도]?\s*(?:아직\s*)?[안못]\s*[갔간감]|(?:결혼|혼인)\s*(?:여부)?\s*:?\s*${MARK_NO}|돌싱|이혼(?:했|하고|함|한)|사별|결혼[은는도]?\s*(?:아직\s*)?(?:안\s*[했함한]|못\s*했|하지\s*않|전(?:이[에고라]|이?요|입|임|\s*(?:[,.]|$))|(?:생각|계획|한\s?적|해\s?본\s?적)[은이도]?\s*(?:전혀\s*|아직\s*)?없)|결혼[은는]\s*아직(?!\s*[가-힣]*\s*\d)|\b(?:single(?![ -]income)|unmarried|(?:not|never) married|no (?:spouse|wife|husband)|divorced|widow(?:ed|er)?)\b`,
    ),
    sets: { marital_status: "unmarried" },
  },
  {
    pattern:
      /기혼|유부[남녀]|(?<=(?:맞벌이|외벌이|저희는?|우리는?)\s?)부부(?=예요|에요|입니|인데|이고|고\s)|결혼[은을]?\s*(?:했|함|하였|한\s?지|하고(?!\s*싶))|혼인\s?신고[는를]?\s*(?:[가-힣\d]+에\s*)?(?:했|한\s?지|마쳤)|(?:결혼|(?<![가-힣]))식[을은]?\s*올(?:린\s?지|렸)|(?:결혼|혼인)(?=은?\s*(?:\d+|[일이삼사오육칠팔구십])\s?(?:년|개월)(?!\s*(?:뒤|후|이내|안에)))|신혼(?:\s?부부)?(?=\s*(?:이고|인데|이에요|예요|입니|임|고\s|\d))|\bmarried\b/gi,
    sets: { marital_status: "married" },
  },
  {
    pattern:
      /(?<!(?:전|예비|미래|친구|언니|누나|동생|의)\s?)(?:남편|아내|와이프|집사람)(?![가-힣]?\s*(?:될|없|사망|죽|먼저|돌아가))|\bmy (?:wife|husband)\b|새댁/gi,
    sets: { marital_status: "married" },
    isImplied: true,
  },

  {
    pattern: regex(
      String.raw`외벌이|홑벌이|전업\s?주부|(?:저|나|남편|아내|와이프|신랑)(?:만|\s?혼자)\s*(?:벌|버|일[해하합])|\b(?:single|one)[ -]income\b`,
    ),
    sets: { dual_income: false },
  },
  {
    pattern: /맞벌이|(?:둘|부부)\s?(?:다|모두)\s*(?:직장|회사|일[해하합을]|벌|버는)|\b(?:dual[ -]income|both work)\b/gi,
    sets: { dual_income: true },
  },
  { pattern: /혼자\s*(?:살|삽|사는|지내|거주)|독거|\bliv(?:e|ing) alone\b/gi, sets: { household_size: 1 } },
  { pattern: /세대\s?분리[는를가]?\s*(?:아직\s*)?[안못]/g, sets: { household_head: false } },
  { pattern: /세대\s?분리[는를가]?\s*(?:했|됐|해서|돼\s?있|되어)/g, sets: { household_head: true } },
  { pattern: /세대원(?=이에요|입니|이고|인데)/g, sets: { household_head: false } },
  {
    pattern: /세대주(?=[은는가]?\s*(?:예요|에요|입니|이고|고\s|인데|임|맞|아[니닌님닙녜]))/g,
    sets: { household_head: true },
  },
  { pattern: lacks(String.raw`청약\s?(?:통장|저축)`, "subscription account"), sets: { has_subscription: false } },
  { pattern: has(String.raw`청약\s?(?:통장|저축)`, "subscription account"), sets: { has_subscription: true } },
  {
    pattern: /대학생(?=\s*(?:이에요|입니|이고|인데|임))|학생(?=[은이]?\s*아[니닌님닙녜])|대학교?\s*재학/g,
    sets: { student: true },
  },
  { pattern: /주거\s?급여[는를]?\s*(?:안\s*받|받지\s*않)/g, sets: { housing_benefit: false } },
  {
    pattern: /주거\s?급여[를]?\s*(?:받고|받아|받는|수급\s*중|수급자(?:예요|입니|인데|이고))/g,
    sets: { housing_benefit: true },
  },
];

/** Words that touch on a field. Where no statement or figure explains them, a favourable record is asked about again. */
export const MENTIONS: [RegExp, Field[]][] = [
  [
    regex(
      String.raw`(?<!(?:행복|임대|공공|청년|안심|이|그|어느)\s?)${HOME}(?![가-힣]*\s*(?:얘기|이야기|구하|구해|찾|알아|공고|청약|신청|자격))(?=[은이을도가를\s]|$)|\b(?:bought|inherited|own)\b.{0,16}\b(?:home|house|flat|apartment|place)\b`,
    ),
    ["owns_home"],
  ],
  [
    regex(
      String.raw`${CAR}(?=[은는이을도가를\s]|$)(?!이[가는점])|${CAR_MODEL.source}|굴리|몰고|타고\s*다|\b(?:car|drive|suv)\b`,
    ),
    ["car_value", "car_cc"],
  ],
  [
    regex(String.raw`${CHILD}(?=[은는이을도가를\s]|$)(?!\s*우선)|낳|태어났|\b(?:kids?|child|baby)\b`),
    ["children_count"],
  ],
  [regex(String.raw`결혼|혼인(?!\s*(?:여부|기간))|${PARTNER.source}`), ["marital_status"]],
];
