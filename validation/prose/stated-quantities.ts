import { isWithinTerm } from "../placeholders.ts";
import { findQuantities } from "../quantities/find-quantities.ts";
import type { Quantity } from "../quantities/quantity.ts";
import { either, matchesOf } from "./patterns.ts";

/** Words that give a size without being a numeral, which a slot has no use for but a customer would believe. */
const IMPLIED = either(
  /(?<![가-힣])(?:[십백천만억조] ?단위|억(?: ?대| ?소리|[이은을] )|여남은|태반|[밀빌]리언|[백천](?:[은이을도]|까지) (?:잡|넘|들|듭|나[오옵와]|안 |더 )|초하루|초이튿날|그믐|따블|따따블|자[릿리] ?수|배로 (?:늘|뛰|들|듭|커|오|올|비싸|불어|증가)|반 ?토막|반감|제로|더블|트리플|하프)/,
  /(?<![가-힣])(?:몇 ?(?:배|주|달|개월|년|퍼센트|프로)|수일|수 ?주(?:일|간|가)|반 ?(?:달|년|시간|평)|한 해|이태|십중팔구|열에 (?:아홉|여덟))/,
  // A native numeral before any noun counts it, with or without a counter: 세 공정. 두 금액 모두 is only "both".
  /(?<![가-힣])(?:세(?! [들놓내주준살])|(?<![이그] )두(?! [가-힣]+ (?:모두|다|중|사이|간))|(?<=[가-힣] )네) (?=[가-힣])/,
  /(?<![가-힣])[공영일이삼사오육칠팔구]{3,4}[ -][공영일이삼사오육칠팔구]{4}|[🔟💯]{2}/u,
  /(?<![가-힣])[일이삼사오육칠팔구십] ?대 ?[일이삼사오육칠팔구십](?:으?로|의|입니|(?![가-힣]))|(?:[x○●□?]{2,}|\bn) ?[십백천만억]*\s?원/,
  /\b(?:first|second|third|[a-z]+th) (?:of (?:jan|feb|march|apr|may|ju[nl]|aug|sep|oct|nov|dec|the month|next)|floor)/,
  /퍼센트|%|\bper ?cent\b|[₩$€£¥]/,
  /\b(?:doubl(?:e[sd]?|ing)(?![ -]?(?:check|glaz|pane|door|sink|vanit|bed|count|income))|tripl(?:e[sd]?|ing)(?![ -]?(?:glaz|pane))|quadrupl|halv(?:e|ing))/,
  /\b(?:[a-z]+fold(?<!unfold|scaffold|manifold|bifold)|nil|(?<!\uFFFC )(?:an?|a couple(?: of)?|a few|several) (?:hour|day|week|month|year)s?)\b/,
);

/** Each is tried on a quantity of one or two, marked off as `before«quantity»after`. */
const IDIOM = either(
  /«한 번»(?:에|[ 쯤은씩]* ?(?:더|\S*\s?\S*(?:보[세시셔십는아]|봐|확인|점검|검토|상담|문의)))|(?:다시|꼭) «한 번»/,
  /«한 가지»|«한 (?:세대|가구)»|«한 번» \S+ 때|«한 곳»(?:에서|에 모|만 보)|«한 사람» 한|«두 가지» (?:모두|다)|«두 분»/,
  /(?:중|가운데|중의|어느|또) «하나»|«하나»(?:씩|라도|로|의|하나| 하나| 더)|하나 «하나»|«둘» (?:중|모두|사이)/,
  /«하루»(?:라도| ?빨리| ?한도)/,
  /«one» (?:more|thing|point|way|reason|option|by one|at a time|place|last|final|caveat|note)|by «one»|«one»[.,]/,
);

const LONE_LETTERS = /(?<![가-힣a-z'’])[가-힣a-z](?:[^가-힣a-z\uFFFC]{1,3}[가-힣a-z](?![가-힣a-z]))+/gi;
const INNER_PUNCTUATION =
  /(?<=[가-힣a-z])[^가-힣a-z\d\s\uFFFC'’]{1,3}(?=[가-힣a-z])|(?<=[십백천만억])[,.…] ?(?=[원십백천만억])/gi;
const PARTED_WORD =
  /(?<![가-힣])(?:절 반|[다여] 섯|일 곱|여 덟|아 홉|스 물|서 른|마 흔|보 름|이 틀|[사나열] 흘|곱 절)/g;

/** Whether `text`, from `asRead`, states a quantity that is neither an idiom nor one of the pack's terms. */
export function statesQuantity(text: string, terms: readonly string[]): boolean {
  if (matchesOf(IMPLIED, text).some(({ 0: word, index }) => !isWithinTerm(text, index, index + word.length, terms)))
    return true;
  if (findQuantities(text).some((quantity) => isStated(quantity, text, terms))) return true;
  const words = terms.reduce((rest, term) => rest.replaceAll(term, "\uFFFC"), text);
  const joined = closeUp(words);
  return (
    joined !== words &&
    findQuantities(joined).some((quantity) => quantity.value !== 1 && isStated(quantity, joined, []))
  );
}

const DANGLING = /(?<![가-힣])(?:[삼사오육칠팔구십백천만억]|[이일](?=\W*$)|[두세])[^가-힣a-z\uFFFC]*$/i;

/** Whether a quantity runs over the edge of a sentence: it ends on half a numeral, or finishes the one before it. */
export function splitsQuantity(previous: string, text: string): boolean {
  if (DANGLING.test(text.slice(-8)) && DANGLING.test(text)) return true;
  const tail = /[가-힣a-z]+(?=[^가-힣a-z]*$)/i.exec(previous.slice(-16))?.[0];
  if (!tail || /[다요]$|^네$/.test(tail)) return false;
  const head = text.slice(0, 24).replace(/^[^가-힣a-z]+/i, "");
  return [tail + head, `${tail} ${head}`].some((seam) =>
    findQuantities(seam).some(({ start, end }) => start < tail.length && end > tail.length),
  );
}

function isStated({ text: words, start, end }: Quantity, text: string, terms: readonly string[]): boolean {
  if (isWithinTerm(text, start, end, terms)) return false;
  return !IDIOM.test(`${text.slice(Math.max(0, start - 8), start)}«${words}»${text.slice(end, end + 16)}`);
}

/** Undoes spelling-out: 사-백-만, f o u r. */
function closeUp(text: string): string {
  return text
    .replace(LONE_LETTERS, (run) => run.replace(/\S[^가-힣a-z ]/i.test(run) ? /[^가-힣a-z ]/gi : / /g, ""))
    .replace(INNER_PUNCTUATION, "")
    .replace(PARTED_WORD, (word) => word.replace(" ", ""));
}
