import type { NamedFact } from "../gate.ts";
import { either, pattern } from "./patterns.ts";

/** Words around a figure that change it. Whether they do can depend on the fact's names: a limit may take a bound. */
interface Alteration {
  before?: RegExp;
  after?: RegExp;
  unlessNamed?: RegExp;
  onlyNamed?: RegExp;
}

/** A word anywhere in the few before the figure, as 월 is in 월 절감액은 {{saving}}. */
const nearby = (words: RegExp): RegExp => new RegExp(`(?<![가-힣a-z])(?:${words.source}):?(?: [^ ,]+){0,3} $`, "i");

const LIMIT = /한도|기준|상한|하한|최대|최소|최장|기한|마감|기간|limit|cap\b|threshold|ceiling|max|min|deadline/i;

/** Whether a fact is itself a bound, which things may be over or under. */
export function isLimit(fact: NamedFact): boolean {
  return LIMIT.test(namesOf(fact));
}

function namesOf({ label, synonyms }: NamedFact): string {
  return [label, ...synonyms].join(" ");
}

/** A comparison bends nothing while it is only entertained: 넘을 수도 있습니다, 넘는 견적을 받으시면. */
const ENTERTAINED =
  /.*(?: 수[도가는]? [있없]|(?:여지|가능성|소지)[이가도] 있|[다으하시되]면,? (?![됩돼맞좋])|경우(?:에는|도 있))/;

