// The trades and options that an estimate is made of, and what customers call them.
import type { Text, Word } from "../../pack-kit.ts";

interface Entry {
  name: Exclude<Text, string>;
  words: Word[];
}

const entry = (ko: string, en: string, ...words: Word[]): Entry => ({ name: { ko, en }, words });

export const PROCESSES = {
  demolition: entry("철거", "Demolition", "철거", "올철거", "demolition", "demo"),
  windows: entry(
    "창호",
    "Windows",
    "창호",
    /[샷샤새섀샛][시씨신쉬]|샷슈/,
    "이중창",
    "창문",
    "창",
    "창틀",
    /(?<!(?:day|week|month|time)[ -])\bwindows?\b/,
    "sash",
  ),
  bathroom: entry(
    "욕실",
    "Bathroom",
    /(?:욕실|화장실)(?![이가]?\s?딸[린려]|\s?(?:[개갯]수|수[가는를에]))(?:\s?(?:타일|바닥|방수))?/,
    "변소",
    /덧방(?=\s?(?:공사|시공|견적|비용))/,
    "젠다이",
    "변기",
    "세면대",
    "도기",
    "vanity",
    "bathroom",
    "bath",
    "toilet",
  ),
  kitchen: entry(
    "주방",
    "Kitchen",
    /(?:주방|부엌)(?:\s?(?:가구|타일))?/,
    /[싱씽]크대?/,
    "상판",
    /[상하]부장/,
    "키친",
    "countertop",
    "kitchen",
    "sink",
  ),
  wallpaper: entry(
    "도배",
    "Wallpaper",
    "도배",
    "벽지",
    "합지",
    "실크",
    /(?:re)?wallpaper(?:s|ed|ing)?|\bre-?paper(?:ed|ing)?\b/,
  ),
  flooring: entry(
    "바닥",
    "Flooring",
    /(?<!(?:예산|돈|잔고)[이가]\s?)바닥(?!\s?(?:난방|면적)|[나났난])재?/,
    /(?<!난)장판/,
    /(?:강화?|원목)?마루/,
    "데코 타일",
    "flooring",
    "floors",
    /(?<!\d|(?:\dst|\dnd|rd|th|first|second|top|ground|high|low|per|each|which)[ -])\bfloor\b(?! ?(?:\d|area|plan|space|protection))/,
    "hardwood",
    "laminate",
    "vinyl",
  ),
  carpentry: entry("목공", "Carpentry", "목공", "가벽", "목작업", "carpentry", "woodwork"),
  molding: entry("몰딩", "Molding", "몰딩", "걸레받이", "문선", "molding", "moulding", "baseboard", "skirting"),
  electrical: entry(
    "전기·조명",
    "Electrical and lighting",
    /전기(?!차|\s?기사)/,
    "조명",
    /(?<![가-힣])등(?=\s?(?:교체|갈[고아]))|전등|등기구|간접등|센서등|분전[함반]/,
    /형광등|(?<![a-z])led(?![a-z])\s?등?/,
    "매립등",
    "다운라이트",
    "콘센트",
    "배선",
    "스위치",
    "electrical",
    "electric",
    "lighting",
    "light",
    /(?:re)?wiring|rewire/,
    "outlet",
  ),
  film: entry("필름", "Film", /필름(?![이도]?\s?끊)/, "시트지", /[래랩]핑/, "film"),
  painting: entry(
    "도장",
    "Painting",
    /도장(?!을?\s?찍)/,
    /페인트칠?|페인팅/,
    /탄성\s?(?:코트)?/,
    "칠",
    /\b(?:re)?paint(?:ed|ing)?\b/,
  ),
  tile: entry("타일", "Tile", /(?<!스)타일/, "포세린", "줄눈", "메지", "tile", "tiling"),
  doors: entry(
    "문",
    "Doors",
    "문",
    "문짝",
    "문틀",
    "도어",
    /방문(?!\s?(?:견적|상담|예약|실측|일[정자]|날짜|가능|요청|부탁|시[간에]|증|객|전|후|[해했할드]|하(?!고))|[은도]\s?(?:언제|가능))/,
    /(?<!next[ -])\bdoors?\b/,
  ),
  furniture: entry(
    "가구",
    "Built-in furniture",
    /(?<![인다]\s?|\d)가구(?!주)/,
    /붙박이장?/,
    "신발장",
    "furniture",
    "wardrobe",
    "closet",
    /\bbuilt[ -]ins?\b(?! (?:\d|the \d))/,
  ),
  plumbing: entry(
    "설비",
    "Plumbing",
    "설비",
    "배관",
    /수도관|수도(?=는|\s?공사)/,
    "방수",
    /보일러(?!실)/,
    "plumbing",
    "pipe",
    "boiler",
  ),
  structure: entry(
    "확장·구조 변경",
    "Structural work",
    /(?:(?:[베배]란다|발코니)\s?)?확장(?!형|된|한\s?(?:집|아파트))/,
    /(?:[베배]란다|발코니|벽)[을를도]?\s?(?:트[기고는려]|터서|허[물무]|넓[히혀힐])/,
    "구조 변경",
    "구조 공사",
    /구조(?=[는를도]\s?(?:안\s?)?(?:바[꾸꿀꿔]|그대로|건드))/,
    "structural",
    "structure",
    "balcony extension",
    "extension",
  ),
  waste: entry("폐기물", "Waste removal", /폐기물(?:\s?처리)?/, "쓰레기", "waste"),
  cleaning: entry("청소", "Cleaning", /(?:(?:입주|준공)\s?)?청소(?![기년])/, "cleaning", "deep clean"),
};

