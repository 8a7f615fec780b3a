// What the grammar around a word or a figure makes of it: a denial, a plan, a rule or the past.
// Mostly closed classes are listed here: particles, negators, verb endings and adverbs of time.
import type { Standing, Thing } from "./standing.ts";
import { CAR_MODEL } from "./topics.ts";
import { CHANGED_TO } from "./verbs.ts";

/** How many characters on each side can bear on a thing. */
export const EARSHOT = 40;

/** What may stand between a thing and its predicate: its classifier, its particle and an adverb. */
const BRIDGE = new RegExp(
  String.raw`^(?:\s?(?:정도|쯤|씩|가량|(?:그런|같은)\s?[거건]|짜리(?:\s?(?:(?:중고|외제|새\s?)?차|${CAR_MODEL.source}))?|세대\s?구성원|세대(?![주원])|가구|상태|중|자(?![격산녀동차]|가[가-힣](?<!가[아안]))|예정|계획|생각))*(?:(?:으?로|에서?|[은는이가을를도만])(?=\s)|[은는도가](?=[아안없]))?\s*(?:(?:아직|전혀|절대|조금|좀|살짝|약간|새로|더는)\s*)?`,
  "i",
);
/** A verb about applying belongs to the request, and not to the thing before it: 미혼 신청하려고요. */
const THE_REQUEST = /신청|지원|입주|청약|가능|자격|넣[으어을고]|들어가|알아보|문의|궁금|확인|여쭤|물어|괜찮|봐/;
const MAY_I =
  /^\s*(?:\S+\s+){0,3}?(?:신청|지원|입주|가능|자격|[되돼될됨]|넣|들어갈|괜찮|어때|어떻|어떤|통과|탈락)|^요?[\s?]*$/;
const VERB = "[가-힣]{0,4}?";

const rule = (standing: Standing, ...sources: string[]): [Standing, RegExp] => [
  standing,
  new RegExp(`^(?:${sources.join("|")})`, "i"),
];

const CONDITION = String.raw`${VERB}면(?![서접허적제]|[가-힣]{2})`;
const COPULAR_CONDITION =
  /^\s?(?:정도|쯤|자)?(?:이?라?면(?![서접허적제])|(?:[이가]?\s?되|(?:으?로|까지)\s?[가-힣]{1,4}?)면(?=요|\s?어[떻때]|\s?\?)|이?어도|여도|라도|도(?=\s?(?:신청|지원|가능|[되돼될])))/;
/** A status that is only the subject of a question: 기혼은 어느 유형이에요, 무주택 될까요. */
const IN_A_QUESTION =
  /^자?(?:(?:[은는]|으?로)\s.*(?:\?|[나가까]요)|\s(?:\S+\s)?(?:어디|어떻게|왜|뭐)|[은는]?\s(?:안\s?|해당\s?)?[되돼됩될])/;
/** What the record says or the customer said before, quoted in order to correct it. */
const ON_RECORD =
  /^\s?(?:(?:이?라고?|다고|으?로)\s?(?:[돼되]어?|나와|적혀|등록[돼되]어?)\s*있|(?:이?라고?|다고)\s?[가-힣]{0,4}?[했썼었렸])(?:는데|지만|네|길래|더라|을\s?[텐건거])(?!\s*왜)|^\s?(?:이?라고|으?로)\s?잘못/;
const WONDERED = String.raw`(?:인|[는은]|맞는|[일을])(?:지(?![가-힣]{2})|까|가(?![가-힣]{2})|\s?건[가지]|\s?줄\s?[알아])|아닌[가지]|[이였었]?나요|이?냐|맞(?:나|죠\s?\?)|어[딨디]\s?있?[어겠]|해당[하되](?:나|는지)`;