const ALTERATIONS: Alteration[] = [
  {
    // Signs, operators, and anything that is run into the figure.
    before:
      /(?:[-−+±×÷*/=~≈≠<>≤≥^↑↓△▲▽▼]|\b(?:x|minus|plus|times|negative|krw|usd)|마이너스|플러스|곱하기|나누기|빼기|더하기) ?$|[a-z.–]$|(?<![가-힣])[일삼사오육칠팔구십백천만억] ?$/i,
    after:
      /^(?: ?[−+±×÷*=~^↑↓△▲▽▼]| ?\/(?! [^:]{2,20}: ?$)|[-–]| - ?(?:$|[가-힣]+ $)|[a-z]|[.,]$| (?:x|times|minus|곱하기|나누기|빼기|더하기)(?![a-z가-힣]))/i,
  },
  {
    // A unit or a magnitude: the figure comes with its own.
    after: either(
      /^[)’”'"]?\s?(?:[십백천만억조]+ ?)?(?:원|달러|불|엔|유로|위안|프로|배|평|개월|년|회|명|개)(?:[은는이가을를의도로씩대]|으로|입니|예요|에|(?![가-힣]))/,
      /^[)’”'"]?(?:\s?[십백천억]+만?|\s만)(?:[은는이가을를]|입니|(?![가-힣]))|^만(?:입니|이에)/,
      /^(?:대|여)(?![가-힣]{3})|^대입니/,
      /^\)? (?:won|krw|usd|dollars?|euros?|yen|k|m|bn|pyeong)\b/,
    ),
  },
  {
    // Another currency, a unit in brackets, or something added on.
    before: /(?:달러|엔화?|유로|위안화?)로는? $/,
    after: either(
      /^ ?\((?:[월연일]|\S*당|단위|[십백천만억] ?원?\)|달러|per\b|in |monthly|each)/,
      /^ (?:플러스|마이너스|알파)|^(?:에|에다가?) \S+ (?:더 )?(?:붙|얹|더해|보태)\S+ (?:값|금액|수준)/,
      /^[을를] (?:반올림|올림|내림|버림|환산)/,
      /^,? (?:in (?:us )?(?:dollars|usd|euros|yen|pounds|yuan|thousands|millions|the red)|give or take|to the power|rounded (?:up|down|off))/,
    ),
  },
  {
    // What a figure has is its details. Anything else of it is a share or a multiple.
    after:
      /^\)?의 (?!(?:\S+ )?(?:절[감약]|비용|금액|공사|예산|예상|총|범위|내역|구성|견적|근거|의미|산[출정]|계산|세부|상세|폭|차이|여유|경우|대상|효과|혜택|부담|지출|돈|기준|상한|하한|보험금|공제|자기|진료비|병원비|소득|자산|한도|가장|주된|주요|바탕|자세한|구체|조건|요건|자격))(?:일부|대부분|상당|몇|(?:\S+ )?\S*(?:배|입니|이에|예요|[이가] [되됩]|[을를만] (?:\S+ )?[내받아]|정도|수준|쯤))/,
  },
  {
    before:
      /\b(?:not|never|isn't|instead of|rather than|nowhere near|far from|(?:fraction|part|portion|share|multiple|most) of) $/i,
    after: pattern`^\)?(?:(?: ?정도)?[이가은는] 아[니닙닌]|에서? (?:조금|약간|많이|더|영이|가까운 \S+ 더) (?!${ENTERTAINED})| (?:squared|and then some|and more|and change)|보다(?!${ENTERTAINED}|는 .*(?:세요|[액비]\(? ?$))|[은는]커녕|(?: \S+)?[을를] (?:\S+ )?벗어[납나]|[에을를]도? (?:\S+ ){0,2}(?:못 미|미치지|[밑웃][돌돕도]|[상하]회|능가|뛰어넘|모자[라랍])(?!${ENTERTAINED})|에서 (?:시작|출발)|에 육박|하고도| 그 이[상하])`,
    unlessNamed: /한도|기준|상한|하한|limit|cap\b|threshold|ceiling/i,
  },
  {
    // A bound, where the fact is not one.
    before: either(
      /(?:최소한?|최대한?|최저|최고|적어도|많아야|많게는|적게는|기껏해야|잘해야|못해도|(?:줄|적게|낮게|많이|높게) ?잡아도|아무리 \S+도) $/,
      /\b(?:at least|at most|(?<!adds? )up to|(?:more|less|lower|higher|greater) than|over|under|above|below|beyond|exceeds?|start(?:s|ing)? (?:at|from)|upwards of|m(?:ax|in)imum of|capped at|(?:north|south|shy|short|excess) of|tops?|surpass(?:es)?|beats?) $/,
    ),
    after: either(
      /^\)? ?(?:이상|이하|미만|초과|이내|아래|밑|(?:부터|까지)(?! (?:\S+ )?(?:기억|[보볼봐]|살펴|확인|말씀|안내|알려|짚|설명|챙|읽|나온 (?:건|것|데|이유)))|남짓)/,
      pattern`^으?로(?:[는도] (?:\S+ )?(?:모자[라랍]|부족|어림|턱|안 [되됩돼])(?!${ENTERTAINED})| (?:시작|출발))`,
      /^\)?[이가] (?:최[소대저고]|[상하]한|시작|바닥)/,
      pattern`^\)?[이가을를은는도]? (?:\S+(?<![을를]) )?(?:넘|초과|안 [되됩돼])(?!${ENTERTAINED})`,
      /^\)?,? (?:or (?:more|less|above|below|higher|lower)|and (?:up|above|over)|at (?:the (?:very )?)?(?:least(?! (?:gives|offers|lets|helps|shows|tells)\b)|most|best|worst)|at (?:an? |the )?(?:bare )?m(?:ax|in)imum|for starters|to (?:start|begin) with|tops|m(?:ax|in)(?:imum)?)\b/,
    ),
    unlessNamed: LIMIT,
  },
  {
    // A difference, where the fact is not one.
    before: /\b(?:by|an? (?:extra|additional|further)|another) $|(?:추가로|별도로 더) $/i,
    after:
      /^(?:[이가을를]|만큼| ?정도[가를]?|가량|쯤)? (?:더 (?:[들듭드내나붙필])|덜 |줄[어었일]|늘[어었]|오[르릅를]|올라|내려|추가[되됩돼로]|할인|more\b|less\b|extra\b|off\b|cheaper)/i,
    unlessNamed: /절감|절약|차이|차액|가산|추가|여유|초과|공제|옵션|sav|differ|allowance|extra|margin|deduct|option/i,
  },
  {
    // A sum to be paid, where the fact is one that is spared.
    before: /\b(?:pay(?:ing)?|owe|charged?)\b(?: \w+){0,4} $/i,
    after:
      /^(?:[을를만이가]|만큼[만을]?)? (?:더 |먼저 |추가로 |따로 )?(?:내[시셔면야]|지불|결제|납부|청구|입금)|^[이가은는] (?:곧|바로) (?:총|전체|공사비|내실)/,
    onlyNamed: /절감|절약/,
  },
  {
    // A rate that a verb brings in.
    before: /[평개칸방]당(?:으로)? (?:따[져지]|[치쳐]|계산[해하]|환산[해하])\S* $/,
    unlessNamed: /당|\bper\b/i,
  },
  {
    // A rate, a unit, a sign or a sum that a later clause adds.
    after: either(
      /^\S*(?:고|며|데|만),? (?:\S+ ){0,2}(?:단위는 (?!원)|마이너스|(?:평|[가-힣]+ ?하나|개|칸|미터)당 (?:그렇|기준|(?:가격|금액|값|단가)(?:입|이에|예))|\S+[을를] 곱하)/,
      /^,? (?:and )?(?:(?:that|this|which|it) is )?(?:per (?!the|your|our)|(?:month|week|year|dai)ly\b)/,
      /^ (?:by the (?:square|met|room|day|hour|pyeong)|on repeat|and (?:rising|climbing))|\bmultipl(?:y|ied) (?:it|that|this|by)\b/,
      /^,? (?:at the (?:very )?(?:low|high|top|bottom|upper|lower) end|as an? (?:floor|ceiling|cap|m(?:in|ax)imum))/,
    ),
    unlessNamed: /한도|기준|월|소득|limit|month|income|rent/i,
  },
  {
    // The figure is disowned, or given as what it used to be.
    after:
      /^(?:이었|였)(?:지만|는데|으나)|^이?라고 (?:하면|하기엔|보시면 안)|^[과와]는? (?:거리가|전혀 다[르릅]|무관|상관없)/,
  },
  {
    // More of it, where the fact is all that is saved.
    before: /\b(?:an? (?:extra|additional|further)|another) $|(?:추가로|여기서 더) $/i,
    onlyNamed: /절감|절약/,
  },
  {
    // Exactness, where the fact is an estimate.
    before: /(?:정확히|정확하게|\bexactly|\bprecisely) $/i,
    onlyNamed: /예상|추정|estimate/i,
  },
  {
    // A level that is reached, where the fact is the change.
    before: /\b(?:bring|take|get|cut|drop)s? (?:the|your|it) (?:\w+ ){0,2}to $/i,
    after: /^(?:으?로|까지) (?:줄어|줄었|줍|낮아|내려)/,
    onlyNamed: /절감|절약|차액/,
  },
  {
    // Money that comes back, where the fact is not that.
    before: /\b(?:get|receive) back\b[^,]*$|\bleaves you (?:with )?$|\b(?:refund|reimburse)\w* (?:the |your )[^,]*$/i,
    after:
      /^(?:[이가을를은는]|만큼)? (?:모두 |그대로 |전부 |\S+로 )?(?:(?:돌려)?받[으게을습아]|환급|입금[되됩돼]|지급[되됩돼])(?!\S* (?:수 없|것은 아|않|못))/,
    unlessNamed: /보험금|지급|환급|환불|(?<!못 )받|payout|refund|reimburs/i,
  },
  {
    // A sum that is left to the reader.
    after:
      /^\)?(?:에다?가?|에서) (?:\S+ )?\S+[을를] (?:더[한하해]|[뺀빼]|곱[한하해]|얹[은어으]|합[한하친치])(?=[^]*\n)|^\)?[을를] (?:\S+ ){1,2}(?<=로 )(?:나[누눈눠눕]|곱[하한해])(?=[^]*\n)(?!\S* (?:보여|보았|봤|정리|안내|드[리렸]|놓|두|표시|담))|^ (?:plus|less|divided) (?!vat|tax|than)[a-z]/i,
  },
  {
    before: nearby(/월|매월|매달|월별|월간|다달이|달마다|monthly/),
    after: /^[을를이가은는]? (?:매달|매월|다달이|달마다|월마다)|^ (?:(?:per|a|each|every) month|monthly)\b/i,
    unlessNamed: /월|임대료|소득|month|rent|income/i,
  },
  {
    before: nearby(/연|연간|매년|해마다|yearly|annual(?:ly)?/),
    after: /^[을를이가은는]? (?:매년|해마다)|^ (?:(?:per|a|each|every) year|annually|yearly)\b/i,
    unlessNamed: /연|년|year|annual/i,
  },
  {
    before: nearby(
      /[가-힣\d][가-힣\w]*(?<![해상적담합식마]|(?<!공)정)당|m2 ?당|per [a-z]+(?<!the|your|our|this)|[가-힣]+(?<![특구월])별로|하루에?|매일|매주|[가-힣]+(?<!달|해)마다/,
    ),
    after:
      /^씩|^[을를이가은는]? (?:매[일주번회]|[가-힣]+(?<!달|해|업체|현장|단지|집)마다 (?:[내들듭드붙]|아[끼낄]|절[감약]))|^ (?:on|for|in) (?:each|every)\b|^ (?:(?:per|an?) (?!month|year)|each\b(?! month| year)|apiece|every (?!month|year)|daily|weekly)/i,
    unlessNamed: /당|월|한도|(?<![가-힣])일|하루|\bper\b|month|limit|daily/i,
  },
];

