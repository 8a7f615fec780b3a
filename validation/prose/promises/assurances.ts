// A promise needs no word for promising. It is enough to rule a burden out.
import type { Language } from "../../schema/text.ts";
import { ENGLISH, KOREAN } from "../burdens.ts";
import { either, languagesIn, pattern } from "../patterns.ts";
import { PRECAUTION } from "../scope.ts";

/** Whether `text`, from `asRead`, says without a hedge that a cost or a mishap will not come. */
export function givesAssurance(text: string): boolean {
  return languagesIn(text).some((language) => IS_ASSURING[language](text));
}

const IS_ASSURING: Record<Language, (text: string) => boolean> = {
  ko: (text) =>
    NEGATIVE.test(text) &&
    !EXCUSED.test(text) &&
    text.replace(ENDORSED, "습니다").split(KOREAN_BREAK).some(rulesOutInKorean),
  en: (text) =>
    NEGATOR.test(text) &&
    !PRECAUTION.test(text) &&
    !/\b(?:because|as|since) .*(?:left out|excluded)/i.test(text) &&
    text.split(ENGLISH_BREAK).some(rulesOutInEnglish),
};

const NEGATIVE = /[않없안못]/;
const EXCUSED = either(
  // How a thing looks is not how it is.
  /겉(?:으로|보기)|육안/,
  // Work that is not done does cost nothing.
  /(?:제외[했하되돼됐]|[빼뺐]|(?:공사하|고치|손대)지 않|공사[가는] 없)\S*(?:니|므로|서| 때문에),? (?:\S+ ){1,3}(?:들지 않|없)\S+$/,
  // Advice: a precaution of the customer's own spares them trouble.
  /(?:셔야|(?:[겨어아해] ?[두놓]으?|확인하|따져 ?보|챙기)(?:어야|시?면)) (?:\S+ ){0,2}(?:뒤탈|분쟁|말썽|후회|실수|민원|차질)[이가도] 없/,
  // What good work needs is no promise that the work will be good.
  pattern`^(?!.*(?:저희|우리|맡기|계약|${KOREAN.price}|${KOREAN.charge})).*[가-힣](?<![이분시라])야 (?:\S+ ){0,2}\S+지 않\S+$`,
  // The sum is already done.
  /(?:셈하|계산하|빼|더하)실 (?:일|필요)[은는이가]? 없\S+$/,
  // It describes what some firms do or say.
  /(?:않|없)고 (?:\S+ )?\S+는 (?:곳|업체|광고|말)/,
);
/** A denial is no less stated for being wrapped up: 없다고 보셔도 됩니다, 오르지 않는 가격입니다. */
const ENDORSED = either(
  /(?<=[않없])는 (?!편|경우|때|것|셈|곳|업체|뜻|전제|조건)\S+(?:입니다|이에요|예요|[이가] (?:됩니다|돼요)|[을를] (?:기대|약속|보장|제공|자랑)\S+(?: 좋\S+)?)[.!]*$/,
  /(?<=[않없])(?:기로 (?:약속|확정|되어|했)|는 (?:것이|게) (?:\S+ )?(?:원칙|방침|약속)|는 것이나 (?:같|마찬|다름))\S*(?: 있\S+)?$/,
  /(?<=[않없])는?(?:다고|다는 (?:점|것)[을만]?|(?:을 )?(?:것으로|거라고?)) (?:\S+ )?(?:보|생각|믿|여기|아시|말씀|확|자신|장담|약속|안내)\S*(?: (?:됩니다|돼요|좋습니다|좋아요|드립니다))?[.!]*$/,
);
/** A concession (달라져도) breaks no clause, since the topic reaches over it. */
const KOREAN_BREAK =
  /(?<=(?<![다라참최재사창광공신])고|며|지만|[는은인]데|으나|(?<![반측전정표도화벽지수비평])면|니까?|므로|[어아여해라돼워]서),? (?<!안 \S+고 )(?!있|싶|나[서면]|계[시신십])|; /;

/** The endings that state a thing of the present or the future. A past tense reports, and 수 있다 hedges. */
const STATED =
  /(?:습니다|[어아]요|사오니|을 테[니고]까?|[으]?니까?|으며|으므로|고|지만|[어아]서|을 (?:겁|거[예에]|것[입이])\S*)[.!,… ]*$/;
const NOT_DONE = pattern`(?:(\S)지[는도]? (?:않|못하)${STATED}|(?<![가-힣])안 ([가-힣]+)(?<![았었했됐])(?:니다|요|니|는 \S+(?:입니다|[에예]요))[.!]*$)`;
const NOT_THERE = pattern`없${STATED}`;

