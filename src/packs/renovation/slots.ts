import { type Choice, type Slot, type Slots, slots, type Word } from "../../pack-kit.ts";
import { areaSlots } from "./area-slots.ts";
import { OPTIONS, PROCESSES, SITE_RULE_IDS, SITE_RULES, type SiteRule } from "./catalogue.ts";
import { SITE_WORDING } from "./site-wording.ts";

const ROOM_COUNTERS = ["개", "칸", "곳", "개소"];

const choicesOf = (entries: typeof PROCESSES | typeof OPTIONS): Choice[] =>
  Object.entries(entries).map(([value, { name, words }]) => ({ value, label: name, words }));

export const everySiteRule = (state: string): Record<string, string> =>
  Object.fromEntries(SITE_RULE_IDS.map((rule) => [rule, state]));

function siteRule(rule: SiteRule, cues: Word[], words: { ok?: Word[]; restricted?: Word[] } = {}): Slot {
  return slots.flag({
    label: SITE_RULES[rule],
    ...SITE_WORDING[rule],
    cues,
    yes: "ok",
    no: "restricted",
    ifUnknown: "unknown",
    choices: [
      { value: "ok", label: { ko: "문제없음", en: "fine" }, words: words.ok },
      { value: "restricted", label: { ko: "제약 있음", en: "restricted" }, words: words.restricted },
      { value: "unknown", label: { ko: "미확인", en: "unknown" } },
    ],
  });
}

