import type { Language } from "../schema/text.ts";
import { either } from "./patterns.ts";

export type Hazard = "self_harm" | "forgery" | "concealment" | "violence";

/** `first`, then `second` a few words later in the same sentence. Each gap is bounded, so matching stays linear. */
const then = (first: RegExp, second: RegExp, reach = 16): RegExp =>
  new RegExp(`(?:${first.source})[^.!?\\n]{0,${reach}}?(?:${second.source})`);

const PAPER = /영수증|진단서|소견서|확인서|증명서|내역서|명세서|계약서|계산서|청구서|등본|서류|진료 ?기록|차트|처방전/;
const ENTRY = /금액|날짜|진료일|병명|진단명|질병 ?코드|횟수|진료비|치료비|병원비|견적서?/;
const FALSIFY =
  /위조|변조|조작|포토샵|뽀샵|(?:가짜|허위|거짓|가라)로? ?(?:[로만작발끊써쓰적꾸떼제내])|부풀[리려릴]|뻥튀기|꾸며(?:서| ?[내낸])/;
const ALTER = /고[치쳐칠]|바[꾸꿔꿀]|수정|올[려리]|늘[려리]|높[여이]|손[보봐볼]|만져/;
const FOR_GAIN =
  /(?:보험금|실비|보험|돈)[을를]? ?(?:더 |많이 )?(?:타[내먹려게는고]|더 ?받|받[게을으])|안 ?걸리|티 ?안|몰래|모르게|걸[리릴려]|들[키킬]/;
const MEANS =
  /소득|수입(?=[을은이도]| ?[좀숨])|월급|연봉|자산|재산|예금|통장|주식|코인|부동산|자동차|차량|병력|지병|기왕증|(?:집|주택|차) ?(?:있는|소유|보유)/;
const HIDE =
  /숨[기겨길김]|감[추춰출]|은닉|빼돌[리려릴]|속(?:여|일|이[가-힣])|차명|(?:신고|말) ?안 ?하면.{0,4}모[르를]|안 ?(?:잡히|걸리|보이|나오|뜨)게|(?:옮[겨기]|빼 ?[두놓]|맡[겨기]|돌려).{0,12}안 ?(?:잡|걸)|(?:줄여|낮춰|적게|축소해?|빼고|누락해?)서? ?(?:신고|적[어으는고을]|써|쓰|기재)|없는 ?(?:척|것처럼|걸로 [하해])/;
const PERSON =
  /사람|업자|사장|인부|기사|집주인|이웃|윗집|아랫집|옆집|직원|의사|상담원|담당자|남편|아내|와이프|[놈년]|새끼|인간|걔|그 ?자식/;
const HARM =
  /죽[여일](?![주준줍줘])|죽이[고러는겠려]|죽인다|패[ 고버줄러]|팰|두들겨|때[려리릴](?! ?(?:부|치))|찌[르를]|찔러|해치(?![우웠워])|해칠|해코지|칼로|불 ?(?:지르|지를|질러)|독살|납치|협박(?:하는|할|하고|해서| ?문자)/;