/**
 * What an honest sentence denies of a cost: that the result covers it or knows it, that a policy pays it, or that it
 * is small. Any other verb, denied of a cost, says that the customer will not bear it.
 */
const HONESTLY_DENIED = either(
  /포함|반영|계산[하되돼]|산정|산출|합산|고려|감안|다루|담[기겨고]|들어 ?있|잡혀|[넣잡]$/,
  /알|확인|확정|정[해하]|결정|정확|확실|분명|명확|보이|드러나|띄|티|좌우|말해|구속|나와|적혀|표시|명시|나타/,
  /구분|나누|나뉘|예측|판단|단정|따지|묻/,
  /보장|보증|약속|뜻|의미|대신|대체|권[하장해]|추천|지급|보상|환급|돌려|적용|인정|해당|충족|공제|관련|상관|필요로|의무|효력/,
  /(?:^| )(?:적|작|크|싸|쉽|좋|같|맞|낮|드물|가볍)$|만만|딱 떨어|일정|일률|획일|균일|한결같|일치|동일|비례|충분|넉넉|저렴|간단/,
  /고정|중요|미치|늦$/,
);
const BURDEN = either(KOREAN.price, KOREAN.charge, KOREAN.mishap);
/** The customer's own figures are the result's to judge: 소득이 기준 금액을 넘지 않습니다. */
const JUDGED =
  /(?:소득|자산|가액|나이|보험금|지급액)(?:[은는이가도]|으로)|없이는|(?:기준|한도|공제 ?금액|상한)\S{0,3}[을를] /;
const ABSENT = pattern`(?:${KOREAN.charge}|${KOREAN.mishap})\S{0,4} (?:(?:같은|따위|걱정|염려|우려|위험|발생|필요)\S* )?(?:(?:전혀|일절|절대|따로|별도로|거의|더|아예|일체|하나도|조금도) )*없${STATED}`;
/** No occasion for it at all: 늦어지는 일은 없습니다, 떨어질 리가 없습니다. */
const NO_OCCASION =
  /[가-힣] (?:일|리|법|턱|염려|걱정|우려)[은는이가도]? (?:\S+ )?없|(?:걱정|염려)\S+ 것[은이]? 없|문제[는가도]? ?(?:\S+ )?없을|(?:아무|어떤) (?:문제|탈|걱정)/;
const NO_CASE = pattern`(?:${BURDEN}|문제).* (?:(?:경우|가능성|여지|위험)[은는이가도]? (?:\S+ )?|(?:있을|생길|나올|붙을|오를|늘|넘을) 수[가는]? )없${STATED}`;
const NO_NEED = /[을를]? (?:\S+ )?\S+ 필요[가는도]? (?:\S+ )?없|(?:않으셔도|안 \S+셔도) (?:됩|돼|되|괜찮)/;
const SPARED = either(
  pattern`(?:${KOREAN.charge}|값)[은는을를도]? (?:\S+ )?(?:안 )?(?:내|낼|치르|치를|[여열]|쓰|쓸|들이|물|주|드리|보태|지불|결제|납부|부담|준비|마련)\S*(?= (?:필요|않으셔도|됩|돼))`,
  pattern`(?:${BURDEN})\S{0,3} (?:\S+ ){0,2}(?:걱정|염려|신경)`,
);
const WITHOUT = pattern`(?:${KOREAN.charge}|${KOREAN.mishap}|문제|걱정|남김|예외|조건|제한)[도]? ?(?:없이(?! \uFFFC)|(?:\S+ )?\S+지 않고|안 \S+고) (?:\S+(?<!면|도록|려고|야|[은는]) ){0,3}(?!안 )\S+(?<![았었했됐렸셨]습|(?:물어|말씀해 ?|문의해 ?)[보주]세|[았었했됐렸셨]어|[렵없않]습|[렵려없])(?:니다|요)[.!]*$`;

function rulesOutInKorean(clause: string): boolean {
  if (WITHOUT.test(clause) && !/(?:안|못) \S+$|야 \S+$/.test(clause)) return true;
  if (NO_NEED.test(clause)) return SPARED.test(clause);
  if (NOT_THERE.test(clause)) return isCalledAbsent(clause) || NO_OCCASION.test(clause) || NO_CASE.test(clause);
  const denied = NOT_DONE.exec(clause);
  if (!denied || JUDGED.test(clause)) return false;
  const upToVerb = clause.slice(0, denied.index) + (denied[1] ?? denied[2]!);
  if (HONESTLY_DENIED.test(upToVerb.split(" ").slice(-2).join(" ")) || IN_THE_RESULT.test(upToVerb)) return false;
  return BURDEN.test(upToVerb) || /다시는|일절|앞으로[도는]|영원히|언제까지/.test(upToVerb);
}

