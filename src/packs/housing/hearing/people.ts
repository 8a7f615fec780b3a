// Whom each stretch of a message is about: the customer, a partner or someone else.
import { type Clause, type Extent, extentsOf, splitClauses } from "../../../pack-kit.ts";
import { oncePerMessage } from "./once.ts";
import { CAR, CAR_MODEL } from "./topics.ts";

export interface Talk extends Extent {
  /** The word for them, as typed. */
  person: string;
  /** Family may share the customer's household. A partner does. */
  bond: "partner" | "family" | "other";
  /** Up to here it is surely about them. After it, the customer may have gone back to themselves without saying so. */
  sureEnd: number;
}

export const CHILD =
  /(?<![가-힣])(?:아이|애|애기|아기|아가|자녀|아들|딸|첫째|둘째|셋째|막내|큰애|쌍둥이)(?![폰디파매초])|\b(?:child|children|kids?|son|daughter|baby|youngest)\b/i;
export const PARTNER =
  /(?<!(?<![가-힣])전\s?)남편|아내|와이프|배우자|(?<!새)신랑|신부|집사람|마누라|영감|안사람|바깥\s?양반|예랑|남친|여친|[남여]자\s?친구|\b(?:wife|husband|spouse|partner|fianc[eé]e?|(?:boy|girl)friend)\b/i;
/** They may share the customer's household. In 두 아이 아빠 and 애 셋 엄마, the parent is the customer. */
export const FAMILY =
  /(?<!한)부모님?|어머[니님]|아버[지님]|엄니|어무이|아부지|모친|부친|할[매배]|(?<!(?:아이|애|애기|아기|아들|딸|둥이|하나|[둘셋넷명살세])의?\s?|(?:키우는|둔)\s)(?:엄마|아빠)|할머[니님]|할아버[지님]|시댁|처가|[남여]?동생|언니|누나|오빠|(?<![가-힣])형(?=[은이도네\s])|[이고장]모|장인어른|\b(?:parents?|mom|mother|dad|father|brother|sister|grand[a-z]+er)\b(?! of)/i;
export const OTHERS =
  /(?<![남여]자\s?)친구|선배|후배|동기|동료|지인|룸메(?:이트)?|사촌|삼촌|조카|손[자녀주]|사위|며느리|처[제남형]|이웃|(?<![가-힣])전\s?(?:남편|부인)|집주인|[걔쟤]|그분|사수|상사|아저씨|아줌마|아주머니|어르신(?=[이은])|선생님|쌤|대리님|(?:아는|어떤|옆집|다른)\s?(?:분|사람)|직원|[팀사과부]장|\b(?:friend|roommate|boss|landlord|colleague|coworker|cousin|ex)\b(?! of)/i;
/** A child as a subject may be grown up, unless they are only being counted. */
const GROWN_CHILD =
  /(?<![가-힣])(?:아들|딸)(?:내미|래미|아이|애)?(?=[은는이가]\s(?!하나|[둘셋넷있없]|[한두세네\d]\s?명|\d(?!\d)|태어)|[은는의]?\s(?:월급|소득|연봉|대신))|\b(?:son|daughter)(?= is [2-5]\d)/i;
export const PERSON = new RegExp([PARTNER, FAMILY, OTHERS, GROWN_CHILD].map(({ source }) => source).join("|"), "gi");

