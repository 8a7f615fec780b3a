// What customers state in words alone about what they own and earn: 무주택이고, 차는 없어요.
import { FAMILY } from "./people.ts";
import { has, lacks, regex } from "./possession.ts";
import type { Statement } from "./statements.ts";
import { CAR, CAR_MODEL } from "./topics.ts";

const DWELLING = String.raw`(?:(?:시골|고향|단독|다세대|다가구|연립|상가|전원|농가|소형)\s?)?(?:집(?![주안값중사근에])|주택(?!청약|\s?청약|공사)|아파트|빌라)`;
/** One that is rented, or is the notice's, is nobody's property. */
const NOT_RENTED = String.raw`(?<!(?:전[세셋]|월[세셋]|임대|행복|공공|청년|안심|남의|사는|살던|살고\s?있는|이사\s?갈|(?<![가-힣\d]|\d )살)\s?)`;
export const HOME = String.raw`(?:(?<![가-힣])|(?<=[고데혼인요내제]))${NOT_RENTED}(?:${DWELLING}|자가(?![용격])|분양권|입주권)`;
const MINE = String.raw`(?:제|내|본인|저의?|나의)\s*(?:명의|소유|이름|앞)`;
/** A few words that neither deny, suppose nor start on something else. */
const FEW_WORDS = String.raw`[은는이가을를도]?\s*(?:(?![^\s]*(?:없|아니|[고요다면]\s)|[안못]\s|${CAR.source}|전세|월세)[^\s.,?!]+\s+){0,3}?`;
const ACQUIRED = String.raw`샀|사\s?[뒀놨]|(?:사\s?[둔논]|사\s?놓은|산)\s?[게거건]|(?:매수|매입|구입|구매|장만|마련|취득)(?:했|한\s?[게거건]|해서)|(?:상속|증여|물려|분양)\s?받(?:았|아서?|은\s?[게거건])`;
const STILL_HELD = "(?!.{0,24}(?:팔았|팔고|팔아|처분|매도|정리|넘[겼기]|넘어[가갔]|포기|지분))";
const AN_AUTO = `(?:${CAR.source})`;
const PLACE_TO_LIVE = "home|house|property|apartment|flat|condo|studio|villa|place(?! to)|real estate";

const OWNER = { owns_home: true, owns_home_personally: true };
const NO_CAR = { car_value: 0, car_cc: undefined };

