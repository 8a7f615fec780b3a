// A sentence may mention a fact and then price something else: "Savings aside, the deposit is {{saving}}". There is no
// end to the other things, so what may stand between a name and its figure is listed instead.
import { either, pattern } from "./patterns.ts";

/** Whether `gap`, the English between a name and a figure, brings in nothing else that the figure could be of. */
export function staysOnName(gap: string): boolean {
  if (RENAMED.test(gap) || SET_ASIDE.test(gap) || ANOTHER_SUM.test(gap)) return false;
  const clauses = gap
    .replace(/^[a-z]+/i, "")
    .replace(ASIDE, " ")
    .split(BREAK);
  const own = clauses.length > 1 ? clauses.at(-1)! : clauses[0]!.replace(MODIFIER, "");
  const words = own.replace(ADJECTIVE, "").match(/[a-z]+(?:['’][a-z]+)?/gi) ?? [];
  return words.every((word) => NAMES_NOTHING.test(word));
}

const LINK =
  /\b(?:is|are|was|comes?|came|works? out|stands?|sits?|falls?|lands?|runs?|ranges?|amounts?|totals?|reach(?:es)?|adds? up|will|would|should|looks?|seems?|ends? up|hovers?)\b/;
const RENAMED = /^\w*(?:, (?:or|that is|i\.e\.|namely|meaning)\b| \((?:the |a |your )?[a-z]+(?<!ed|ly|approx)\))/i;
const SET_ASIDE = /^\w* (?:aside|apart|notwithstanding)\b/i;
/** A payment, or a verb with an object that the figure could be of. */
const ANOTHER_SUM = either(
  /\b(?:deposit|(?:first|down|final|advance) payment|instal+ment|retainer)s?\b|\b(?:rival|competitor|neighbou?r(?!hood)|(?:an)?other (?:firm|contractor))/,
  /^\w* (?:you (?:have |['’]ve )?)?(?:already )?(?:paid|owed?|spent on|borrowed|left in|(?:rise|gain|increase|drop|loss) in)\b/,
  /\b(?:means|says|lists|implies|requires|pays for|buys|funds) (?!it\b|that it\b|you\b|about\b|around\b|roughly\b)[a-z]/,
);
const ASIDE = pattern`, [^,]+,(?= ${LINK}| $)| \([^)]*\)| [—–] [^—–]+ [—–]`;
const BREAK = /[,:—–]| - |\b(?:because|where|when|(?<=\S )that(?= (?:the|an?|your) ))\b/i;
/** What describes the name, up to the verb or the preposition that gives the figure: "for the work you chose". */
const MODIFIER = either(
  pattern`^ (?:\w+ )?(?:for|from|of|on|in|as|at|with|without|after|before|by|across|to|this|that|which|you|we|I|\w+ing|\w+ed|shown|given)\b.*(?=${LINK}|\b(?:of|at|by) (?:\w+ )?$)`,
  pattern`^.* and (?=(?:\w+ )?${LINK})`,
);
const ADJECTIVE = /\ban? [a-z]+ $/i;

const NAMES_NOTHING = pattern`^(?:${either(
  LINK,
  // Pronouns, and nouns that only say "the amount".
  /(?:it|that|this|they|you|we|I|here|there|which|what)(?:['’]\w+)?|the|an?|your|our|its|all|everything|something/,
  /costs?|prices?|bill|budget|figures?|amount|sum|number|result|answer|outlay|spend(?:ing)?|expenses?|difference|region|neighbou?rhood|vicinity|area|order|ballpark|band|tune/,
  /works?|job|project|renovation|remodel|refit|home|flat|apartment|scope|plan|card|table|calculation|stage|point|moment|time|case/,
  // Verbs of being, seeming and reckoning.
  /be|been|being|has|have|had|can|could|may|might|do|does|get|gets|got|make|makes|puts?|gives?|shows?|shown|reads?|says?|suggests?|equals?|spans?|takes?|remains?|stays?|turns?|appears?/,
  /expect|think|see|find|reckon|allow|saves?|keep|ends?|shift|change|move|vary|differ|looking|sitting|coming|standing|running|working|going|[a-z]+ed/,
  // Small words, and words for "roughly".
  /to|of|at|in|on|by|as|for|from|out|up|down|off|with|within|between|across|and|so|like|worth|per|not|follows/,
  /about|around|near|close|somewhere|anywhere|some|just|only|now|still|then|thus|therefore|also|already|well|here|today|right|overall|altogether|together|alone|itself|above|below|however|adds?|perhaps|maybe|whole|entire|full|rough|approximate|current|new|[a-z]+ly/,
)})$`;

/** Whether `gap`, the Korean between a name and a figure, puts the name aside or spends the figure on something else. */
export function leavesName(gap: string): boolean {
  return (
    PUT_ASIDE.test(gap) ||
    SPENT_ON.test(gap) ||
    OWN_OBJECT.test(gap) ||
    (OWN_AMOUNT.test(gap) && !SAME_AMOUNT.test(gap))
  );
}

const PUT_ASIDE =
  /^[가-힣]{0,3} (?:잠시 |일단 |우선 )?(?:차치|그렇[다고]|됐고|참고만|넘어가|그대로라도|둘째|몰라도|제쳐|접어|놔두|미뤄|잊|떠나|논외|별개|어떻든|어찌 ?[되됐]|[상무]관|관계없)/;
const SPENT_ON =
  / [가-힣]+(?<!이번|현재|지금|기준|조건|견적|덕분?|때문|결과|경우|계산|카드|화면|아래|위|전체|기|시점|단계|전|[체번] 공사)(?:에만?|에게|한테|께) (?:약 |대략 )?$|(?:명목|몫|값|용도|처리|보관|설치|교체|수리|구[입매]| 조)으?로 $/;
/** The figure belongs to another verb's object or occasion: 냉장고를 …에, 가실 때 …을. */
const OWN_OBJECT = / (?:[가-힣]+(?<!금액|비용|돈|공사비|범위|규모|효과|결과|폭|부담|값)[을를]|[가-힣]*[실갈] 때) $/;
/** A word for "amount" with a description of its own: 첫날 드릴 돈은, 조명 값이. */
const OWN_AMOUNT = /^(?:[은는도]|.*[면고]) (?:\S+ )+(?:금액|비용|값|돈|몫|액수|부분)[은는이가] (?:약 |대략 )?$/;
const SAME_AMOUNT =
  /(?:그|전체|총|예상|예상되는|대략적인|(?:계산|산출|추산|합산)[한된]|나온|잡[은힌]|합친|더한|[면니,]) \S+[은는이가] (?:약 |대략 )?$/;
