// There is no end to the idioms for a sure price (nailed down, 요지부동), but little that an estimate honestly says of
// one. So that is listed, and any other flat statement about a price, a charge, a mishap or a decision is refused.
import type { SentenceContext } from "../../gate.ts";
import { FIGURE } from "../../placeholders.ts";
import type { Language } from "../../schema/text.ts";
import { ENGLISH, KOREAN } from "../burdens.ts";
import { findNames } from "../names.ts";
import { anyPhrasing, languagesIn, pattern, type Phrasings } from "../patterns.ts";

/** Whether `statement`, from `statementsIn`, has a burden for its topic and says nothing of it that an estimate would. */
export function isBareVerdict(statement: string, { facts, rivals = [] }: SentenceContext): boolean {
  return languagesIn(statement).some((language) => {
    const { lead = "", comment } = TOPIC[language].exec(statement)?.groups ?? {};
    // What is said with a figure is for the numbers gate to judge.
    if (comment === undefined || comment.includes(FIGURE)) return false;
    if (rivals.some((part) => part.length > 1 && comment.includes(part))) return false;
    if (statement.includes(FIGURE) && findNames(comment, facts).length > 0) return false;
    return !SAID_OF_AN_ESTIMATE[language].test(`${lead} ${comment}`);
  });
}

/** The `lead` is what comes before the topic, and the `comment` is what is said of it. */
const TOPIC: Record<Language, RegExp> = {
  ko: pattern`^(?<lead>(?:\S+ ){0,3}?)(?:예상 )?(?:\S+ (?=\uFFFC))?\S*(?:${KOREAN.price}|${KOREAN.charge}|${KOREAN.mishap}|${KOREAN.decision}|견적가|절감액)\)?(?:[은는]|(?<=^이 \S+)[이가]) (?<comment>.*(?:니다|[어아해에예돼워와져려]요))[.!]*$`,
  en: pattern`^(?!(?:prices|costs|fees|charges) )(?<lead>(?:[\w-]+,? ){0,3}?)(?:estimated )?(?:${ENGLISH.price}|${ENGLISH.charge}|${ENGLISH.decision}(?<!home|flat|unit)|\b(?:savings?|money)\b)(?: you see(?: \w+)?| of \uFFFC)? (?<comment>(?:is|are|will|has|have|stays?|remains?)\b.*)[.!]$`,
};

