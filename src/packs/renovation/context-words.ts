// Words that fill no slot, by what becomes of them.
import type { Word } from "../../pack-kit.ts";

/** What shows that a message is about renovating. */
export const KEYWORDS: Word[] = [
  /인[테태]리[어아]|리모델링|견[적젹]|올\s?수리|집\s?수리|(?<!(?:차|폰|컴퓨터|노트북)\s?)수리비|공사비|시공비|부분\s?수리|도배|장판|[샷샤]시|[싱씽]크대|renovat|remodel|wallpaper/,
  /(?:집|댁|본가|아파트|빌라|오피스텔|주택|[원투]룸|화장실|욕실|주방|부엌|내부)[가-힣]{0,2}\s?(?:\S{1,4}\s){0,2}(?:고[치칠쳐]|수리|공사|손\s?(?:좀\s?)?[보볼봐]|뜯어|꾸[미며밀]|단장|개조)/,
  /(?:이사|입주|구축|매[수매]).{0,12}(?:수리|공사|손\s?[보볼봐]|고[치칠쳐])|리모[댈델]|\b(?:fix(?:ing)? up|redo|refurbish|do up)\b/,
];

export const DECOYS: Word[] = [
  "예산",
  "평당",
  /[평별]점/,
  "budget",
  "안방",
  /(?:작은|큰|아이|애들?|옷)\s?방/,
  // A part of the home, or its plot, with an area of its own
  /(?:대지|부지|땅|텃?밭|정원|마당|옥상|사무실|가게|창고|[베배]란다|발코니|다락|테라스)(?:\s?면적)?[은는이가만]?(?=\s?(?:한|약|대략)?\s?\d+\s?(?:평|㎡|제곱))/,
  /(?:거실|(?:안|큰|작은)\s?방)[은이만]?(?=\s?(?:한|약|대략)?\s?1?\d(?:\.\d)?\s?평)/,
  "living room",
  "전기세",
  "전기 요금",
  /(?:행복|임대|공공)\s?주택/,
];

/** The table prices whole trades, so neither these things nor a single room's share can be estimated. */
export const UNSUPPORTED: Word[] = [
  /(?:시스템\s?)?에어컨|블라인드|커튼|가전|인덕션|식기\s?세척기|식세기|폴딩\s?도어|터닝\s?도어|현관문|단열|방음|방충망|실링\s?팬|아트\s?월|우물\s?천[장정]|홈\s?바|아일랜드|수전|외벽|지붕|옥상\s?방수|어닝|환풍기|후드|인터폰|방범창|온수기|안전\s?(?:손잡이|바)|바닥\s?난방|음식물\s?처리기/,
  /(?:거실|안방|작은\s?방|아이\s?방|큰\s?방|[베배]란다|현관|천[장정])만/,
  /(?:거실|안방|작은\s?방|아이\s?방|큰\s?방)(?=\s?(?:도배|벽지|바닥|장판|마루|[샷샤]시|창|조명|페인트|필름|몰딩))/,
  /(?:안방|거실|공용)(?=\s?(?:욕실|화장실)(?:만|[은는]\s?(?:빼|제외|안\s|그대로)))/,
  /(?<=(?:타일|도배|바닥|필름|조명|전기)[은는]\s?)(?:욕실|화장실|주방|부엌|방)만/,
  /(?:living|bed) ?room only|(?<=(?:only|just) (?:in )?the )(?:living|bed) ?room/,
  /air ?con(?:ditioner|ditioning)?s?|blinds|curtains|appliances|insulation|soundproofing|folding doors?/,
];
