import type { Numeral } from "./numeral.ts";
import type { Site } from "./reading.ts";
import { CURRENCIES, type Unit } from "./units.ts";
import { endsWord, startsWord } from "./word-end.ts";

const setOf = (words: string): Set<string> => new Set(words.split(" "));

/** Korean has two sets of numerals, and each counter takes its own: 세 개 and 삼 층, never 삼 개 or 세 년. */
const NATIVE_COUNTERS = setOf(
  "개 명 사람 분 살 번 번째 차례 달 주 시 시간 칸 곳 군데 식구 가구 세대 채 대 평 배 가지 건 장 통 짝 롤 벌 쌍 세트 박스 마리 자루 척 근 잔 병 권 겹 층 송이 그루 켤레 조각 봉지 상자 그릇 캔 자 루베 헤베 회베",
);
const NATIVE_ONLY = setOf(
  "개 명 사람 살 번 번째 차례 달 시 칸 곳 군데 식구 채 대 가지 건 장 통 짝 벌 쌍 자루 척 잔 병 권 겹 자",
);
/** Nouns that count after a native numeral but are no unit after digits: 세 판, and not 300 알아요. */
const NATIVE_NOUN_COUNTER =
  /^ (?:판|끼|알|부|매|필지|과목|품목|문항|줄(?![은을도]? (?:알|모[르를]|몰|서))|바퀴|뼘|가마|모금|방울|포기|걸음|봉|컵|팩|접시|공기|숟가락|스푼|토막|다발|묶음|포대|곡|정거장|시즌|학기)/;
/** Old measures and the trades' own. After 한 and 네 they are too often other words: 한 폭의 그림, 네 말. */
const TRADE_COUNTER = /^ (?:[폭포단품치되말본마구필섬홉돈냥관리첩정갑줌]|자평|다스|아름)/;
/** The same after a lone 만 or 천: 만 보 걷기. */
const PLACE_NOUN_COUNTER = /^ (?:보|걸음|피스)(?:[를을는은도씩가]|(?![가-힣]))/;
/** Counters that are usually typed against a short numeral without making some other word of it. */
const JOINS_NATIVE = setOf(
  "개 명 살 번 번째 달 시간 칸 곳 군데 식구 채 대 평 배 가지 마리 근 사람 분 장 봉지 상자 박스 그릇 켤레 송이 그루 조각 세트 자루 캔",
);
const JOINS_SINO = setOf("년 년차 개월 월 층 주일 세대 순위 등급 단계");
const JOINS_PLACE = setOf("년 년차 개월 층 평 평대 배 일 회 분 명 개 송이 그루 마리 켤레 박스 세트");
/** What 이 can count. Before any other noun it means "this". */
const COUNTED_BY_I = setOf("년 년차 개월 주일 주 % 회 인 순위 학년 l kg km");
/** A numeral and a counter that spell an everyday word. */
const HOMOGRAPHS = setOf(
  "세대 백두대 한번 한대 한가지 세평 이월 만일 만회 만개 만평 만년 천명 백일 백분 십분 천일 만분 만배 세분 열대 열배 이유로 사유로",
);
/** Numerals of two syllables that are also words. They need a counter, or to be the whole answer. */
const DOUBTFUL = /^(?:.조|[일이오사구팔칠]만|[백천만][일이사구오]|열[한세두네]|석|넉)$/;
const AS_AN_ANSWER = /^(?:입니|이에요|이요|이고| ?정도|쯤| ?나[왔와옴]|$)/;
/** A lone 천 or 백 is cloth or white, unless it is used as an amount: 천에 오십, 백 정도. */
const AS_SHORTHAND = /^[백천](?:에 ?(?:\d|[이삼사오육칠팔구]십)| ?정도|쯤)/;
/** 칠 and 팔 are also verbs, and 천 is cloth: 칠 일이 있다, 팔 가구, 천 조각. */
const AS_A_WORD = /^(?:[칠팔] 일[이은도] (?:있|없|많|생)|팔 가구|천 (?:조각|자루|상자|롤))/;
/** 십여 곳 is ten-odd of anything. */
const AND_MORE = /^[십백천만]여(?: [가-힣]|[개명곳년일평장건종회원])/;
/** 네 사람 불러 주세요 opens with "yes". */
const MAY_FOLLOW_YES = /^ (?:사람|가구|세대|분|주|시|장)(?!입니|이에|이요|예요|요|$)/;
/** What is 만원 is full, not ten thousand won. */
const CROWDED =
  /(?:버스|지하철|전철|[열기]차|객석|[극식]장|식당|엘리베이터|주차장|병실|[강공]연장|경기장)[이가은는도]? (?:늘 |항상 |이미 |벌써 |연일 )?$|(?:승객|관[객중]|인파|사람들|손님들?|환자들?)으?로 $/;
