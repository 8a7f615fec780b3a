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
  "budget",
  "안방",
  /(?:작은|큰|아이|애들?|옷)\s?방/,
  // A part of the home, or its plot, with an area of its own
  /(?:대지|부지|땅|마당|옥상|창고|[베배]란다|발코니|다락|테라스)(?:\s?면적)?[은는이가만]?(?=\s?(?:한|약|대략)?\s?\d+\s?(?:평|㎡|제곱))/,
  /(?:거실|(?:안|큰|작은)\s?방)[은이만]?(?=\s?(?:한|약|대략)?\s?1?\d(?:\.\d)?\s?평)/,
  "living room",
  "전기세",
  "전기 요금",
  /(?:행복|임대|공공)\s?주택/,
];

/** The table prices whole trades, so neither these things nor a single room's share can be estimated. */
export const UNSUPPORTED: Word[] = [
  /(?:시스템\s?)?에어컨|블라인드|커튼|가전|인덕션|식기\s?세척기|식세기|폴딩\s?도어|터닝\s?도어|현관문|단열|방음|방충망|실링\s?팬|아트\s?월|우물\s?천[장정]|홈\s?바|아일랜드|수전|외벽|지붕|옥상\s?방수|어닝|환풍기|후드/,
  /(?:거실|안방|작은\s?방|아이\s?방|큰\s?방|[베배]란다|현관|천[장정])만/,
  /(?:거실|안방|작은\s?방|아이\s?방|큰\s?방)(?=\s?(?:도배|벽지|바닥|장판|마루|[샷샤]시|창|조명|페인트|필름|몰딩))/,
  /(?:안방|거실|공용)(?=\s?(?:욕실|화장실)(?:만|[은는]\s?(?:빼|제외|안\s|그대로)))/,
  /(?<=(?:타일|도배|바닥|필름|조명|전기)[은는]\s?)(?:욕실|화장실|주방|부엌|방)만/,
  /(?:living|bed) ?room only|(?<=(?:only|just) (?:in )?the )(?:living|bed) ?room/,
  /air ?con(?:ditioner|ditioning)?s?|blinds|curtains|appliances|insulation|soundproofing|folding doors?/,
];

/** What customers tell of themselves and their home, with no bearing on the price. */
export const BACKGROUND: Word[] = [
  // The household
  /가족|식구|부부|남편|신랑|아내|와이프|집사람|부모|[어엄][머마니]|아[버빠]|시[댁어]|친정|[딸애]|아[들이기]|손[주자녀]|혼자|신혼|결혼|임신|출산|강아지|고양이|반려|은퇴|퇴직|직장|맞벌이/,
  // Buying, letting and moving
  /이사|입주|들어[가갈]|잔금|계약|매[매수입물도]|샀|[사산]게|구[입매했]|장만|분양|경매|낙찰|상속|물려|[전월]세|임대|세입자|세\s?[놓를주]|집주인|전\s?주인|부동산|실거주|거주|살[고아다았던]|공실|빈\s?집|비어/,
  // The building
  /구축|신축|준공|연식|년\s?(?:식|차|된|됐|넘)|지[은어]|오래|낡|노후|곰팡이|결로|벌레|외풍|웃풍|냄새|엉망|동의|손을?\s?안\s?[댄대댔]|[남동서북]향|복도식|계단식|판상|타워|단지|\d\s?[층동호]|[탑저고]층|위치|지역|동네|서울|경기|인천|부산|대[구전]|광주|울산|세종|제주|[가-힣][구동시군](?:이에요|예요|입니다|이고|요)/,
  // Time and money
  /일정|날짜|기간|시작|끝내|급[해하합]|빨리|천천히|방학|[담음]\s?[달주]|내년|연[말초]|봄|여름|가을|겨울|\d\s?[월주]|예산|돈|자금|대출|여유|형편|부담|비[싸싼쌉]|[싸세]네|싸게|저렴|가성비|만\s?원|[천억]/,
  // How they come to be asking
  /처음|초보|소개|추천|검색|블로그|유튜브|카페|광고|업체|비교|감[이을도]|막막|걱정|고민|헷갈|착각|잘못|오타|깜빡|실수|확인|물어|찾아|등기|고지서|잠[깐만시]|기다|왔|자재|바가지|품질|꼼꼼|스타일|컨셉|느낌|깔끔|화이트|모던|예[쁘뻐]|이[쁘뻐]/,
  /인테리어|리모델링|수리|고[치쳐칠]|손\s?[보볼봐]|꾸[미며밀]/,
  /\b(?:wife|husband|family|kids?|child|parents?|baby|mov(?:e|ed|ing)|bought|buy|rent|tenant|landlord|lived?|living|built|years?|floor|months?|weeks?|budget|expensive|cheap|korea|seoul|empty|vacant|fancy|mistake|typo|renovat|remodel)/,
];
