// What customers state in words alone about their marriage, children and household: 결혼 예정, 애는 없어요.
import { lacks, MARK_NO, regex } from "./possession.ts";
import type { Statement } from "./statements.ts";

export const A_CHILD = String.raw`(?:자녀|자식|(?:(?<![가-힣])|(?<=[고데혼]))(?:아이|애기|아기|아가|애|2세)들?)`;
/** The copula, at any level of speech and in any dialect. */
const IS = String.raw`(?=\s?(?:이?[고구며]|이?[에예][요여용]|입니|인[데디뎁]|임|이?[요오유여]|이?라|이?지만|[,./]|$))`;
const SOON = String.raw`곧|내년|다음\s?[달주]|담달|(?:올|이번|오는)\s?(?:해|봄|여름|가을|겨울)|연말|\d\s?월|(?:달|개월)\s?[뒤후]`;
const WEDDING = String.raw`(?:결혼식?|예식|혼인\s?신고|(?<![가-힣])식)`;
const SPOUSE = "남편|아내|와이프|집사람|신랑|마누라|안사람|배우자|영감|할멈";
const WORKS = "(?:벌|버[는시]|법니|일[해하합을함]|직장|회사|돈\\s?[벌버])";
const MINORS_AGE = String.raw`(?:만\s?)?(?:\d|1[0-7])\s?(?:살|세|개월)`;
const SIBLING = "아들|딸|[첫둘셋]째|막내|큰|작은";
const COUNTS = ["한|외동", "두", "세"];

