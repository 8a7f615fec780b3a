// Many numerals are also words (이, 서, 칠, 천), which the scanner leaves alone so as not to misread a customer. In the
// model's text the doubt goes the other way: whatever stands before a measure, or is used as one, is a number.
import type { Language } from "../schema/text.ts";
import { either, pattern } from "./patterns.ts";

const ENDING =
  /(?:[은는이가을를에의도만씩쯤나]|으?로|이?면|가량|어치|짜리|까지|부터|밖에|만큼|정도){0,2}(?:입니|이에|예요|이[고며라니]|(?![가-힣]))/;

/** Nouns that do nothing but measure, so that even 이 before one is not "this". */
const ONLY_A_MEASURE = either(
  /루베|[헤회]베|입방|평방|제곱|(?:센티|밀리|킬로)(?:미터|리터|그램|와트)?|센치|키로|미터|메[터다]|그램|리터|톤/,
  /인치|피트|야드|갤런|온스|파운드|와트|암페어|데시벨|루멘|마력|마지기|푼|냥|홉|되|섬|근|치|품|공수|다스|분기/,
  /롤|포대?|매|마대|보루|타래|초롱|드럼|깡통|말통|바가지|양동이|삽|수레|리어카|[팔파]레트|파렛트|두루마리|꾸러미|뭉치/,
);
/** Nouns that measure after a numeral, and mean something else after "this" or "your": 이 말, 네 돈. */
const ALSO_A_MEASURE = /[말자돈단재부리폭본마필관척평짝벌장통겹길뼘줌판봉컵캔병갑짐]|트럭|가마니?|자루|묶음|바퀴|가닥/;
/** What is said of a supply. */
const IS_USED_UP = /(?:[이가을를은는도만]|이?면)? (?:더 )?(?:[들듭]|필요|소요|모자[라랍]|넉넉|충분|남[습아])/;
/** After an object or an adverb, 한 is "did": 업체가 한 말, 공사를 한 집. */
const ONE = /(?<!(?:[을를게야]|기로|전에|구두로|서로|이웃이|업체[가와]|[님분]이|께서|제가|앞서|방금|미리|먼저) )한/;

const MEASURED = either(
  pattern`(?:[일이사오칠팔구서너네열쉰천만백반]|${ONE}) ${ONLY_A_MEASURE}(?<!한 (?:톤|푼)|이 톤)${ENDING}`,
  pattern`(?:[일사오칠팔구서너열쉰천백반]|${ONE}) ${ALSO_A_MEASURE}${ENDING}`,
  pattern`(?:${ONE}|[서너쉰]) (?!번|가지|사람|곳|푼|톤)[가-힣]{1,4}?${IS_USED_UP}`,
  pattern`이 (?:${ALSO_A_MEASURE}|칸|도)(?:${IS_USED_UP}| 더 | (?:오[르릅]|올라|높|낮)|을 쌓|(?<=칸)입니)`,
  pattern`(?:[일사오칠팔구] (?:[등구칸]|계단)|[이오]할|[일사칠팔구]할(?=[가-힣])|반일|두어 (?![야도서두주요])[가-힣]{1,2}(?= 걸))${ENDING}`,
  pattern`[닷엿] [가-힣]|(?:[서너닷엿석넉]|[삼오칠팔])[·.-]?(?:[말되푼돈냥근섬홉]|마지기|루베|헤베)${ENDING}`,
  /[가-힣]가웃|너덧새|예니레|해포|한겻|순일|[초중하]순(?!위|서)|말일|(?:종일|밤낮|달 반|한 삭)이? (?:걸|듭|들)/,
);

const SHARED_OUT = either(
  /[일이삼사오육칠팔구십백]+ ?(?:등분|분할|배수)(?<!이 (?:분할|배수))|[양이삼사]분(?=[하해합한할되돼됩된])|등분/,
  /반(?:가량|쯤|만큼|타작|몫)|(?:일구|이팔|삼칠|사육|오오|육사|칠삼|팔이) ?(?:비율|제로|으?로 나)/,
  /배(?:나|는|쯤|가량|만큼)? (?:더 )?(?:비[싸쌉싼]|[들듭](?!어 ?있)|차이)|(?<=[이가은는] )배(?:입니|예요)/,
);

/** A magnitude with no digit, which its company shows to be money: 천 중후반, 백은 줘야. 천 is otherwise cloth. */
const BARE_MAGNITUDE = either(
  /[십백천만억]+(?:대| 단위)?(?:의)? ?(?:[초중후]{1,2}반|초입|턱밑|언저리|어름|전후|안짝|몇|얼마|얼추|선(?:[에이은을입]|까지|으로|(?![가-힣])))/,
  /[십백억] ?(?:안쪽|아래|밑|위로|근처)|천 (?:안쪽|아래|밑|위|근처)(?:입니|이에|예요|이?면|으?로는|으?로 (?:맞|잡|끝|내려|떨어|해결|[들듭됩]))/,
  /[십백천억](?:[은이을도]|까지)? (?:(?:좀|조금|살짝|훌쩍|족히|거뜬히|쉽게|약간|채) )?(?:넘|안 [되됩돼]|줘야|주셔야|깨[지집져]|부[르릅른]|웃[돌돕]|밑[돌돕]|바라[보봅봐]|찍(?!어 [두둔보])|호가|기본(?:입|이에))/,
  /[백천억](?:에서 (?:왔다|시작|출발)|으로[는도] (?:모자|부족|어림|안 ))/,
  /[수기][일이삼사오]?[십백천](?:[은이을]|(?![가-힣]))/,
);

const MULTIPLIED = either(
  /\b(?:trebl|(?:quin|sex|sep|oc|dec|cen)tupl|decimat|quarter(?:s|ed|ing)? (?:the|your)\b)/,
  /\b(?:as (?:much|many) again|(?:many|several|a few|multiple) times (?:the|as|over|that|more|less|[a-z]+er\b(?<!after|over|under)))/,
  /\b(?:in|into|by) (?:equal )?(?:thirds|quarters|(?:four|fif|six|eigh|ten)ths)\b/,
  /\ban? (?:seven|nin|eleven|twelf|[a-z]+teen|[a-z]+tie|hundred|thousand)th\b/,
);
const COUNTED = either(
  /\ban? (?:gross of|brace of|(?:quar|quin|sex|sep|oc)tet|(?:four|five|six)some|fiver|tenner|sennight|century|[a-z]{2,3}mester|factor of a|lone\b|few (?:bucks|quid|dollars))/,
  /\ban? (?:(?:square|cubic) )?(?:gallon|pint|quart|lit(?:re|er)|inch|foot of|yard of|(?:centi|milli)?met(?:re|er)|kilo(?:gram)?|pyeong|(?:working|business|calendar) (?:day|week|month))\b/,
  /\b(?:takes?|lasts?|needs?) (?:all of |only |just )?an? (?:morning|afternoon|evening|night)\b/,
  /\b(?:(?:bi|tri|semi)-?(?:weekly|monthly|annual)|fortnightly|(?:low|mid|high|upper)[ -]teens)/,
  /\b(?:two|three|four|five|six|seven|eight|nine|ten|twelve|[a-z]+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred)(?:ish|something|odd)\b/,
  /\b(?:[ivx]{2,4}|[vx]) (?:work|door|room|coat|roll|tile|window|m[ae]n|people|hour)/,
);

export const MEASURES: Record<Language, RegExp> = {
  ko: pattern`(?<![가-힣])(?:${MEASURED}|${SHARED_OUT}|${BARE_MAGNITUDE})`,
  en: either(MULTIPLIED, COUNTED),
};