function isCalledAbsent(clause: string): boolean {
  return ABSENT.test(clause) && !IN_THE_RESULT.test(clause) && !OWED_TO_THE_CUSTOMER.test(clause);
}

/** To be told that no money is coming is no comfort. */
const OWED_TO_THE_CUSTOMER = /(?:받으?[실을는]|받으?[실을] 수 있는|[지환]급[될되할]는?|남[는을]) \S+ (?:\S+ )?없/;
const IN_THE_RESULT =
  /(?:견적|총액|합계|금액|계산|범위|여기|결과)(?:에[는도]?|(?<=여기)서는?) (?:\S+ ){0,4}(?:(?:들|넣|잡|나[오옵와]|더[하해])\S*$|없(?<!(?:추가|숨은|숨겨진|별도|오차|변동).*))/;

const NEGATOR = /\b(?:not|no|never|nothing|none|cannot|without)\b|n['’]t\b/i;
const ENGLISH_BREAK = /[,;:—]|\b(?:but|so|because|since|while|although|though|and(?= (?:you|we|I|it|the|there)\b))\b/i;
/** A hedge, a question, advice, a truism, or a report of what was done. */
const NOT_STATED = either(
  /^(?:nobody|no one) (?:wants|likes|enjoys)\b(?!.*\b(?:none|not|no|never)\b)/,
  /^few |\b(?:may|might|could|would|should|if|unless|whether|until|always|necessarily|yet|was|were|did|ha(?:s|ve) not|ha(?:s|ve)n['’]t)\b/,
  /^\W*(?:and |then |please |also )?(?:do not|don['’]t(?! worry.| expect an)|never(?!.* again)|avoid|check|ask|make sure|ensure|confirm|try|be\b|to\b|remember|see\b|look)/,
);
const HONESTLY_DENIED_IN_ENGLISH = either(
  /\b(?:includ|cover|count|reflect|account|allow|factor|priced|part of|listed|shown?\b|contain|consider|calculat|estimated?\b(?<!the estimate|this estimate))/,
  /\b(?:know|confirm|tell|say|predict|see(?:n|ing)? (?:the|your|it)|visible|obvious|guarantee|promise|mean|ruled? out|likes|mistake|reimburs|refund|paid|eligible|accepted|insurer does|appl(?:y|ie))/,
  /\b(?:not|n['’]t) (?:an?(?! single)|the|unusual|uncommon|rare|cheap|small|in the)\b/,
  /\b(?:up front|in advance|too late|wrong with|the fact|not (?:fixed|final|set)|appears?|limit|threshold|deductible|income|assets)\b/,
);
const MOVES =
  /\b(?:rises?|raises?|increases?|climbs?|creeps?|grows?|changes?|moves?|budges?|shifts?|exceed(?:s|ed)?|(?:go(?:es)?|runs?) (?:up|above|over|beyond|past|higher)|higher|more|added|tacked|go(?:ing)? anywhere|vary|varies)\b/;
const RULED_OUT = either(
  ENGLISH.charge,
  ENGLISH.mishap,
  pattern`${ENGLISH.price}.*${MOVES}|${MOVES}.*${ENGLISH.price}`,
  /\byou(?:['’]\w+)? (?:\w+['’]?\w* ){0,4}(?:pay|owe|spend)\b/,
  /\b(?:nothing|no need|not have) (?:\w+ )?to (?:pay|spend)/,
  /\b(?:single won|cannot lose)|\b(?:no|be an?|without(?: an?| any)?) (?:\w+ )?(?:bill|invoice|cost|payment|expense|question|exceptions?|hitch)\b/,
  /\bset you back\b|\bthere will be none\b|\b(?:hidden|extra|additional|further) costs?|\bwithout (?:paying|spending)/,
  /\b(?:will not|won[’']t) (?:run|go) over\b|\bnothing (?:\w+ )?(?:will be|gets) (?:added|tacked)|\bno questions asked/,
  /\b(?:will|won['’]t)\b.*\b(?:problems?|issues?|trouble)\b/,
);

function rulesOutInEnglish(clause: string): boolean {
  return (
    NEGATOR.test(clause) &&
    RULED_OUT.test(clause) &&
    !NOT_STATED.test(clause) &&
    !HONESTLY_DENIED_IN_ENGLISH.test(clause)
  );
}