/** Native tens spell nothing else, so any ending may follow them: 서른둘이여, 예순여덟인디. */
const NO_OTHER_WORD = /^(?:서른|마흔|예순|일흔|여든|아흔|(?:스물|쉰)(?=.))(?!.*[한두세네석넉]$)/;
/** Things that people count with no space and no counter: 방셋욕실둘. */
export const COUNTED_NOUN = /(?:방|욕실|화장실|애|아이|자녀|아들|딸|식구|문)[은는이가]?$/;
/** Nouns that end in a numeral's syllable: 공사천만원 is not 사천만 원. */
const NOUN_ENDING = /^(?:[공검주이회]사|타일|[가입]구|트칠)/;

/** Whether a numeral written in Hangul or hanja is a number here, and not a word that is spelled the same. */
export function isSpelledNumber(numeral: Numeral, site: Site, unit: Unit | undefined): boolean {
  if (numeral.text < "가") return numeral.text.length > 1 || unit !== undefined;
  if (unit && !unit.isSpaced && HOMOGRAPHS.has(numeral.text + unit.spelling)) {
    return numeral.text === "한" && /[차딱]$/.test(site.before.trimEnd());
  }
  const after = site.rest.slice(numeral.text.length);
  if (/^세배[를도]? ?(?:드[리려렸]|[하했]|받|돈)/.test(site.rest)) return false;
  if (site.rest.startsWith("만원") && CROWDED.test(site.before)) return false;
  const isNative = numeral.last === "native" && numeral.places.length === 0;
  return (isNative ? isNativeNumber : isSinoNumber)(numeral.text, site.before, after, unit);
}

/** Whether a numeral would be left hanging without a counter. 이, 일, 구, 한 and 사 are words: 사 주면. */
export function needsCounter(text: string, after: string): boolean {
  if (text === "한" || text === "사") return /^ (?:주가|명의)/.test(after) || text + after.slice(0, 3) === "한 주면";
  return /^(?:[삼오육칠팔십두세열쉰]|[가-힣]{2,})$/.test(text);
}

/** Everyday words that open with a digit's syllable: 월세오십이사는. */
const DIGIT_WORD =
  /^(?:일[부반정단시괄]|이[사자상하내번중미전후것거걸]|사[고용무람이실정진업]|오[늘전후래피른르]|구[조축청입매역분경]|삼[성가]|육[아박]|칠[하해]|팔[고아려았])/;

/** Whether tens and a digit stand against a counter that is not listed: 사십팔바이트. */
export function runsIntoNoun(text: string, after: string): boolean {
  const fromDigit = text.slice(-1) + after;
  return /^[가-힣 ]+십[일이삼사오육칠팔구]$/.test(text) && !endsWord(fromDigit) && !DIGIT_WORD.test(fromDigit);
}