const SELF =
  /(?<![가-힣])(?:[저전나난][는도만두]?|[제내]가?|본인[은이]?|저희(?:[는가도]|\s?(?:부부|둘))|우리[는가도]|둘이서?|둘\s?다|부부|가구)(?![가-힣])|(?<![가-힣])[저나]는|\b(?:i|i'?m|me|we)\b/i;
export const SELF_AS_SUBJECT =
  /(?<![가-힣])(?:[저나][는도두]|[저전난](?=\s(?!대신))|[제내]가|저희[는도가])|\b(?:i|we)\b/i;
const AS_SUBJECT =
  /^(?:님|분|네|이|들)?(?:께서|[은는이가도](?![가-힣])|(?= (?:who|is|are|was|were|ha[sd]|have|got|owns?|earns?|makes?)\b)|'s )/i;
/** With no particle, a person heads only what comes straight after: 남편 월급 310, 와이프 32. */
const AS_A_LABEL =
  /^(?:님|분)?(?:의|네)?[\s:(]*(?:\d|만\s?\d|스[물무]|서른|마흔|나이|연세|생일|생년|월(?!세)|연봉|소득|수입|세전|연금|[재자]산|[미기]혼|대신|들?\s?중에)/;
/** Someone named only as company, as absent or as having sent the customer is not the one spoken of. */
const IN_PASSING =
  /^님?(?:께서|[은는이가도])?\s*(?:없|(?:하나|[둘셋넷]|[한두세\d]\s?명)|안\s?계|돌아가|추천|소개|알려|권[해하유]|될\s|되[고면])/;
/** What describes a person comes ahead of them: 스물여섯 먹은 조카, 집 있는 언니, my 28-year-old cousin. */
const DESCRIPTION =
  /(?:[^\s.,!?]+(?<![고데요서며다])\s){0,3}(?:[^\s.,!?]*(?:[은는던한된인둔산난간탄번]|\d\s?[세살]|살|짜리|년생|old))(?<![저나]는|[미기]혼인데)\s(?:(?:우리|저희|제|울)\s)?$/;
/** 37세 아빠입니다 is the customer. */
const AS_WHAT_THEY_ARE = /^(?:이?[고구요라며]|[이예에]에?요|입니|인[데디]|임|로서?\s|$|[\s,.]+(?![a-z]))/;
const TOGETHER = /결혼|예비|신혼|약혼|예신|합[산쳐치]|둘이|같이|함께|\b(?:engaged|marr|together)/i;
const UNWED_PARTNER = /친|friend/i;

const DESCRIBES = /\d|[미기]혼|[무유]주택|스[물무]|서른|마흔|쉰|예순|일흔|취[직업]|졸업|[제전][대역]/;
const HEARSAY = /[다라](?:던데|는데|더라|길래|고)|[대래]요|\bgot in/;
/** 아빠가 퇴직하셔서: what follows is the customer's own case. */
const AS_A_REASON = /(?<=셔서)\s/;
const SENTENCE_END = /(?:[요다죠음함임]|[.!?\n])[\s.!?~]*$/;
const EARSHOT = 90;

/** 회사 차, 아빠 차, 렌터카: whoever is named ahead of a car owns it. */
const ANOTHERS_CAR = new RegExp(
  String.raw`(?:회사|법인|업무용|남의|리스|렌[트탈]|${FAMILY.source}|${OTHERS.source})님?(?:의|\s?명의[의로]?)?\s?(?:${CAR.source}|${CAR_MODEL.source}|차)|렌[터트]카|(?:렌[트탈]|리스)로|오토바이|스쿠터|바이크|\b(?:company|work|rental|leased|\w+'s) car\b`,
  "gi",
);
const DISOWNED =
  /(?:제|내|본인)\s?(?:차|거|꺼|것|명의|소유)[는은가이도]?\s?아[니닌님닙녜]|(?:회사|법인)\s?(?:명의|소유|거|차)(?:예요|라|고|인데|입니)|\b(?:not|isn't) mine\b/gi;

/** From 부모님은 to where the customer turns to someone else, or to the end of what is said of them. */
export const findTalk = oncePerMessage((message): Talk[] => {
  const appliesAlone = /혼자|청년으로/.test(message) || !TOGETHER.test(message);
  const people = extentsOf(PERSON, message).map(({ start, end }) => {
    const person = message.slice(start, end);
    return { person, bond: bondOf(person, appliesAlone), start, end };
  });
  const subjects = people.filter(({ start, end }) => {
    const rest = message.slice(end, end + 16);
    // 예비신부 30살 is the customer, unless she goes on to speak of herself.
    const isTheirRole =
      /예비\s?$/.test(message.slice(Math.max(0, start - 3), start)) &&
      /^\s?(?:만\s?)?\d/.test(rest) &&
      !SELF.test(rest);
    return (AS_SUBJECT.test(rest) || (AS_A_LABEL.test(rest) && !isTheirRole)) && !IN_PASSING.test(rest);
  });
  const spokenOf = subjects.map(({ end, ...who }, index) => {
    const [sure, most] = reachOf(message.slice(end, Math.min(end + EARSHOT, subjects[index + 1]?.start ?? Infinity)));
    return { ...who, sureEnd: end + sure, end: end + most };
  });
  const described = people.flatMap(({ start, end, ...who }) => {
    const lead = message
      .slice(Math.max(0, start - EARSHOT / 3), start)
      .split(SELF_AS_SUBJECT)
      .at(-1)!;
    const words = AS_WHAT_THEY_ARE.test(message.slice(end, end + 4)) ? undefined : DESCRIPTION.exec(lead)?.[0];
    return words ? [{ ...who, start: start - words.length, sureEnd: start, end: start }] : [];
  });
  return [...spokenOf, ...described];
});

/** How many of the words after a subject are surely about it, and how many may be. */
function reachOf(words: string): [sure: number, most: number] {
  const turn = words.slice(1).search(SELF) + 1 || undefined;
  const clauses = splitClauses(words.slice(0, turn).split(AS_A_REASON)[0]!);
  const endOf = (goesOn: (clause: Clause) => boolean): number =>
    (clauses.find((clause) => !goesOn(clause)) ?? clauses.at(-1)!).end;
  const isOpen = ({ text }: Clause): boolean => !HEARSAY.test(text) && !SENTENCE_END.test(text);
  const sentence = endOf(isOpen);
  // 언니는 … 있는데 저는, 친구가 … 됐대요: a contrast or hearsay marks where it ends.
  const isSetAgainst =
    turn !== undefined && sentence === turn && /^(?:[저나]는|[전난]\s|저희는)/.test(words.slice(turn));
  const isReported = HEARSAY.test(words.slice(0, sentence).slice(-8));
  if (isSetAgainst || isReported) return [sentence, sentence];
  // A description that has begun goes on: 엄마는 66세고 월 80 받아요.
  const describes = (clause: Clause): boolean => isOpen(clause) && DESCRIBES.test(clause.text);
  const goesOn = (clause: Clause): boolean =>
    describes(clause) || (clause.link === "and" && /[있없]/.test(clause.text));
  return [
    endOf((clause) => describes(clause) && clause.link === "and"),
    /^\S?[은는]\s/.test(words) ? sentence : endOf(goesOn),
  ];
}

/** A boyfriend or a girlfriend is an outsider, unless there is talk of applying together. */
function bondOf(person: string, appliesAlone: boolean): Talk["bond"] {
  if (PARTNER.test(person)) return UNWED_PARTNER.test(person) && appliesAlone ? "other" : "partner";
  return OTHERS.test(person) ? "other" : "family";
}

/** Stretches about a vehicle that does not count: one that the customer only drives, or a motorbike. */
export function findOthersCars(message: string): Extent[] {
  const named = extentsOf(ANOTHERS_CAR, message).map(({ start, end }) => {
    const rest = message.slice(end, end + EARSHOT);
    // Its size and price may come as an afterthought, so only the customer's own car or a full stop ends it.
    const own = rest.search(
      /(?<![가-힣])(?:[제내]|[저나]는|본인|자차|개인|(?<=고\s)차[는가])|말고|외에|\b(?:my|i)\b|\.(?!\d)/i,
    );
    return { start, end: end + (own < 0 ? rest.length : own) };
  });
  const disowned = extentsOf(DISOWNED, message).map(({ start, end }) => ({
    start: Math.max(0, start - EARSHOT / 2),
    end,
  }));
  return [...named, ...disowned];
}