/** A hedge, a denial, a question or advice. A denial is judged with the assurances. */
const HELD_BACK: Phrasings = {
  ko: [
    /수[도가는]? (?:있|없)|[곤기][도]? (?:합|해|쉽|쉬)|편[입이]|경우|보통|대개|대체로|대부분|흔[히하합해]|드[물뭅]|듯|같아요|보[입여]/,
    /아[니닙닌]|않|없(?!이)|(?<![가-힣])안 |못 ?[하합해했]|모[르릅]|몰라|어[렵려]|뿐|아직|무관|가[깝까]/,
    /[는은인될할을일]지|[세까]요|십시오|바랍|좋|셔도 [됩돼되]|중요|안전|권[하합해장]|추천|야 |필요|시면 |시는 (?:게|것이|편이) |원칙|기본|주의|유의/,
  ],
  en: [
    /\b(?:may|might|can|could|should|would|must|needs?|whether|if|unless|until|once|when|what|how|why|not|no|cannot|only|just|merely|yet|still)\b|n['’]t/,
    /\b(?:often|usual|sometimes|typical|general|common|customary|normal|rare|likely|probabl|possibl|tend|worth|wise|sensible|advis|recommend|important|best|good idea|hard to|easy to)/,
  ],
};

/** That the figure is rough, and what it is good for. */
const PROVISIONAL: Phrasings = {
  ko: [
    /예[상측]|추[정산]|참고|대략|어림|잠정|임시|개략|가견적|근사|평균|일반적|범위|구간|폭|최[저소].*최[고대]|샘플|예시|가늠|짐작/,
    /출발|시작|초[기안]|첫|밑그림|큰 (?:그림|틀)|윤곽|길잡이|이정표|나침반|가이드|눈금|잣대|계획|비교|상담|협의|도움|유용|활용|용도|위한|자료|정보/,
  ],
  en: [
    /\b(?:estimat|approximat|rough|ballpark|indicat|provisional|prelimin|tentative|uncertain|non-binding|(?<!non-)negotiable|current|for now|at this|today|begin|initial|early|first|start|draft|sketch|snapshot|guess|forecast|project|average|sample|illustrat|range|band|wide|broad|narrow|spread)/,
    /\b(?:guid|referen|benchmark|baseline|yardstick|anchor|plan|compar|help|useful|handy|meant|intended|idea|sense|picture|inform|budgeting|tool|thought|cushion|buffer|room for)/,
  ],
};

/** How it was worked out, what it takes in, and where it is shown. */
const WORKED_OUT: Phrasings = {
  ko: [
    /계산|산[출정]|책정|집계|합[산한친계쳐]|더[한해했하]|기준|바탕|토대|맞[춘춰]|근거|전제|가정|조건|단가표|입력|알려|말씀|선택|고르|요청|결과|나[온왔]|[잡넣담][았은혔힌겼긴]/,
    /포함|반영|제외|[빼뺀뺐빠]|별[도개]|따로|들어 ?[있갔간]|부가세|세금|나[뉩뉘]|공정|공사|항목|옵션|자재|구성|이루어|아[우울]|감안|고려|여유|전체|덕분|때문|에서 (?:생|비롯)/,
    /카드|내역|여기까지|완[료성]|준비|화면|대화|아래|위에|다음과|표[시에]|정리|안내|보여|적[혀힌]|뜻|의미|말합/,
  ],
  en: [
    /\b(?:calculat|comput|work(?:ed|s)? out|bas(?:ed|is)|deriv|built|made (?:up|of|from)|drawn|taken from|sum\b|add|assum|table|details|you (?:gave|chose|entered|selected|provided|asked)|result|because|due to|thanks to|since|from|priced)/,
    /\b(?:inclu|exclu|cover|reflect|account|count|factor|allow|separate|extra\b|additional|on top|outside|left|leav|omit|remov|part\b|scope|whole|for (?:the|your|a)|before|after|remainder|net of|vat|tax|kept|deduct)/,
    /\b(?:card|breakdown|below|above|shown|listed|ready|(?:complete|done|in)$|prepared|generated|automated|here(?! to)|follows|itemi|broken|present|given|express)/,
  ],
};

/** That it will move, and who settles it later. */
const STILL_TO_SETTLE: Phrasings = {
  ko: [
    /따라|마다|[달다][라르릅를른]|바[뀌뀝뀔]|변[하합해할]|변동(?! 불가)|차이|좌우|영향|시기|시세|차만별|제각각|관련|맞물|비례|조정|늘|불어|줄|커[지집져]|[오올][르릅를라]|내려|높|낮|[크큽큰]|비[싸쌉]|[듭붙]니|[들붙]어요|발생|생[기깁겨길]/,
    /실측|현장|방문|계약|견적서|확인|결정|정[해합]|다음에|뒤에?|후에?|나중에 |(?:정확한|실제|최종|확정|정식|자세한|세부|구체적인) /,
  ],
  en: [
    /\b(?:depend|var[yi]|differ|chang|shift|mov[ei]|fluctuat|revis|adjust|updat|refin|subject|open|flexible|sensitive|influenc|affect|driven|ris[ei]|grow|increas|go(?:es)? (?:up|down)|high|low|large|big|a lot|significant|substantial|small|more|less|tight|sharp|clearer|unique|personal|firm(?:s|ed)? up|firmer)/,
    /\b(?:visit|survey|inspect|measur|site|contract|written|writing|confirm|agreed|next|decid|determin|set by|up to|later|(?:exact|actual|real|final|firm|formal|detailed|proper|precise) )/,
  ],
};

/** That the customer bears it, or that someone else's rule governs it. */
const UNDER_RULES: Phrasings = {
  ko: [
    /부담|본인|고객님[이께의]|직접|납부|내[시셔]|공제|적용|계좌|의료비|온라인|한도|약관|보험사|보[장상]|청구|심사|서류|공고|기관|추첨|순[위서]|가점|경쟁|업체|시공사|원인|피해|이어[지집져]/,
  ],
  en: [
    /\b(?:yours to|you (?:bear|pay|paid)|responsib|share|portion|limit|policy|insurer|review|assess|document|notice|agency|lottery|competit|rank|score|rule|within)/,
  ],
};

/** How the customer may feel about it. */
const WELCOME_OR_NOT: Phrasings = {
  ko: [/반[가갑]|다행|아[쉽쉬]|놀[라랍]|소식/],
  en: [/\b(?:welcome|news|daunting|encouraging|disappointing)/],
};

const SAID_OF_AN_ESTIMATE = anyPhrasing(
  HELD_BACK,
  PROVISIONAL,
  WORKED_OUT,
  STILL_TO_SETTLE,
  UNDER_RULES,
  WELCOME_OR_NOT,
);