function isSinoNumber(text: string, before: string, after: string, unit: Unit | undefined): boolean {
  const syllables = text.replaceAll(" ", "");
  const isMoney = unit !== undefined && CURRENCIES.has(unit.name);
  // 이 조건 and 이 조명 count nothing in trillions.
  if (text.startsWith("조") || (!isMoney && /^. 조$/.test(text))) return false;
  if (!isMoney && DOUBTFUL.test(text.split(" ")[0]!)) {
    // 이만 오천 and 오만 명 are numbers; 천사 만사 and 오만가지 are not.
    if (text.includes(" ")) return /^.[만조] (?:.?[십백천])/.test(text);
    if (unit) return unit.name === "명";
  }
  if (!startsWord(before)) {
    if (/^[십백천만]\d/.test(text)) return false;
    if (NOUN_ENDING.test(before.slice(-1) + text) || /^.[ 점]/.test(text)) return false;
    if (syllables.length === 1) return false;
    return unit ? isMoney || !unit.isSpaced : syllables.length > 2 && endsWord(after);
  }
  if (/^[만천]$/.test(text) && PLACE_NOUN_COUNTER.test(after)) return true;
  if (syllables.length === 1) return unit ? countsOneSyllable(text, unit, after) : standsAlone(text, before, after);
  if (unit && (unit.isClosed || !unit.isSpaced || isMoney)) return true;
  if (DOUBTFUL.test(syllables) || (text.length === 3 && text[1] === " "))
    return !text.endsWith("조") && AS_AN_ANSWER.test(after);
  if (/^[이사]천$/.test(text) && isTown(before, after)) return false;
  if (text === "천만" && /^(?:에|의| ?다행)/.test(after)) return false;
  return endsWord(after) || (syllables.length > 3 && !text.includes(" ")) || runsIntoNoun(text, after);
}

/** 이천 and 사천 are towns after a province, before a verb of place, or as the first word's plain modifier. */
function isTown(before: string, after: string): boolean {
  if (/(?:경기도?|경남|경상남도|고향[은이]?) $/.test(before)) return true;
  if (
    /^(?:에서 (?![\d삼사오])|에 (?:[살사삽있]|(?:[가-힣]+ ){0,2}(?:[갈갔갑왔]|가[요자서는고기]|다녀|놀러|들[러렀르]))|으로 (?:이사|놀러|출장|여행))/.test(
      after,
    )
  )
    return true;
  return (
    before === "" &&
    /^ [가-힣]/.test(after) &&
    !endsWord(after.slice(1)) &&
    !/^ (?:벌|생각|예산|잡|모[았은]|언저리|가까이)/.test(after)
  );
}

/** One syllable with no counter is a number as shorthand, as the whole message, or where it can be no other word. */
function standsAlone(text: string, before: string, after: string): boolean {
  if (AS_SHORTHAND.test(text + after) || AND_MORE.test(text + after)) return true;
  if (before.trim() === "" && /^(?:이?요|입니다)?[.\s]*$/.test(after)) return /[영삼사육칠팔구십백천]/.test(text);
  // After a determiner it is a noun: 이 영은 is "this decree".
  return (
    !/(?<![가-힣])(?:[이그저본]|같은) $/.test(before) &&
    /[영삼육십]/.test(text) &&
    /^(?:입니|이에요|이다|(?:은|으로)(?![가-힣]))/.test(after) &&
    !/[로을를] $/.test(before)
  );
}

function countsOneSyllable(text: string, { name, spelling, isSpaced, isClosed }: Unit, after: string): boolean {
  const isPlace = /[십백천만]/.test(text);
  if (AS_A_WORD.test(text + after)) return false;
  if (/[억조영]/.test(text)) return isSpaced && (name === "원" || name === "%") && isClosed && text !== "조";
  if (isPlace && CURRENCIES.has(name)) return isClosed || !isSpaced;
  if (/^ ?인 ?가[구족]/.test(after)) return true;
  if (!isClosed || (spelling < "가" && name !== "%")) return false;
  if (text === "이" && isSpaced) return COUNTED_BY_I.has(name) && !/^(?:프로|달)/.test(spelling);
  if (isSpaced) return isPlace ? text !== "만" || name === "명" : !NATIVE_ONLY.has(spelling);
  const isMeasure = spelling.length > 1 && !NATIVE_COUNTERS.has(spelling);
  return isMeasure || (isPlace ? JOINS_PLACE : JOINS_SINO).has(spelling);
}

