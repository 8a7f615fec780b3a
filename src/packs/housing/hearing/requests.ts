// Which of the four tools a message is for, if any.
import { type Heard, type Listening, splitClauses } from "../../../pack-kit.ts";
import type { Board } from "../board.ts";
import { PLACE_NAMES } from "../places.ts";
import { subjectsOf } from "../subjects.ts";
import { type Figure, figuresOf } from "./figures.ts";
import { findNamings, programmesIn } from "./notice-names.ts";
import { findPlaces } from "./places.ts";
import { THE_RULE } from "./endings.ts";
import { findHeadings } from "./topics.ts";

type Request = "housing_eligibility" | "housing_search" | "housing_compare" | "housing_lookup";
type Context = Listening<object, Board>;

const HOUSING =
  /임대\s?(?:주택|아파트)|(?:공공|청년|신혼(?:부부)?)\s?(?:임대|주택)|(?<![가-힣])임대(?=\s?(?:뭐|있|나온|좀))|공고|청약|(?:넣을|넣어\s?볼|들어갈)\s?만한|입주\s?자격|무주택|(?<![a-z])(?:lh|sh)(?![a-z])|\b(?:housing|public rentals?|notices?(?= (?:in|for|are)))\b/i;
const COMPARE =
  /비교|견[줘주]|차이|(?:공고|둘)들?\s?중에?\s.{0,12}(?:유리|[나낫]|좋)|뭐가\s*(?:달라|다[른르])|(?:어디|어느\s*(?:게|쪽|공고)|뭐)[가이]?\s*(?:더\s*)?(?:나아|낫|나은|좋)|\b(?:compare|versus|vs|difference)\b/i;
const TRACKS = /청년|신혼|고령자|자녀\s?우선|가점|점수|유형|계층/;
const SEARCH =
  /뭐뭐|목록|리스트|현황|검색|추천(?!\s?해\s?(?:준|줬|줘서|주[셔신셨더])|받|으로|하[길더던])|(?:넣을|넣어\s?볼|들어갈|[청원]할)\s?만한\s?(?:[거게데곳]|공고|집)|(?:모집|접수)\s*(?:중인|[하받]는\s*[곳데])|(?:뜬|나온|올라온)\s(?:\S+\s)?(?:공고|임대|주택|행복)|(?:공고|주택|임대|아파트|곳|데|거|건)[은는이가도를들나만]*\s*(?:좀\s*|또\s*|어디\s*|뭐가?\s*|하나\s*|다\s*)*(?:있(?:[나어을는습]|\?|음)|없(?:[나어을]|\?)|찾|보여|나온|나왔|떴|뜬)|(?:어떤|무슨|다른|모든|전체|맞는|가능한|있는)\s*(?:공고|임대|행복\s?주택)|다른\s*(?:데|곳|거|건)|공고\s*(?:좀\s*)?알려|\b(?:find|list|show|search)\b.{0,24}\b(?:notices?|listings|housing)\b|\b(?:any|what|which|other) (?:\w+ ){0,2}(?:notices|listings|openings|housing)\b/i;
const MAY_I =
  /자격|(?:신청|지원|입주|청약)[이은도]?\s*(?:가능|돼|되|됩|할\s*수|해도|대상)|(?:들어갈|넣을|갈)\s*수|(?<!(?:야|어떻게)\s?)(?:될까|되나|되는지|되려나|돼요|됩니[까꺼]|되[남냐겠])|넣어|가망|가능성|승산|대상[자인이에]|해당|붙을|적격|부합|충족|통과|탈락|걸리|받아\s?[주줄줍]|노려|(?:조건|요건|기준)[이에은]?\s?(?:맞|[되돼됩])|\b(?:eligib|qualif|can i|could i)/i;
