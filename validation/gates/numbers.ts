import type { Fault, SentenceContext, SentenceGate } from "../gate.ts";
import { asRead, FIGURE, findPlaceholders, ownWords } from "../placeholders.ts";
import { isAfterthought } from "../prose/afterthoughts.ts";
import { isAltered, isLimit } from "../prose/alterations.ts";
import { failsToEquate } from "../prose/equations.ts";
import { namesOfFigures } from "../prose/naming.ts";
import { splitsQuantity, statesQuantity } from "../prose/stated-quantities.ts";
import { withFormalEndings } from "../prose/statements.ts";
import { creditsOtherWork, supposesOtherwise } from "../prose/suppositions.ts";

const MALFORMED =
  /[{}｛｝\uFFFC]|\[\[|\]\]|[OX○●□]{3}|\(\(|[은는] [(〈《【][^)〉》】]*.(?:입니|이에|예요)|\b(?:is|to|of) \([^)]*\)[.,]|\b(?:TBD|NaN|undefined)\b/;

/** Model text holds no quantity of its own, names each fact that it places, and leaves that fact as it is. */
export const numbersGate: SentenceGate = {
  rule: "numbers",
  check(sentence, context) {
    const words = withFormalEndings(ownWords(sentence, context.terms));
    const isMalformed =
      MALFORMED.test(words) || context.facts.some(({ id }) => words.includes(id.toUpperCase()) && id.length > 3);
    if (isMalformed) return [{ path: "text", reason: "write each placeholder exactly as listed" }];

    const text = asRead(sentence);
    const formal = withFormalEndings(text);
    const previous = context.released.at(-1) ?? "";
    const hasQuantity =
      /[\p{N}🔟💯]/u.test(words) ||
      statesQuantity(text, context.terms) ||
      (formal !== text && statesQuantity(formal, context.terms)) ||
      splitsQuantity(asRead(previous), text);
    return [
      ...(hasQuantity ? [{ path: "text", reason: "write no quantity; use a placeholder or leave it out" }] : []),
      ...misplaced(sentence, formal, context),
      ...alteredLater(previous, text, context),
    ];
  },
};

function misplaced(sentence: string, text: string, context: SentenceContext): Fault[] {
  const { facts, points } = context;
  const placeholders = findPlaceholders(sentence);
  if (placeholders.length === 0) return [];
  const names = namesOfFigures(text, context);
  const between = text.split(FIGURE);
  return placeholders.flatMap(({ id }, index) => {
    const fact = facts.find((candidate) => candidate.id === id);
    if (!fact) return { path: id, reason: "there is no such placeholder" };
    const name = names[index];
    if (!name?.ids.includes(id)) return { path: id, reason: `put it right after its own name, "${fact.label}"` };
    const [lead, after] = [between.slice(0, index + 1).join(FIGURE), between[index + 1]!];
    if (supposesOtherwise(lead, after, facts, points) || creditsOtherWork(lead, after, context))
      return { path: id, reason: "it holds for this result only; suppose no other" };
    if (isAltered(between[index]!, after, fact, { index, count: placeholders.length })) return altered(id);
    return failsToEquate(lead.slice(name.end), after) && !isLimit(fact) ? altered(id) : [];
  });
}

/** A sentence with an opening of its own is no sequel to the last: "A site visit will tell", 아래 내역을 보세요. */
const STANDS_ALONE =
  /^(?!Per |Times |Plus |Minus |Less |Or )[A-Z][\w'’-]*(?: [\w'’-]+){3}|^(?:아래|이상으로|대략|여기|여유)\S* \S+ /;

/** A sentence that ended on a figure cannot be taken back, so the next must not go on with it: "{{total}}." "만 원". */
function alteredLater(previous: string, text: string, { facts }: SentenceContext): Fault[] {
  const last = findPlaceholders(previous).at(-1);
  const fact = facts.find(({ id }) => id === last?.id);
  if (!last || !fact) return [];
  if (isAfterthought(text, fact)) return [altered(fact.id)];
  if (/\p{L}/u.test(previous.slice(last.end)) || STANDS_ALONE.test(text)) return [];
  const joints = /^[가-힣]/.test(text) ? ["", " "] : [" "];
  return joints.some((joint) => isAltered("", joint + text, fact)) ? [altered(fact.id)] : [];
}

function altered(id: string): Fault {
  return { path: id, reason: "add no unit, sign, bound, rate or arithmetic to it" };
}