function isNativeNumber(text: string, before: string, after: string, unit: Unit | undefined): boolean {
  const isCounted = unit !== undefined && (NATIVE_COUNTERS.has(unit.spelling) || text.length > 2);
  const isAdnominal = /^[한두세네석넉열쉰]$/.test(text) || DOUBTFUL.test(text);
  const followsNoun = COUNTED_NOUN.test(before);
  if (isCounted && !/^(?:하나|둘|셋|넷)$/.test(text)) {
    if (!startsWord(before)) {
      const mayEndWord = text.length === 1 && !followsNoun;
      return (
        !mayEndWord || (!unit.isSpaced && unit.isClosed && /^[개명살칸달번채식]/.test(unit.spelling) && text !== "열")
      );
    }
    if (text.length > 1) return true;
    if (text === "한" && isVerbOfClause(before, unit)) return false;
    if (text === "네" && before.trim() === "" && MAY_FOLLOW_YES.test(after)) return false;
    return unit.isSpaced
      ? unit.isClosed
      : JOINS_NATIVE.has(unit.spelling) && (unit.isClosed || /^[개명살칸식달번]/.test(unit.spelling));
  }
  // These count whatever noun follows, listed or not: 스무 송이.
  if (/^(?:스무|두어|한두|두세|서너|열[한두])$/.test(text))
    return text !== "두어" && startsWord(before) && /^ [가-힣]/.test(after);
  const counter = (NATIVE_NOUN_COUNTER.exec(after) ?? (/^[한네]$/.test(text) ? null : TRADE_COUNTER.exec(after)))?.[0];
  if (isAdnominal && counter) return startsWord(before) && endsWord(after.slice(counter.length));
  if (isAdnominal || isIdiomOrVerb(text, before, after)) return false;
  if (NO_OTHER_WORD.test(text) && startsWord(before)) return true;
  return followsNoun
    ? endsWord(after) || /^(?:방|욕실|화장실|[에이])/.test(after)
    : startsWord(before) && endsWord(after);
}

/** 신청을 한 사람 is someone who applied. */
function isVerbOfClause(before: string, { spelling }: Unit): boolean {
  return (
    /^(?:사람|분|곳|세대|가구|건|채|주|자)$/.test(spelling) &&
    /(?:[을를게야안못]|기로|신청|계약|가입|공사|결혼) $/.test(before)
  );
}

/** 하나 is also "does it?", 둘 is also "will put", and 둘 다 is "both". */
function isIdiomOrVerb(text: string, before: string, after: string): boolean {
  if (text === "둘")
    return (
      /(?:[겨어해려워춰혀쳐]|(?<![유남여영])아) $/.test(before) ||
      (/[을를에] $/.test(before) && /^ (?![이낳키두데])/.test(after)) ||
      /^ ?(?:다(?![가-힣])|다[요는]|수[ 도는가]|[것걸게]|거[예야에라]|겁니|테[니고]|때|곳|필요|예정|생각|계획|작정|만[한해]|까)/.test(
        after,
      ) ||
      (/^ (?:데[가도는를 ]|자리|공간|장소)/.test(after) && !COUNTED_NOUN.test(before.trimEnd()))
    );
  if (text !== "하나") return false;
  if (/^도(?![가-힣])/.test(after) && /^도 (?:없|안|못|모르|몰)/.test(after)) return true;
  return /^요?\?/.test(after)
    ? !COUNTED_NOUN.test(before.trimEnd())
    : /(?:[야게안못뭘왜]|어찌|무엇을|(?<!아|[변단탁조척풍외])기는?|긴) $/.test(before);
}