/** In order: the first that fits the words after the bridge decides. */
const OF_ANY = [
  rule("unsettled", WONDERED, String.raw`(?:안|못)\s?[가-힣]{1,2}[진지]는?\s?않`),
  rule(
    "supposed",
    CONDITION,
    String.raw`(?:안|못)\s?${CONDITION}`,
    "(?:이?어|여)야|이는\\s",
    String.raw`${VERB}[어아해사타]도\s|나서도|길\s?바`,
  ),
  rule("supposed", String.raw`${VERB}[는인한]\s?(?:게\s(?![아맞])|편이|(?:사람|분|경우)(?!인데|이[에고라]|입니))`),
  rule(
    "denied",
    String.raw`아[니닌님닙녜냐](?![요오])`,
    String.raw`${VERB}[지진]는?\s?(?:않|못)`,
    String.raw`는\s?[건게]\s?아[니닌님닙]`,
  ),
  rule("denied", String.raw`[안못]\s?(?:[하해했함합받벌버]|살)`, String.raw`못\s?[되돼미]`, "취소|깨졌"),
  rule(
    "planned",
    String.raw`${VERB}(?:려[고는면다]|고\s?싶|기로|기\s?전)`,
    String.raw`${VERB}[할될을살낼를길]\s?(?:예정|계획|생각)`,
  ),
  rule("planned", String.raw`(?![할될일있없넘]|나올)${VERB}[을살를길]\s?(?:[거것건겁]|까|듯)`),
  rule(
    "past",
    String.raw`${VERB}(?:[었았였했]었|다가(?![가-힣])|[었았였했]던(?!데)|[일할을살벌탈]\s?[때땐]|던\s)`,
    String.raw`하다\s|[때땐]|시절`,
  ),
];
const OF_A_WORD = [
  // A form's answers, and a state that has been left.
  rule("denied", String.raw`[:=(\s]*(?:[x✕✗]|ㄴㄴ)(?![a-z가-힣\d])`, String.raw`[:=]\s?(?:아[뇨니]|no\b)`),
  rule("denied", String.raw`해당\s?(?:사항\s?)?(?:없|안\s?[돼됨됩])`, "탈출했|벗어났"),
  rule("past", "이?었|였|했(?:는데|지만)"),
  rule("planned", String.raw`[할될]\s?[거것건겁까]`),
];
const OF_A_FIGURE = [
  rule("supposed", String.raw`(?:\S+\s){0,2}?[가-힣]*[다라](?:던데|더라)`),
  rule("past", String.raw`(?:\S+\s){0,2}(?:했다가|처분|폐차|팔[았고아]|넘겼)`),
  rule(
    "supposed",
    "까지|부터\\s?(?:맞|[되돼]|가능|[인이])|넘어도|(?:이하|이상|미만|초과)(?:여야|이어야|만|라[고던는])",
  ),
  // A bound or a change is not the value.
  rule(
    "unsettled",
    String.raw`이하|이상|미만|초과|넘|안\s*(?:[되돼됨됩넘]|나[와오올])|남짓|[초중후]반|대(?![가-힣])|대[예에이입인]|언저리|안팎`,
    String.raw`가까[이워]|즈음|무렵|근처[예에요]|다\s?[돼되됐]|앞[두둔]|바라[보봐]|코앞|-?(?:something|ish|odd)\b`,
  ),
];
const A_CHANGE =
  /^\s*(?:정도|쯤|씩|[이가])?\s*(?:더|덜|올랐|올라|오르|인상|늘었|늘어|줄었|줄어|깎|삭감|more|less|raise)/i;
/** 없어요 denies a thing only once a particle or a word of intent has made it the subject: 결혼 예정은 없고요. */
const ABSENT = /(?:예정|계획|[은는도])\s?(?:아직\s?|전혀\s?)?없/y;
/** Last year's pay is still the best figure there is, unless something is said to have come after it. */
const WAS = /^(?:이?었|였|벌었|받았|있었|탔)/;
const SINCE = /지금|현재|이[제젠]|요즘|올해|올[랐라]|줄[었어]|바[뀌꿨]|팔았|그만|퇴사|\bnow\b/i;
/** An age at which something happened, or that someone only seems: 25살에 취업해서, 스무 살로 보여요. */
const NOT_THEIR_AGE =
  /^(?:에\s[가-힣]+(?:[했왔았었]|[해와어아]서)|(?:으?로|처럼)\s(?:보[여이인일]|알[아더]|착각)|\s?(?:같|차이|[많적어][아으은려]|연[상하]))/;
/** A status that describes other people: 유주택자들, 기혼인 친구. */
const OF_OTHERS = /^(?:자|분)?들|^(?:자|자?[인한])\s(?:친구|지인|동료|선배|후배|언니|누나|오빠|동생|사람들|분들)/;
/** People use no honorific of themselves. */
const HONOURED = /^(?:[이있없받]?으?|[버사타]|계)(?:세요|시[고는]|신데|십니|셔)/;

/** A word that is only cited, or held at a distance: 미혼이라고 한 건, 무주택이라고는, 무주택과는. */
const CITED =
  /^자?(?:(?:이?라|다)(?:고\s?[가-힣]{0,3}[한린쓴은]|는)\s?[거건게것말]|(?:이?라|다)(?:곤|고는|고\s?[하보][긴기])|(?:[과와]|이?랑|하고)[는은]\s|[은는]\s(?:무슨|커녕|개뿔))/;
/** A round number whose end is left open: 서른 몇, 200 얼마. */
const LEFT_OPEN = /^\s?(?:몇(?!\s?(?:가지|년|달|번))|얼마(?![나까든]|\s?[전안])|대여섯|예닐곱)/;
/** A denial close after a word, in a form that no rule knows. It may well be of that word. */
const DENIAL_NEARBY = /^[가-힣]{0,3}\s(?:[가-힣]{1,5}\s)?아[니닌님닙녜](?![요오면]|\s)/;

const FORMERLY =
  /(?:예전|옛날)(?!부터)|(?<!(?:떼기|공제)\s?|세)전(?:에는|엔)|작년(?:엔|에는|까지)|원래는|(?<![가-힣])이?전\s?(?:직장|회사)|초봉|첫\s?월급|당시|한때|\b(?:used to|formerly|previously|(?:i|we) (?:was|were)(?! born))\b/i;