export const OPTIONS = {
  bathroom_storage: entry(
    "욕실 수납",
    "Bathroom storage",
    /(?:욕실|화장실)에?\s?수납장?|수납(?=\s?옵션)/,
    /(?<!(?:주방|부엌|현관|거실|[베배]란다)에?\s?)수납장/,
    "욕실장",
    "거울장",
    "슬라이드장",
    "bathroom storage",
    "bathroom cabinet",
  ),
  kitchen_pantry: entry("주방 팬트리", "Kitchen pantry", /(?:주방에?\s?)?[팬펜]트리/, "kitchen pantry", "pantry"),
  bathtub: entry("욕조", "Bathtub", /(?:(?:욕실|화장실)에\s?)?욕조/, "bathtub", "bath tub", "tub"),
  bidet: entry("비데", "Bidet", /(?:(?:욕실|화장실)에\s?)?비데/, "bidet"),
  shower_partition: entry(
    "샤워 파티션",
    "Shower partition",
    /(?:샤워\s?)?파티[션숀선]/,
    "샤워 부스",
    "shower partition",
    "partition",
    "shower screen",
    "shower booth",
  ),
  entrance_door: entry(
    "중문",
    "Inner entrance door",
    /(?:3연동\s?)?(?:현관\s?)?중문/,
    "3연동",
    "entrance door",
    "inner door",
    "middle door",
  ),
  door_lock: entry("도어락", "Door lock", /도어\s?[락록]/, "번호키", "door lock", "smart lock", "digital lock"),
  fridge_cabinet: entry("냉장고장", "Fridge cabinet", "냉장고장", "fridge cabinet"),
  dressing_room: entry(
    "드레스룸장",
    "Dressing-room fittings",
    /드레스\s?룸장?(?!이[에고라]|입니|인데|으로\s?[쓰써쓸]|\s?(?:포함|까지)\S*\s?[\d두세네둘셋넷])/,
    "dressing room",
    "walk in closet",
  ),
};

export type ProcessId = keyof typeof PROCESSES;
export type OptionId = keyof typeof OPTIONS;

export const PROCESS_IDS = Object.keys(PROCESSES) as ProcessId[];
export const OPTION_IDS = Object.keys(OPTIONS) as OptionId[];

/** Never part of a whole-home job unless the customer asks for it. */
export const ON_REQUEST: ProcessId[] = ["structure"];

/** The trades that change a home most visibly. */
export const FOCUS: ProcessId[] = ["bathroom", "kitchen", "windows", "flooring", "wallpaper", "structure"];

export const SITE_RULES = {
  elevator: { ko: "엘리베이터", en: "Elevator" },
  parking: { ko: "주차", en: "Parking" },
  workHours: { ko: "작업 시간", en: "Working hours" },
  wasteRoute: { ko: "폐기물 반출", en: "Waste route" },
  protection: { ko: "보양", en: "Site protection" },
};
export type SiteRule = keyof typeof SITE_RULES;
export const SITE_RULE_IDS = Object.keys(SITE_RULES) as SiteRule[];

export function nameOf(id: ProcessId | OptionId): Entry["name"] {
  return (id in PROCESSES ? PROCESSES[id as ProcessId] : OPTIONS[id as OptionId]).name;
}