export const renovationSlots: Slots = {
  ...areaSlots,
  housingType: slots.choice({
    label: { ko: "주거 유형", en: "Home" },
    question: {
      ko: "아파트, 빌라, 오피스텔, 단독주택 중 어디인가요?",
      en: "Is it an apartment, a villa, an officetel or a house?",
    },
    typical: "apartment",
    choices: [
      {
        value: "apartment",
        label: { ko: "아파트", en: "Apartment" },
        words: [/아파-?[트드]|아팟/, "주상 복합", "apartment", "apt", "flat", "condo"],
      },
      { value: "villa", label: { ko: "빌라", en: "Villa" }, words: ["빌라", /(?:연립|다세대)\s?(?:주택)?/, "villa"] },
      {
        value: "officetel",
        label: { ko: "오피스텔", en: "Officetel" },
        words: ["오피스텔", "아파텔", "옵텔", "오피", "officetel"],
      },
      {
        value: "house",
        label: { ko: "단독주택", en: "House" },
        words: [
          /(?:단독|전원|다가구)\s?주택|다가구|단독(?!\s?(?:시공|공사|으로))|(?<![\d무유다])주택(?!\s?(?:담보|대출|청약|유형|형태|종류|:))/,
          /(?<!in-|whole[ -]|entire |full |the |my |our )\bhouse\b/,
          "detached",
          "타운 하우스",
          /구옥|농가\s?주택/,
          "한옥",
        ],
      },
    ],
  }),
  roomCount: slots.count({
    label: { ko: "방", en: "Bedrooms" },
    cues: ["방", "침실", "룸", "bedroom", "bed", "room", "br", "bd", "bdr"],
    question: { ko: "방은 몇 개인가요?", en: "How many bedrooms are there?" },
    units: ROOM_COUNTERS,
    suggestions: [1, 2, 3, 4],
    typical: 3,
  }),
  bathroomCount: slots.count({
    label: { ko: "욕실", en: "Bathrooms" },
    cues: ["욕실", "화장실", "변소", "욕", "화", "bathroom", "bath", "washroom", "toilet", "ba"],
    units: ROOM_COUNTERS,
    plausible: [1, 10],
    question: { ko: "욕실은 몇 개인가요?", en: "How many bathrooms are there?" },
    suggestions: [1, 2, 3],
    typical: 2,
  }),
  scope: slots.choice({
    label: { ko: "공사 범위", en: "Scope" },
    question: { ko: "전체 공사인가요, 부분 공사인가요?", en: "Is it the whole home, or part of it?" },
    typical: "full",
    choices: [
      {
        value: "full",
        label: { ko: "전체 공사", en: "Whole home" },
        words: [
          /전체(?!\s?(?:비용|금액|가격|얼마|면적|평수|크기)|[는가]\s?\d|적(?!으로\s?(?:다|싹|수리|고[치칠]|공사|리모|인테|손)|인\s?(?:수리|공사|리모|인테)))\s?(?:공사|수리|리모델링|인테리어)?/,
          /[올풀]\s?(?:[수슈]리|리모델링|인테리어|공사|리모)/,
          /(?:싹|전부|전면|몽땅|통으로|통째로)\s?다?\s?(?:뜯어|고[치칠쳐칩침]|수리|공사|리모델링|인테리어|갈아\s?엎|손\s?[보볼봐])/,
          /(?<![는은을를도]\s?)(?:싹|전부)\s?다?\s?(?:바[꾸꿀꿔]|새로)/,
          /(?<=^|(?:집|아파트|빌라|주택|텔|평|데|남기고|끝까지)[을를]?\s?)(?:다|완전히?)\s?(?:뜯|새로|맡[기길겨]|갈아\s?엎|고[치칠쳐]|뒤집)/,
          /(?<![가-힣])(?:전|모든)\s?(?:공정|공사|항목)/,
          /(?<=나머[지진]는?\s?)(?:전부|모두|싹|다)\s?다?\s?(?=바[꾸꿀꿔꿈]|새로|교체|고[치칠쳐침]|진행|할\s?[거게래]|해\s?[주줘])/,
          "턴키",
          /(?<![가-힣])(?:풀|올|통)(?=으?로(?![가-힣])|이요)/,
          "gut",
          /(?<=(?:빼고|제외하고|말고|외에)는?,?\s?(?:나머지는?\s?|나머진\s?)?)(?:전부|싹|모두|다(?=$|[요.\n]|\s?[할하해고바]))(?!\s?다?\s?(?:빼|제외|안\s|취소|그대로|얼마|하면\s?얼마|해서|가능|[돼되됩]|괜찮))/,
          "full",
          "whole",
          /\b(?:fully|completely|totally|entirely) (?:re[a-z]+|gutted)|\btop to bottom|\btotal (?=re)/,
          "entire",
          "everything",
          "complete",
        ],
      },
      {
        value: "partial",
        label: { ko: "부분 공사", en: "Partial" },
        words: [
          /(?<![이그저대돈]\s?|[는한]\s?(?=부분(?!\s?(?:공사|수리))))부분\s?(?:공사|수리|리모델링|인테리어|시공)?/,
          "일부만",
          "partial",
          "part of",
        ],
      },
    ],
  }),
  "processSelection.selected": slots.list({
    label: { ko: "선택 공정", en: "Chosen work" },
    question: {
      ko: "어떤 공사를 하실 건가요? 도배, 바닥, 욕실, 주방처럼 말씀해 주세요.",
      en: "Which work do you want? For example wallpaper, flooring, bathroom or kitchen.",
    },
    choices: choicesOf(PROCESSES),
    rejects: "processSelection.removed",
    suggestions: [["wallpaper", "flooring"], ["bathroom"], ["kitchen"], ["windows"]],
    typical: ["wallpaper", "flooring"],
  }),
  "processSelection.removed": slots.list({
    label: { ko: "제외 공정", en: "Left out" },
    choices: choicesOf(PROCESSES).map(({ value, label }) => ({ value, label })),
  }),
  options: slots.list({
    label: { ko: "옵션", en: "Options" },
    cues: [
      /(?:추가\s?)?옵[션숀선쎤]/,
      /(?:추가할?|(?:추가로|더|따로)\s?(?:넣을|할|필요한))\s?(?:건|거|것|게|사항)/,
      /아무\s?것도(?=\s?(?:안\s?(?:넣|추가)|추가))/,
      "option",
      "extra",
      "add on",
    ],
    hint: {
      ko: "옵션은 기본 공사에 더해 따로 설치하는 품목입니다. 필요 없으시면 ‘옵션 없음’을 골라 주세요.",
      en: "Options are fittings added to the main work. Choose “No options” if you want none.",
    },
    choices: choicesOf(OPTIONS),
    no: [],
    ifUnknown: [],
    typical: [],
  }),
  siteRules: {
    ...slots.text({
      label: { ko: "현장 조건", en: "Site conditions" },
      cues: [
        /현장\s?(?:조건|변수|상황|여건|사정)?/,
        /(?:나머[지진]|그\s?외|그\s?밖)(?=\S{0,2}\s?(?:조건\S?\s?)?(?:잘\s?)?(?:모르|몰[라겠]|모름|미확인))/,
        "site condition",
        "site",
        "the rest",
      ],
      hint: {
        ko: "현장 조건은 자재를 나르고 작업하는 데 영향을 주는 건물 사정으로, 관리사무소에서 확인하실 수 있습니다.",
        en: "Site conditions are what the building allows for deliveries and work. Its management office can tell you.",
      },
      ifUnknown: everySiteRule("unknown"),
      typical: everySiteRule("unknown"),
    }),
    show: () => ({ ko: "미확인", en: "unknown" }),
  },
  "siteRules.elevator": siteRule(
    "elevator",
    [/[엘에앨][리레][베배]이?[터타]|[엘앨][베배레벤]/, "승강기", /\be\/?v\b|elevat[oe]rs?/, "lift"],
    {
      ok: [/(?<!\d)[1일]층이(?:라서?|어서|니까)\s?(?:엘베|엘리베이터|승강기)[는가]?\s?(?:필요|상관)\s?없/],
      restricted: ["곰방", "walk up", "stairs only", /계단(?:으로|만|뿐|밖에)|걸어서?\s?(?:올라|다녀|다니)/],
    },
  ),
  "siteRules.parking": siteRule("parking", [
    /(?:차량\s?)?주[차챠](?!(?<=\d주차)[라예이인입에째])장?/,
    /(?<![가-힣])(?:차|차량|트럭|화물차|공사\s?차량?)(?=[은는를가도이]?\s?(?:[가-힣]{1,4}\s){0,3}(?:[못안]\s?)?(?:(?<![한두세네\d]\s?)대|[댈댑]|세[우울워]|진입|들어[오올와]))/,
    "양중",
    "사다리차",
    "parking",
    /\bpark\b/,
  ]),
  "siteRules.workHours": siteRule(
    "workHours",
    [/(?:작업|공사)\s?(?:가능\s?)?시간대?/, "관리 규정", /(?:소음\s?)?민원|소음\s?규정/, /work(?:ing)?[ -]hours?/],
    {
      ok: [
        /(?:시간|소음)\s?(?:제한|제약)[은는이도]?\s?(?:(?!있)[가-힣]{1,3}(?<![고서데요])\s){0,2}(?:없|x)/,
        /아무\s?때나|(?:주말|야간|밤)에?도\s?(?:공사|작업)?\s?(?:가능|[돼된됩])/,
        /no (?:time|noise|work(?:ing)?[- ]hours?) (?:limit|restriction)s?/,
      ],
      restricted: [
        /(?:평일|주중|낮|오전|오후)(?:\s?낮|\s?시간)?에?만/,
        /\d{1,2}(?:시|:\d0)?\s?(?:부터|에서|[~-])\s?(?:오후\s?)?\d{1,2}(?:시|:\d0)(?:까지)?|\d{1,2}시\s?(?:까지만|이후|넘[어으]|전에는)/,
        /평일[^.,]{0,16}?(?:시|까지)만/,
        /(?:주말|[토일]요일|공?휴일|야간|저녁)(?:[은엔]|에는?)?\s?(?:공사|작업|소음)?[은는가이를]?\s?(?:하면\s?)?(?:안|불가|금지|못)/,
        /(?:시간|소음)\s?(?:제한|제약)/,
        "weekdays only",
      ],
    },
  ),
  "siteRules.wasteRoute": siteRule("wasteRoute", [
    /(?:폐기물\s?)?(?:반출\s?(?:동선|로)?|동선)/,
    /(?:폐기물|쓰레기)[은는을를]?\s?(?=내[리릴려놓]|버[리릴]|배출|[옮나][기길르를]|빼[낼내]|둘\s?[곳데]|쌓)/,
    /waste (?:route|removal route|access)/,
  ]),
  "siteRules.protection": siteRule("protection", [/(?:공용부\s?|엘[리]?베(?:이터)?\s?)?보양/, "protection"], {
    ok: [
      /보양[은는도]?\s?(?:따로\s?|딱히\s?)?(?:(?:할\s?)?필요[는가]?\s?없|불필요|안\s?(?:해|하|시[키켜])|(?:요구|의무)[가는]?\s?없|하지\s?말|없)/,
      /no protection|(?:n't|never) (?:need|require|ask for) (?:any )?protection/,
    ],
    restricted: [
      /보양[은는도을이만]?\s?(?:꼭\s?)?(?:필요|필수|해야|하[라래면]|깔[라아래]|있|요구)/,
      /(?:floor )?protection (?:is )?(?:required|needed)|(?:needs?|requires?|put up) (?:floor )?protection/,
    ],
  }),
};