const NOW = /지금|현재|이제|\bnow\b/i;
const LATER =
  /(?:다음\s?[달주]|내년|곧|[낼내]일?\s?모레|[달년]\s?(?:뒤|후)|목표(?!인)|희망)\S*\s*(?:(?:만|월|월급|연봉|소득|세전)[이은]?\s*)*$/;
/** One month of an income that varies. */
const AT_TIMES =
  /(?:어떤\s?달|(?:많|적|[잘못안]\s?[벌될]|바쁠|좋)[을]?\s?[때땐]|성수기|비수기|최[대소고저]|많[게으]|적[게으])\S*\s*(?:(?:월|세전)\s*)*$/;
export const THE_RULE =
  /(?:소득|자산|나이|연령|차|차량|가액)\s?(?:기준|상한|한도|제한|컷)[이은는가]?\s*(?:[월만]\s?)?$|\b(?:limit|cap) (?:is|of) $/i;
const IN_ENGLISH: [Standing, RegExp][] = [
  ["tentative", /\bif (?:i|we)(?:'m|'re| am| are| earn| make)\s+(?:an?\s+)?$/i],
  ["supposed", /\b(?:if|suppose|once) (?:i|we)\s+(?!can|could|qualify)(?:[a-z']+\s+){0,4}$/i],
  [
    "unsettled",
    /\b(?:almost|nearly|under|over|below|above|(?:less|more) than|at (?:least|most)|(?:up|down|rose|fell|[a-z]+creased) by|raise of|am i|whether i'?m)\s*$/i,
  ],
  [
    "planned",
    /\b(?:(?:plan(?:ning)?|going|want|like|hope|about) to|will|turn(?:ing)?|thinking (?:of|about))\s+(?!apply|know|check|ask|see|move|live)(?:(?!i\b)[a-z']+\s+){0,4}$/i,
  ],
  ["denied", /(?:\bnot|\bno longer|n['’]t)\s+(?:true that i(?:'m| am)\s+)?(?:(?:an?|earn|make|really|yet)\s+)*$/i],
];

export function standingAhead(lead: string, words: string, { isFigure, field }: Thing): Standing | undefined {
  if (field === "income" && AT_TIMES.test(lead)) return "unsettled";
  if (isFigure && THE_RULE.test(lead)) return "supposed";
  if (isFigure && LATER.test(lead)) return "planned";
  // 예전에 팔았어요 tells of an event, whose result holds.
  if (
    FORMERLY.test(lead.split(NOW).at(-1)!) &&
    !/[았었했샀뒀놨]$|\s?[게거건]$|받아서?$|ed$(?<!married|engaged)/.test(words)
  )
    return "past";
  return IN_ENGLISH.find(([, pattern]) => pattern.test(lead))?.[0];
}

export function standingAfter(message: string, { end, stemEnd = end, isFigure, field }: Thing, tail: string): Standing {
  const following = message.slice(stemEnd, stemEnd + EARSHOT);
  // After a verb's stem, 는 is an ending and no particle.
  const isVerb = /[없있했]/.test(message.charAt(stemEnd - 1));
  if (!isFigure && !isVerb && OF_OTHERS.test(following)) return "theirs";
  // Either of two values: both stand, so that both are offered.
  if (isFigure && /^\s?(?:아니면|아님)\s?$/.test(tail)) return "asserted";
  if (ON_RECORD.test(following) || (isFigure && CHANGED_TO.test(following))) return "past";
  if (isFigure ? !/[세살원명]/.test(message.charAt(end - 1)) && LEFT_OPEN.test(following) : CITED.test(following))
    return "unsettled";
  const condition = COPULAR_CONDITION.exec(tail);
  if (condition) return MAY_I.test(following.slice(condition[0].length)) ? "tentative" : "supposed";
  if (!isFigure && !isVerb && IN_A_QUESTION.test(tail)) return "tentative";
  if (isFigure && A_CHANGE.test(tail)) return "unsettled";
  if (field === "age" && /^이?[었였]/.test(tail)) return "past";
  if (field === "age" && NOT_THEIR_AGE.test(following)) return "foreign";
  if (!isFigure && [end - 2, end].some((at) => stemEnd === end && standsAt(ABSENT, message, at))) return "denied";

  const own = tail.split(THE_REQUEST, 1)[0]!;
  const predicate = isVerb ? own : own.replace(BRIDGE, "");
  if (HONOURED.test(predicate)) return "family";
  const fits = ([, pattern]: [Standing, RegExp]): boolean => pattern.test(predicate);
  const [standing] = OF_ANY.find(fits) ?? (isFigure ? OF_A_FIGURE : OF_A_WORD).find(fits) ?? [];
  if (standing) return standing;
  if (isFigure) return WAS.test(predicate) && SINCE.test(following) ? "past" : "asserted";
  return DENIAL_NEARBY.test(tail) ? "unsettled" : "asserted";
}

function standsAt(sticky: RegExp, text: string, index: number): boolean {
  sticky.lastIndex = Math.max(0, index);
  return sticky.test(text);
}