const WHAT_IS_THE_RULE =
  /(?:기준|조건|요건|제한|한도|상한|커트라인|컷|방[법식])[은는이가]?\s*(?:\S+\s*)?(?:얼마|뭐|어떻|어때|몇|알려|궁금|있)|(?:기준|제한|한도|상한)[은는]?요?\??$|얼마(?:까지|\s*이하)|몇\s*(?:살|세|cc)\s*(?:까지|부터)|(?:있어|없어|필요해)야\s*(?:하|해|되|돼)|필수|(?:이[상하]|미만|까지|넘으면).{0,16}(?:맞[아나죠]|진짜|정말|사실)\S*\?|\bwhat(?:'s| is| are)\b.{0,20}\b(?:limit|rule|cap)/i;
const IN_THE_NOTICE = /공고문|공고(?:에|상)|몇\s?(?:페이지|쪽)|나와\s*있|적혀|써\s*있|\bnotice say/i;
const ASKS =
  /\?|[나가까]요|[은는]요|알려|궁금|뭐|얼마|언제|어떻|어디|어느|방법|절차|서류|일정|\b(?:what|when|how|where|which|is|are)\b/i;
/** A question of fact, as against one of permission. */
const ASKS_A_FACT =
  /언제|얼마|어디|몇|필요[해하한]|(?<!수\s?)(?:있|없)(?:나요|어요\s*\?|습니까|음\s*\?)|\b(?:when|where|how (?:much|many)|is there|are there)\b/i;
const FIRST_PERSON = /(?<![가-힣])(?:저|전|제|나|난|내)[는도가]?\s|저희|\b(?:i|i'?m|my|we)\b/i;
const ABOUT_ME = new RegExp(String.raw`\d|무주택|[미기]혼|${FIRST_PERSON.source}`, "i");
const TELLS = /없(?:어요|고|습니다)\s/;
const A_LIMIT = /^\s?(?:까지|부터|이[상하내]|미만|초과)/;
const DETAILS: Figure["topic"][] = ["age", "birth", "income", "assets", "car", "engine", "marriage", "residence"];
const IS_A_QUESTION = /[나가까]요|\bwhat\b/i;
const LOOKING_FOR = /알아보|찾고|찾는|구하[고는]|\blooking for\b/i;
const UNMISTAKABLE = /^profile\.(?:owns_home|total_assets|marital_status|car_value|car_cc)$/;

/** Enough to outbid a keyword of another pack's, as 아파트 공사 in a message that names a notice. */
const SURE = 5;
const ENOUGH = 2;
const SHORT = 24;
const NOT_THIS_TOOL = -100;

export function relevanceOf(tool: Request): (heard: Heard, context: Context) => number {
  return (heard, context) => {
    const { message } = heard;
    const isOngoing = context.current?.startsWith("housing_") ?? false;
    if ((isOngoing || context.current === undefined) && asksOfAPlace(message, context))
      return tool === "housing_search" ? SURE : NOT_THIS_TOOL;
    const said = [...heard.readings, ...heard.doubts].filter(({ slot }) => slot.startsWith("profile."));
    const saysHousing = HOUSING.test(message) || programmesIn(message).length > 0;
    const namings = findNamings(message, context.table);
    const isNamed = saysHousing || namings.some(({ start, end }) => !isOnlyAPlace(message, start, end) || isOngoing);
    const request = requestOf(heard, context, isNamed);
    // 공덕 alone may be only the neighbourhood, in a message that neither asks nor tells anything of housing.
    const isInPassing = message.length > SHORT && namings.every(({ start, end }) => end - start < 4);
    const isChat = !request && said.length === 0 && !saysHousing && isInPassing;
    if (isNamed && !isChat) return (request ?? pendingRequest(message, context)) === tool ? SURE : NOT_THIS_TOOL;
    if (isOngoing && request && request !== tool) return NOT_THIS_TOOL;
    // The current tool has a head start already, and 돼요? must not outbid another pack's keyword.
    if (isOngoing && request) return tool === context.current ? ENOUGH / 2 : ENOUGH;

    // What is left can only be details about the applicant.
    if (tool !== (isOngoing && context.current !== "housing_lookup" ? context.current : "housing_eligibility"))
      return NOT_THIS_TOOL;
    if (said.length === 0) return isOngoing && heard.readings.length === 0 ? 0 : NOT_THIS_TOOL;
    const isUnmistakable = said.some(
      ({ slot }) =>
        UNMISTAKABLE.test(slot) || (slot === "profile.income" && /소득|월급|연봉|세전|income|salary/i.test(message)),
    );
    // A detail given by name goes on with the check, whatever else the message talks of.
    if (isOngoing)
      return isUnmistakable || findHeadings(message).some(({ topic }) => DETAILS.includes(topic)) ? ENOUGH / 2 : 0;
    const isResumed = "noticeId" in context.known;
    if (isUnmistakable && isResumed) return ENOUGH;
    return context.current === undefined && said.length > 1 && isUnmistakable ? -said.length + 1 : NOT_THIS_TOOL;
  };
}

/** The question is the whole message, unless that only says which notice the last question was about. */
export function hearQuestion(heard: Heard, { known, asked, current }: Listening<{ question: string }, Board>): Heard {
  const { message, readings } = heard;
  const isOnlyAName =
    readings.length > 0 &&
    subjectsOf(message).length === 0 &&
    (asked.includes("noticeId") ||
      (current === "housing_lookup" && message.length - (readings[0]!.end - readings[0]!.start) < 8));
  if (isOnlyAName && known.question !== undefined) return heard;
  return { ...heard, readings: [...readings, { slot: "question", value: message, start: 0, end: message.length }] };
}

function requestOf(
  { message, readings }: Heard,
  { table, current, asked }: Context,
  isNamed: boolean,
): Request | undefined {
  const namings = findNamings(message, table);
  const isAboutOne = namings.some(({ start, end }) => !isOnlyAPlace(message, start, end));
  const hasSubject = subjectsOf(message).length > 0;
  const asksToApply = MAY_I.test(message);
  // 뭐가 좋을까 could be about anything, unless notices are named or were just listed.
  const compares =
    COMPARE.test(message) && (isNamed || current !== "housing_eligibility" || /비교|compare/i.test(message));
  if (namings.length > 1 || (compares && !TRACKS.test(message) && !(isAboutOne && asksToApply)))
    return "housing_compare";

  // Whoever gives their age or their pay wants it judged, whichever of the notice's words they use.
  const givesDetails = figuresOf(message).some(
    ({ topic, lead, tail }) => DETAILS.includes(topic) && !A_LIMIT.test(tail) && !THE_RULE.test(lead),
  );
  const isImpersonal = !FIRST_PERSON.test(message) && !/[있없](?:는데|고|어요\s)|[택혼]인데/.test(message);
  const asksRule =
    hasSubject &&
    isImpersonal &&
    (WHAT_IS_THE_RULE.test(message) || (isAboutOne && !asksToApply && IS_A_QUESTION.test(message)));
  const isPractical = asksOfPracticalities(message);
  if (givesDetails ? isPractical && !asksToApply && ASKS.test(message) : isPractical || asksRule)
    return "housing_lookup";

  const citesNotice = IN_THE_NOTICE.test(message);
  // 아파트가 하나 있습니다 tells of a home, and asks for no list.
  const tellsOfAHome = readings.some(({ slot }) => slot === "profile.owns_home") && !/공고|임대|다른/.test(message);
  const searches = SEARCH.test(message) && (isNamed || /다른|추천|맞는|목록/.test(message));
  if (searches && !citesNotice && !tellsOfAHome && !(isAboutOne && (asksToApply || hasSubject)))
    return "housing_search";

  const isOfTheNotice = !givesDetails && (citesNotice || (isAboutOne && hasSubject && /뭐뭐/.test(message)));
  if (asksToApply && (!isOfTheNotice || ABOUT_ME.test(message))) return "housing_eligibility";
  if (isOfTheNotice || (isAboutOne && !givesDetails && ASKS_A_FACT.test(message) && !ABOUT_ME.test(message)))
    return "housing_lookup";
  if (isNamed && !isAboutOne && LOOKING_FOR.test(message)) return "housing_search";
  if (isAboutOne || asked.includes("profile.residence_region")) return undefined;

  const namesPlace = findPlaces(message).some(({ isHome }) => !isHome);
  return namesPlace && asked.length === 0 && (current === "housing_search" || (isNamed && namings.length === 0))
    ? "housing_search"
    : undefined;
}

/** A paper or a date is what is asked about only in a clause that asks, or in a message that says nothing else. */
function asksOfPracticalities(message: string): boolean {
  const isPractical = (words: string): boolean => subjectsOf(words).some(({ isCriterion }) => !isCriterion);
  if (!isPractical(message)) return false;
  if (!MAY_I.test(message)) return ASKS.test(message) || !(ABOUT_ME.test(message) || TELLS.test(message));
  const last = splitClauses(message).findLast(({ text }) => isPractical(text) || MAY_I.test(text));
  return (!last || isPractical(last.text)) && !/자격|eligib|\d/i.test(last?.text ?? message) && !/\d{2}/.test(message);
}

/** A notice's name alone answers the open question, or repeats the last look-up for that notice. */
function pendingRequest(message: string, { current, asked }: Context): Request {
  if (current === "housing_lookup" && /^.{2,16}[은는]요?\s*\??$|^(?:and|what about)\b/i.test(message)) return current;
  const isWaiting = asked.some((path) => path.startsWith("noticeId"));
  return isWaiting && (current === "housing_compare" || current === "housing_lookup") ? current : "housing_eligibility";
}

/** 양산은?, 그럼 부산 쪽은요? After a look-up, a place that names a notice repeats the question for it instead. */
function asksOfAPlace(message: string, { current, table }: Context): boolean {
  if (current === "housing_lookup" && findNamings(message, table).length > 0) return false;
  const place = /^(?:그럼|그러면|혹시)?\s*([가-힣 ]{2,12}?)\s?(?:쪽|지역)?에?[은는](?:요\??|\?|\s?어때요?\??)$/.exec(
    message,
  )?.[1];
  return place !== undefined && place.split(" ").every((word) => PLACE_NAMES.has(word));
}

function isOnlyAPlace(message: string, start: number, end: number): boolean {
  return findPlaces(message).some((place) => place.start <= start && end <= place.end);
}