export const BELONGINGS: Statement[] = [
  {
    pattern: regex(
      String.raw`(?:${FAMILY.source})\s*(?:명의|소유)(?![의로]?\s?${AN_AUTO})[^,.\s]*(?:\s(?:된\s)?${DWELLING})?|(?:${FAMILY.source})(?:께서|[은는이가])?\s*(?:집|아파트|자가|유주택)(?![은는이가도]?\s?(?:없|근처|가까))|\bparents? (?:own|have)s? (?:an?|the) \w+`,
    ),
    unsettles: ["owns_home"],
  },
  {
    pattern: lacks(String.raw`${MINE}(?:의|으?로\s*된|으?로는?)?\s*${DWELLING}`),
    sets: { owns_home: false, owns_home_personally: false },
  },
  {
    pattern: has(String.raw`${MINE}(?:의|으?로\s*된|으?로)?\s*(?:[가-힣\d]+\s+){0,2}?${NOT_RENTED}${DWELLING}`),
    sets: OWNER,
  },
  {
    // 빌라 하나가 제 앞으로 돼 있어요, 고향에 내 명의 단독주택.
    pattern: regex(
      String.raw`${HOME}${FEW_WORDS}${MINE}(?:으?로\s*(?:등기)?\s?(?:[돼되]어?\s*)?있|예요|입니|인데|이?고\s|라서?\s)|${MINE}\s${DWELLING}(?=\s?(?:하나|[한1]\s?채)?\s*(?:[.,]|$|[이가]?\s?맞|이?[에예]요|입니))`,
    ),
    sets: OWNER,
  },
  {
    pattern: regex(
      String.raw`${HOME}(?=(?<verb>${FEW_WORDS}(?:${ACQUIRED}))${STILL_HELD})|(?<=(?:(?:상속|증여|물려|분양)\s?받은|사\s?둔)\s(?:\S+\s)?)${DWELLING}(?=[은는이가도]?\s?(?:하나|[한1]\s?채)?\s?있)|분양권(?=${FEW_WORDS}(?:당첨[됐돼되]|생겼))`,
    ),
    sets: { owns_home: true },
  },
  {
    pattern: regex(
      String.raw`${HOME}${FEW_WORDS}(?:팔[았고아]|처분|매도|상속|증여|물려|샀|매수|구입|분양\s*받|지분)|오피스텔[^,.]{0,8}(?:있|보유|소유|샀)`,
    ),
    unsettles: ["owns_home"],
  },
  // 마음에 드는 집이 있는데.
  {
    pattern: regex(
      String.raw`(?<=(?:드는|싶은|봐\s?둔|보는|찾는|원하는|계약한|구한|얻은|지낼|머물|[잘갈])\s)${DWELLING}`,
    ),
  },
  { pattern: /무[주쥬][택텍댁]|\b(?:not an?|non-?) ?home\s?owner\b/gi, sets: { owns_home: false } },
  { pattern: lacks(`(?:${HOME}|부동산)`, PLACE_TO_LIVE), sets: { owns_home: false } },
  {
    pattern:
      /유주택|(?<![가-힣\d])[1-3일다](?:주택| 주택(?=자))|(?<![가-힣])자가(?=\s*(?:예요|에요|입니|이고|인데|임|거주|에서?\s*[살삽]))|\bhome\s?owner\b/gi,
    sets: { owns_home: true },
  },
  {
    pattern: /(?:원룸|투룸)(?=[을이]?\s?(?:하나|[한1]\s?채)?\s?(?:소유|보유)(?:하고|\s?중))/g,
    sets: { owns_home: true },
  },
  // 남편이 한 채 갖고 있어요: only homes are counted in 채.
  { pattern: has(String.raw`(?<!(?:${DWELLING})\S?\s?)[한두\d]\s?채`), sets: { owns_home: true } },
  { pattern: has(HOME, "home|house|property|apartment|flat|condo|studio|villa"), sets: { owns_home: true } },

  {
    pattern: regex(
      String.raw`뚜벅이|(?<![가-힣])무차량?|(?:${AN_AUTO}|${CAR_MODEL.source})[은는을를도]?\s*(?:[가-힣]+\s+){0,2}?(?:팔았|팔아서|(?:처분|폐차)[했함해])|\bsold (?:my|the|our) car`,
    ),
    sets: NO_CAR,
  },
  { pattern: lacks(String.raw`(?:${AN_AUTO}|(?<![가-힣])차)`, "car|vehicle"), sets: NO_CAR },
  {
    pattern: regex(String.raw`${AN_AUTO}[는를도]?\s*(?:새로\s*)?(?:샀|뽑았|바꿨|바꾸|(?:한\s?대|하나)\s?더)`),
    unsettles: ["car_value", "car_cc"],
  },

  { pattern: lacks("(?:재산|자산)", "assets"), sets: { total_assets: 0 }, isImplied: true },
  { pattern: lacks(String.raw`(?:소득|수입|벌이|버는\s?(?:돈|[게거건]))`, "income"), sets: { income: 0 } },
  { pattern: /무소득/g, sets: { income: 0 } },
  {
    pattern:
      /퇴사|실직|해고|[잘짤]렸|폐업|(?:지금은|이제|요즘은?)\s일을?\s?[안못]|월급[은을]?\s(?:이제\s)?[안못]\s?받|그만\s?[뒀두둔]|백수|무직|이직|승진|휴직|복직|(?:월급|연봉|소득)[이가]?\s*(?:\S+보다\s)?(?:좀\s|조금\s|많이\s)?(?:올랐|올라|줄었|줄어|바뀌)|\b(?:unemployed|lost my job|got a raise)\b/gi,
    unsettles: ["income"],
  },
  { pattern: lacks(String.raw`청약\s?(?:통장|저축)`, "subscription account"), sets: { has_subscription: false } },
  { pattern: has(String.raw`청약\s?(?:통장|저축)`, "subscription account"), sets: { has_subscription: true } },
  { pattern: /주거\s?급여[는를]?\s*(?:안\s*받|받지\s*않)/g, sets: { housing_benefit: false } },
  {
    pattern: /주거\s?급여[를]?\s*(?:받고|받아|받는|수급\s*중|수급자(?:예요|입니|인데|이고))/g,
    sets: { housing_benefit: true },
  },
];
