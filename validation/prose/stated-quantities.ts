import { isWithinTerm } from "../placeholders.ts";
import { findQuantities } from "../quantities/find-quantities.ts";
import type { Quantity } from "../quantities/quantity.ts";
import { closeUp } from "./close-up.ts";
import { IMPLIED } from "./implied-quantities.ts";
import { MEASURES } from "./measures.ts";
import { either, languagesIn, matchesOf } from "./patterns.ts";
import { withoutSayings } from "./sayings.ts";

/** Each is tried on a quantity of one or two, marked off as `before«quantity»after`. */
const IDIOM = either(
  /«한 번»(?:에|쯤|[ 쯤은씩]* ?(?:더|\S*\s?\S*(?:보[세시셔십는아]|봐|확인|점검|검토|상담|문의)))|(?:다시|꼭) «한 번»/,
  /«한 가지»|«한 (?:세대|가구)»|«한 번» \S+ 때|«한 곳»(?:에서|에 모|만 보)|«한 사람» 한|«두 가지» (?:모두|다)|«두 분»/,
  /(?:중|가운데|중의|어느|또|만에) «하나»|(?:숫자|금액|가격) «하나»[에만]|«만»에 하나|«하나»(?:씩|도 |라도|로|의|하나| 하나| 더)/,
  /하나 «하나»|«둘» (?:중|모두|사이)|^«[둘셋]»째(?:로|,)/,
  /«한 (?:번|곳|군데)»(?:만 |이 아니|보다|의 (?:상담|실측|방문|\S+만))|«한 (?:번)» (?:정하|시공하|붙이|깔)/,
  /«한» (?:줄|걸음)(?:으?로|씩| (?:더|물러|요약))|«하루»하루|«한 톤» (?:밝|어[두둡]|낮|높)/,
  /«하루»(?:라도| 중| ?빨리| ?한도)/,
  /\bno «two»|«one» (?:more|thing|point|way|reason|option|by one|at a time|place|last|final|caveat|note|(?:\w+ )?(?:tip|habit|idea|trick|step|factor|question|benefit|advantage|mistake|risk|detail|thought|suggestion|upside|downside|catch|thing|way))/,
  /for «one» (?:in|at|from)|(?:by|from|at|on) «one»(?! (?:day|week|month|year|million|hundred|thousand))/,
  /«one» \w+ (?:to|or|after) (?:another|the)|«one»(?:[.,]| (?:and|but|that|which|you|we|with)\b)/,
);

/** Whether `sentence`, from `asRead`, states a quantity that is neither an idiom nor one of the pack's terms. */
export function statesQuantity(sentence: string, terms: readonly string[]): boolean {
  const text = withoutSayings(sentence);
  const isOwnWord = ({ 0: word, index }: RegExpExecArray): boolean =>
    !isWithinTerm(text, index, index + word.length, terms);
  const patterns = languagesIn(text).flatMap((language) => [IMPLIED[language], MEASURES[language]]);
  if (patterns.some((wanted) => matchesOf(wanted, text).some(isOwnWord))) return true;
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
  return !IDIOM.test(`${text.slice(Math.max(0, start - 8), start)}«${words}»${text.slice(end, end + 28)}`);
}
