// There is no end to the ways of bending a figure, but few ways of saying that a thing equals one. So those are listed.
import { either, pattern } from "./patterns.ts";

/**
 * Whether a clause that has a fact's name for its subject makes it something other than its figure. `gap` runs from the
 * name to the figure, and `after` from the figure on.
 */
export function failsToEquate(gap: string, after: string): boolean {
  if (SUBJECT.test(gap)) return !EQUALS.test(after) || SKEWED.test(gap);
  if (!IS_SUBJECT.test(gap)) return false;
  return !LEADS_UP.test(gap) || !MAY_FOLLOW.test(after);
}

const SUBJECT = /^[가-힣]?[은는이가] (?!.*(?:액|비용?|금|기준|한도)인? \(?$)/;
const ROUGHLY = / ?(?:정도|가량|쯤|안팎|내외|전후|언저리|수준|선|사이|범위|구간|규모|상당|만큼)/;
const COPULA =
  /입니|이[에었고며면라니네지죠다랍거구군어시긴기므든되오옵]|이나(?:,| .*(?:수|가능성)[도가이]? 있)|예요|였|인|일 |임|네요|죠|라[고서는]|[고며]/;
/** What a sum does, and what is done with one. */
const VERB = either(
  /나[오와왔옵올온]|[되돼됐됩될된]|[들듭드]|생[기겨겼깁길긴]|남[아았습는게]|빠[지져졌집]|맞[습아]|잡[아았으히혀혔힙습고]/,
  /예상|추[정산]|산[출정]|계산|집계|책정|소요|필요|발생|생각|준비|확보|기록|반영|적용|지급|공제|차지|확인|파악|참고|기준|중심|가리[키킵켜]|나타|유지|형성|보[시고여입았면]|받/,
  /[내냈][셨시신습어]|결제|지불|납부|부담|청구|입력|말씀|알려|적[어으]|[쓰버][셨시신]/,
  /절[감약]|감소|아[끼낄낀껴꼈낍]|줄|덜|낮[아췄추]|가벼워/,
);
/** With no object, a verb has nothing to hold the figure against. A noun there is a unit or a side: 파운드, 안쪽. */
const INTRANSITIVE =
  /[이가]? (?:[가-힣]+(?<![을를에로다]) )?[가-힣]+(?:(?<!입니|[이보마에])다|(?<![에예])요|[옴됨음김듦남])(?![가-힣])| 그대로/;
const HEDGED = /(?:보다|(?: 안| 내)?에서|[을를과와]) .*(?:수[도가는]? [있없]|(?:여지|가능성|소지)[이가도] 있)/;
const EQUALS = pattern`^[)’”'"]?${ROUGHLY}*(?:${COPULA}| (?:입니|이[에다고며]|임)|으?로|처럼|[과와] |${INTRANSITIVE}|(?:[이가을를은는도]|이?나)? (?:[가-힣]+ )?${VERB}|에 (?:가[깝까]|달[하합해]|이[르릅른를]|해당|그[치칩쳐]|불과|머[무물뭅])|(?: 안| 내)?에서 (?:형성|움직|정해|결정|${VERB}\S*$)|(?<=[가-힣])(?: 안)?에 |${HEDGED}| ?(?![가-힣 ]))`;
/** A sign or a divisor that is worded as an adverb. */
const SKEWED = /(?:마이너스|음수)로 $|(?<![가-힣])(?:각|분기에|[한매] \S+에) $/;

const IS_SUBJECT =
  /^[a-z]* (?:(?:is|are|was|comes?|came|works|stands|sits|falls|lands|runs|will|would|should)\b|[a-z]+s $)[^,;:]*$/i;
const LEADS_UP =
  /(?:\b(?:is|are|was|be|being|to|at|of|as|by|you|comes|equals|reaches|remains|totals|costs?|saves?|runs|spans|shows|reads|covers|takes|worth|like)|ed|(?:fall|sit|land|lie)s? (?:in|within)(?= $)) (?:(?:about|around|roughly|approximately|near|somewhere|currently|now|still|therefore|thus|then|likely|probably|just|only|some|an?(?: (?!further|mere|minimum|maximum)[a-z]+)?|the|in|range|[a-z]+ed) )*[("“‘']?$/i;
/** A new phrase may follow the figure. A word that leans on it (pounds, higher, quarterly, divided) may not. */
const MAY_FOLLOW = either(
  /^(?! ?[a-z])/,
  /^ (?:and(?! counting)|or|but|so|yet|as|at|in|on|for(?! the (?:first|initial|opening) (?:phase|stage|part|month|week|room))|from|to|by|with(?! .*\bagain)|without|after|before|once|when|if|unless|until|because|since|while|whereas|though|although|which|that|given|thanks|due|under|across|against|versus|according|plus (?:vat|tax))\b/,
  /^ (?:overall|altogether|all|total|here|now|right|today|already|instead|too|this|based|compared|range|band|[a-z]+ing|excl|ex|less|lower|cheaper|below|off)\b/,
  // A preposition of two words, and a rate, which is judged by the fact's name with the other alterations.
  /^ (?!multiplied|divided|short|shy|north|south|upwards|more|times|pounds)[a-z]+ (?:to|of|by|on|from|with)\b/,
  /^ (?:(?:an?|per|each) (?:month|year|visit|day)|monthly|yearly|annually)\b/,
);