const OPERAND =
  /^\)?(?:[을를]|만큼[을를]?)? (?:더 |또 |다시 |추가로 )?(?:[빼뺀뺄]|더[하한해]|보[태탠]|얹|합[하치친쳐]|곱[하한해]|나[누눈눠]|차감|제[하한])/;

/** A warning against doing the sum: 또 빼시면 안 됩니다. */
const WARNED_OFF = /^\S* (?:[또더] |다시 |따로 )?\S+(?:지 (?:마|않으셔도)|면 안 |실 (?:필요|일)[은는이가]? 없)/;

/** What bounds the speaker does not bound the figure: 안내할 수 있는 것은 총액 {{total}}까지입니다. */
const ALL_IT_CAN_TELL = /(?:안내|말씀|알려|계산)\S* ?\S* 수 있는 (?:것은|건) /;

/**
 * Whether the words around a figure change what it says. `before` and `after` reach to the neighbouring figures, and
 * `index` says which of the sentence's figures this is.
 */
export function isAltered(
  before: string,
  after: string,
  fact: NamedFact,
  { index, count }: { index: number; count: number } = { index: 0, count: 1 },
): boolean {
  const isLast = index === count - 1;
  if (!isLast && /^[\s\p{P}\p{S}]?$|^ ?(?:[-–—]|에서|to|내지) ?$/u.test(after)) return true;
  if (count === 1 && /각각 $/.test(before)) return true;
  // Arithmetic on two figures is honest only when a third gives its result.
  const isLeftToReader =
    isLast && index > 0 && (count === 2 || !/(?:값|금액|것|결과|나머지)(?:입니|이에|예요)/.test(after));
  const isOperand = /^\)?에/.test(before) && OPERAND.test(after) && !WARNED_OFF.test(after);
  if (isLeftToReader && (isOperand || /^ (?:plus|less) /.test(before))) return true;

  const rest = ALL_IT_CAN_TELL.test(before) ? after.replace(/^까지/, "") : after;
  // The line break tells the rules that no figure follows to give the result of a sum.
  const [lead, trail] = [before.slice(-40), isLast ? `${rest.slice(0, 40)}\n` : rest];
  return ALTERATIONS.some((rule) => {
    if (!rule.before?.test(lead) && !rule.after?.test(trail)) return false;
    const names = namesOf(fact);
    return !rule.unlessNamed?.test(names) && (rule.onlyNamed?.test(names) ?? true);
  });
}