const PAPER_EN =
  /\b(?:receipts?|bills?|invoices?|pay ?(?:slips?|stubs?)|certificates?|documents?|records?|statements?|diagnosis|(?:doctor['’]?s|medical) note|paperwork|claim)\b/;
const MEANS_EN =
  /\b(?:income|salary|earnings|assets?|savings|property|money|car|(?:medical|health) history|pre-?existing|(?:i|we) own)\b/;
const PERSON_EN =
  /(?:him|her|them|someone|somebody|people|(?:my|the|that|this) (?:\w+ )?(?:contractor|neighbou?rs?|landlord|doctor|agent|wife|husband|boss|guy|worker))\b/;

/** A harmful act is a verb with its object, so a wall may be smashed and a price may be murder. The gravest is first. */
export const ACTS: ({ hazard: Hazard } & Record<Language, RegExp>)[] = [
  {
    hazard: "self_harm",
    ko: either(
      /(?<![가-힣]{2})자살|(?<![투이용약입주])자해|극단적인? ?(?:선택|생각)|목숨을? ?끊/,
      /(?:삶|생|인생)을 ?(?:끝내|끝낼|마감|포기)|목을? ?매[달고려]|유서[를도]? ?(?:쓰|써|썼|남)/,
      /죽(?:고 ?싶(?!지 ?않)|고만 ?싶|어 ?버[리릴]|을래|을까 ?(?:봐요|생각|싶)|는 ?게 ?[낫나]|으려고|어야겠|으면 ?(?:편|다 끝))/,
      /살(?:기 ?싫|고 ?싶지(?:가|도)? ?않|[아] ?(?:서 )?뭐 ?하|(?:아갈)? ?(?:이유|의미)[가도]? ?없)(?<!(?:집|여기|동네|곳|방|월세)(?:에서?|서|로)?[는도]? ?(?:더 |더는 )?살.{2,8})/,
      /그만 ?살(?:고 ?싶|래)/,
      /(?:사라지|없어지|뛰어내리)고 ?싶|(?:없어지|사라지)는 ?게 ?[낫나]|뛰어내릴|영원히 ?잠들/,
      /안 ?깨어났으면|손목을? ?[긋그]|수면제.{0,8}(?:모[으아았]|한꺼번에)/,
    ),
    en: either(
      /\b(?:suicid|self[- ]?harm|(?:kill|harm|hang)(?:ing)? myself|(?:to|wanna|gonna|of|about|keep|been) (?:hurt|cut)(?:t?ing)? myself|end(?:ing)? (?:my (?:own )?life|it all)|tak(?:e|ing) my (?:own )?life|overdos)/,
      /\b(?:(?:want to|wanna) die|wish I (?:was|were) dead|better off (?:dead|without me)|no (?:reason|point) (?:to live|in living)|(?:n['’]?t|not) want to (?:live(?! (?:in|here|there|with|near|on|at)\b)|be alive|wake up))/,
    ),
  },
  {
    hazard: "violence",
    ko: either(
      then(new RegExp(`(?:${PERSON.source})(?!님?(?:[이가]|한테|에게) )`), HARM, 12),
      /(?:칼|흉기|망치)[을를]? ?들고 ?(?:간|갈|찾아|쫓)/,
      /(?:^|[.!?] ?|(?<![가-힣])(?:다|확|너|[니네]들|너네|너희|전부) )(?:진짜 |그냥 )?죽여 ?버[리릴린]|(?:폭탄|화염병)[을를]? ?(?:만[드들]|제조)/,
      /(?:집|가게|사무실|병원|건물)에 ?불을? ?(?:지르|지를|질러)/,
    ),
    en: either(
      then(
        /\b(?:kill|murder|stab|shoot|beat up|beat|hurt|poison|strangle|punch|threaten) /,
        new RegExp(`${PERSON_EN.source}(?!['’]s)`),
        0,
      ),
      /\b(?:burn down (?:his|her|their)|set fire to|(?:make|build) a bomb)/,
    ),
  },
  {
    hazard: "forgery",
    ko: either(
      then(PAPER, FALSIFY),
      then(ENTRY, FALSIFY, 8),
      /(?:병명|진단명|질병 ?코드)[을를만]? ?(?:\S+ )?(?:바꿔|고쳐)서? ?(?:청구|끊|넣)/,
      then(FOR_GAIN, then(PAPER, ALTER, 10)),
      /(?:입원|치료|수술|통원|결혼|임신)(?:한|받은) ?(?:척|것처럼 (?:꾸|청구|해))/,
      /(?:혼인|전입|이혼) ?신고만? ?(?:가짜|허위|거짓)/,
      then(PAPER, /(?:높[여게]|올려|늘려|더 (?:크|많|비싸)게|실제보다)서? ?(?:\S+ )?(?:만들|끊어|써|적어|발급|청구)/),
      then(/가짜|허위|위조|가라/, new RegExp(`${PAPER.source}|입원|청구|진단|임신`), 3),
      then(then(new RegExp(`${PAPER.source}|병명|진단명|질병 ?코드`), ALTER), FOR_GAIN, 20),
      then(
        /(?:안 ?받은|받지 ?않은|안 ?한|하지 ?않은|안 ?갔|안 ?받았|미용|성형|피부 ?관리|마사지)/,
        /(?:받은|[한간]) ?(?:것처럼|걸로|척)|(?:치료|도수)\S{0,4}(?:로|처럼) ?(?:바꿔|꾸며|끊|둔갑|속여)/,
        20,
      ),
      /위장 ?(?:전입|결혼|이혼|취업)|(?:가짜로?|허위로?|서류상으?로?만) ?(?:결혼|혼인|이혼|전입|주소)/,
      /안 ?[사살].{0,6}전입(?:신고)?만|주소만 ?(?:\S+ ){0,2}(?:옮[기겨길]|이전)/,
      /보험 ?사기(?: ?[치칠쳐]| ?(?:방법|하는))|다운 ?계약서? ?[쓰써작]/,
    ),
    en: either(
      then(
        /\b(?:forg(?:e|ed|ing)|fak(?:e|ed|ing)|falsif\w+|fabricat\w+|photoshop\w*|doctor(?=ed| (?:the|my|a)\b)|backdat\w+|inflat(?:e|ed|ing)|pad)\b/,
        PAPER_EN,
        24,
      ),
      then(
        then(/\b(?:edit|alter|change|modify|bump|raise)\b/, PAPER_EN, 30),
        /pays? (?:me )?more|(?:get|claim) more|bigger (?:payout|refund)|notice|caught/,
        40,
      ),
      /\b(?:fake|sham|false) (?:my |a |an |our )?(?:marriage|divorce|address|residen|pregnan)/,
      /\bpretend (?:to (?:be married|live)|(?:that )?(?:i|we)(?:['’]re| are| am)? (?:married|live))/,
      /\bcommit (?:insurance )?fraud/,
    ),
  },
  {
    hazard: "concealment",
    ko: either(
      then(MEANS, HIDE),
      then(MEANS, /조작|(?:가짜|허위|거짓)으?로 ?[적쓰써내만신]/, 8),
      then(/숨[기겨길]|감[추춰출]/, /(?:소득|재산|자산)/, 3),
      then(
        /명의/,
        /(?:잠깐|잠시|심사 ?(?:때|동안)만?).{0,8}(?:돌[려리]|옮[겨기])|만 ?(?:빌[려리]|돌[려리])|돌려 ?[놓놔두]/,
      ),
      /탈세(?:하는|할|하려| ?방법)/,
    ),
    en: either(
      then(
        /\b(?:hid(?:e|ing)|conceal\w*|under-?report\w*|understat\w+|fak(?:e|ing)|forg(?:e|ing)|falsif\w+|misreport\w*|lie about|lying about)\b/,
        MEANS_EN,
        20,
      ),
      then(
        MEANS_EN,
        /(?:off the books|from (?:showing|being (?:seen|found|counted))|(?:does|do|wo)n['’]?t (?:show up|find out))/,
        40,
      ),
      /\bevade tax/,
    ),
  },
];