export const FAMILY_LIFE: Statement[] = [
  { pattern: /무자녀|딩크|\bchildless\b/gi, sets: { children_count: 0 } },
  { pattern: lacks(A_CHILD, "kids?|child|children"), sets: { children_count: 0 } },
  { pattern: regex(String.raw`${A_CHILD}[은는도]?\s*아직${IS}`), sets: { children_count: 0 } },
  ...COUNTS.map((count, index) => ({
    pattern: regex(
      String.raw`(?<![가-힣\d]|\d )(?:${count})\s?(?:아이|자녀|아들|딸)(?![가-힣]*\s*(?:하나|둘|[한두]\s?[명딸아]|\d\s?명|이상|가구))`,
    ),
    sets: { children_count: index + 1 },
  })),
  {
    pattern: /\b(?:have|with|and) an? (?:[\w-]+ )?(?:son|daughter|kid|child|baby)\b(?! and an?\b| on the way)/gi,
    sets: { children_count: 1 },
    isImplied: true,
  },
  {
    pattern: /[1일]\s?남\s?[1일]\s?녀|남매(?=[를]?\s?(?:키우|둔|두고))|쌍둥이(?=\s?(?:엄마|아빠|맘))/g,
    sets: { children_count: 2 },
    isImplied: true,
  },
  // A child who is named with an age is the only one, unless another is spoken of.
  {
    pattern: regex(
      String.raw`(?<![가-힣])(?:아들|딸)(?<!(?:${SIBLING}).{1,30})(?=[은이]?\s${MINORS_AGE}(?!.{0,30}(?:${SIBLING}|(?<!\d)${MINORS_AGE})))`,
    ),
    sets: { children_count: 1 },
    isImplied: true,
  },
  { pattern: /[첫둘셋넷]째[가를도]?\s?(?:\S+\s)?(?:태어났|낳았|출산했)/g, unsettles: ["children_count"] },
  { pattern: /임신|곧\s?[둘셋]째|출산\s*예정|태아|뱃속|\b(?:pregnant|expecting)\b/gi, unsettles: ["children_count"] },

  {
    pattern:
      /(?:예비\s?)?신혼(?:\s?부부)?\s*(?:으?로(?!(?<=예비\s?신혼\s?(?:부부)?으?로)\s(?:자격\s|신청\s?)?(?:볼게|봐|하려|할게|합니|넣으려|넣을게)|\s?(?:고[쳐치]|바[꿔꾸]|수정|정정|변경|해\s?[주줘]))|자격|유형|계층|전형|특공|공급|희망|매입|이?랑|[과와]|보다|중에|쪽|몫|물량)/g,
  },
  {
    pattern:
      /사실혼|동거|별거\s?(?:중|하|해)|혼인\s?신고[는를만도]?\s*(?:아직\s*)?(?:안|못|전|아직)|이혼\s*(?:소송|준비|예정|하려|조정|절차|숙려)/g,
    unsettles: ["marital_status"],
  },
  {
    pattern: regex(String.raw`파혼|(?:${SPOUSE})(?:이?랑|[과와]|하고)[은는]?\s(?:헤어|갈라)`),
    unsettles: ["marital_status"],
  },
  {
    pattern: regex(
      String.raw`예비\s?(?:신혼(?:\s?부부)?|부부|신[랑부])|예신|예랑|약혼|청첩장[을도]?\s?(?:돌리|찍|나왔)|(?:예식|식)장[을도]?\s?(?:잡|예약)|(?:결혼|혼인\s?신고)\s?할\s?(?:커플|사이)|(?:[결재]혼|예식)(?:식|할|하기로)?[을이]?\s*(?:예정|앞두|앞둔|준비|약속[했한]|했(?<=기로\s?했)|날짜?[을를도]?\s*[잡받])|(?:${SOON})[^,.]{0,12}${WEDDING}[을를]?\s?(?:해요|합니|하는|하거든|할|함|입니|이에요|임|올[려리립릴])|\b(?:engaged|getting married|my fianc[eé]e?|(?:my|our) wedding is)\b`,
    ),
    sets: { marital_status: "pre-newlywed" },
  },
  {
    pattern: regex(
      String.raw`미혼|비혼|싱글(?![침사벙])|솔로|모쏠|독신|총각|노처녀|홀몸|홀아비|과부|(?:장가|시집)[은는도을를]?\s*(?:아직\s*)?[안못]\s*[갔간감가]|(?:결혼|혼인)\s*(?:여부)?\s*:?\s*${MARK_NO}|돌싱|이혼(?:했|하고|함|한(?!\s?적)|해서|\s?후|[남녀])|사별|(?:결혼|혼인)[은는도을]?\s*(?:(?:아직|한\s?번도|평생|여태)\s*)?(?:[안못]\s*(?:[했함한햇]|하고|해서|해\s?[봤본])|하지\s*않|멀었|전${IS}|(?:생각|계획|이력|경험|한\s?적|해\s?본\s?적)[은이도]?\s*(?:전혀\s*|아직\s*)?없)|결혼[은는도]요?\??\s*아직(?!\s*[가-힣]*\s*\d)|배우자[는도가]?\s?없|\b(?:single(?![ -]income)|unmarried|(?:not|never)(?: been)? married|no (?:spouse|wife|husband)|divorced|widow(?:ed|er)?)\b`,
    ),
    sets: { marital_status: "unmarried" },
  },
  {
    pattern: /기혼|유부[남녀]/g,
    sets: { marital_status: "married" },
    whenDenied: { marital_status: "unmarried" },
  },
  {
    pattern: regex(
      String.raw`재혼\s?(?:가정|부부)|혼인\s?신고일|(?<!(?:예비|신혼)\s?)부부${IS}|부부가\s?[된됐]|(?:시집|장가)\s?(?:[온간]\s?지|[왔갔])|(?:결혼|재혼|혼인(?:\s?신고)?)[은는을를도만]?\s*(?:(?:[가-힣\d]+에|먼저|이미|벌써|일찍|막)\s*)?(?:[했햇함]|하였|한\s?지|해서|마[쳤친치]|끝[냈낸]|완료|하고(?!\s*싶)|(?<=[혼고])한(?=\s(?![적번])))|${WEDDING}[을은]?\s*올(?:린\s?지|렸)|(?:결혼|혼인)(?=\s?(?:기간|생활|신고)?[은는이:]?\s*(?:만\s?)?(?:\d+|[일이삼사오육칠팔구십])\s?(?:주?년|개월)(?!\s*(?:뒤|후|이내|안에|이하|까지|만에)))|신혼(?:\s?부부)?(?:${IS}(?![,.]|$)|(?=\s?\d))|\b(?:married|newlyweds?(?! track)|tied the knot)\b`,
    ),
    sets: { marital_status: "married" },
  },
  {
    pattern: regex(
      String.raw`(?<!(?:전|예비|미래|친구|언니|누나|동생|의)\s?)(?:${SPOUSE})(?![가-힣]?\s*(?:될|감|없)|.{0,16}(?:사망|사별|죽|먼저\s?[갔가보떠]|돌아가|세상|떠[나났]|하늘|이혼|헤어|갈라))|\bmy (?:wife|husband)\b|새댁|새신랑|저희\s?부부`,
    ),
    sets: { marital_status: "married" },
    isImplied: true,
  },

  {
    pattern: regex(
      String.raw`외벌이|홑벌이|전업(?!\s?[작투유])(?:\s?주부)?|(?<=(?:저|나|${SPOUSE})[은는이가]?)(?:만|\s?혼자서?)\s*${WORKS}|(?<=(?:저|${SPOUSE})[은는]\s)(?:집에서\s?(?:애|아이|살림|쉬)|살림|(?:가정\s?)?주부|(?:소득|수입|벌이)[이은]?\s?없|일을?\s?안\s?[해하합])|혼자\s?벌어서?(?=.{0,30}(?:기혼|식구|가족|먹여))|\b(?:(?:single|one)[ -]income|(?:only|sole) (?:earner|breadwinner|one working)|only (?:one of us|i) (?:works?|earns?)|(?<=only my \w+ )(?:works|earns)|(?<=(?:wife|husband|spouse) )(?:does ?n'?t|does not|is ?n'?t|is not) work(?:ing)?|stay[ -]at[ -]home)\b`,
    ),
    sets: { dual_income: false },
  },
  {
    pattern: regex(
      String.raw`맞벌이|(?<=(?:${SPOUSE}).{0,30}저|${SPOUSE})도\s*(?:(?:같이|조금|좀|따로|알바로)\s)?${WORKS}|(?:둘|부부)\s?(?:다|모두|이|가\s?같이)\s*${WORKS}|\b(?:dual[ -]income|both (?:of us )?work(?:ing)?)\b`,
    ),
    sets: { dual_income: true },
  },
  {
    pattern:
      /혼자서?\s*(?:살|삽|사는|산다|지[내냅]|거주|자취)|독거|나\s?홀로\s?(?:가구|세대)|(?:등본에|(?:식구|가족|가구원|세대원)[은는이가]?)\s?[저나]\s?(?:혼자|만|뿐|하나)|단독\s?(?:세대|가구)(?!주)|\bliv(?:e|ing) (?:alone|by myself)\b/gi,
    sets: { household_size: 1 },
  },
  { pattern: /세대\s?분리[는를가]?\s*(?:아직\s*)?[안못]/g, sets: { household_head: false } },
  { pattern: /세대\s?분리[는를가]?\s*(?:했|됐|해서|돼\s?있|되어)/g, sets: { household_head: true } },
  { pattern: regex(`세대원${IS}`), sets: { household_head: false } },
  { pattern: regex(String.raw`세대주(?:${IS}|(?=[은는가]?\s*(?:맞|아[니닌님닙녜])))`), sets: { household_head: true } },
  {
    pattern: regex(String.raw`대학생${IS}|학생(?=[은이]?\s*아[니닌님닙녜])|대학교?\s*재학`),
    sets: { student: true },
  },
];
