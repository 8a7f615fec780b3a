import type { NamedFact } from "../gate.ts";
import { FIGURE } from "../placeholders.ts";

/** A place where a sentence names a fact. Facts may share a name. */
export interface Name {
  ids: string[];
  start: number;
  end: number;
  /** It is the fact's own label, and not a synonym. */
  isLabel: boolean;
}

export const SUM = /^(?:합계|총액|total)$/i;

/** Spacing and case do not matter, and of two names that overlap the longer counts: 비급여 is not 급여. */
export function findNames(text: string, facts: readonly NamedFact[]): Name[] {
  const kept: Name[] = [];
  for (const name of everyName(text, facts).sort((a, b) => b.end - b.start - (a.end - a.start))) {
    const longer = kept.find(({ start, end }) => start <= name.start && name.end <= end);
    if (!longer) kept.push(name);
    else if (longer.start === name.start && longer.end === name.end) longer.ids.push(...name.ids);
  }
  const names: Name[] = [];
  for (const name of kept.sort((a, b) => a.end - b.end)) {
    const previous = names.at(-1);
    if (previous && continues(text, previous, name)) previous.end = name.end;
    else names.push(name);
  }
  return names;
}

function everyName(text: string, facts: readonly NamedFact[]): Name[] {
  const spaced = blankFillers(text);
  const dense = spaced.replaceAll(" ", "");
  const offsets: number[] = [];
  for (let at = 0; at < spaced.length; at++) if (spaced[at] !== " ") offsets.push(at);

  const found: Name[] = [];
  const find = (id: string, name: string, isLabel: boolean): void => {
    for (let at = name ? dense.indexOf(name) : -1; at >= 0; at = dense.indexOf(name, at + 1)) {
      const length = name.endsWith(FIGURE) ? name.length - 1 : name.length;
      const [start, end] = [offsets[at]!, offsets[at + length - 1]! + 1];
      const isInsideWord = start > 0 && /^[a-z]{2}/i.test(text.charAt(start - 1) + name);
      if (!isInsideWord) found.push({ ids: [id], start, end, isLabel });
    }
  };
  for (const { id, label, synonyms } of facts) {
    find(id, squeeze(label), true);
    for (const name of squeezeAll(synonyms)) find(id, name, false);
  }
  return found;
}

/** What makes no difference to a name: 공사에 필요한 금액 is the 공사 금액. */
const FILLER = /에 (?:필요한|드는|들|들어가는|들어갈|소요되는|소요될)(?= )|\s|[A-Z]/g;

/** Lower case, with a space for each letter of a filler, so that every other letter keeps its place. */
function blankFillers(text: string): string {
  return text.replace(FILLER, (found) =>
    found >= "A" && found <= "Z" ? found.toLowerCase() : " ".repeat(found.length),
  );
}

function squeeze(name: string): string {
  return blankFillers(name).replaceAll(" ", "");
}

/** A pack's list of synonyms is long and the same on every turn. */
const SQUEEZED = new WeakMap<readonly string[], string[]>();

/** Each name also with the honorific that a customer is owed (받으실 금액), and with the figure for its noun (내신 {{billed}}). */
function squeezeAll(names: readonly string[]): string[] {
  let squeezed = SQUEEZED.get(names);
  if (!squeezed) {
    const forms = names
      .flatMap((name) => [name, name.replace(/을 /, "으실 ")])
      .flatMap((name) => [name, name.replace(/(?<=[신실을] )(?:금액|돈)$/, FIGURE)]);
    squeezed = [...new Set(forms.map(squeeze))];
    SQUEEZED.set(names, squeezed);
  }
  return squeezed;
}

/** A verb that describes the noun after it: 아낄 수 있는 공사비, 절감된 비용, 절감 예상 금액. */
const DESCRIBES = /^(?:[가-힣]{0,2}[는된한든신진]|[가-힣]{0,2} 수 있는)? $/;
/** A verb's object, when the figure is the change in it: lowers the total by. */
const OBJECT = /^[a-z]* (?:the|your) (?:[a-z]+ )?$/;

/** Whether a name is only the rest of the one before it, as in 절감액 합계, "save a total of" and "saves an estimated". */
function continues(text: string, previous: Name, { start, end, isLabel }: Name): boolean {
  const gap = text.slice(previous.end, start);
  if (SUM.test(text.slice(start, end)) && /^[액의은는sd]{0,2} (?:you )?(?:a )?$/.test(gap)) return true;
  if (
    /^(?:adds? up|altogether|all told)$/.test(text.slice(start, end)) &&
    /^s? (?:therefore |thus |then |now )?$/.test(gap)
  )
    return true;
  if (/^\w* (?:you |is |of )?an? $/.test(gap) && /^e?d \uFFFC/.test(text.slice(end))) return true;
  if (OBJECT.test(gap) && /^(?: [a-z]+)? by /.test(text.slice(end))) return true;
  return !isLabel && DESCRIBES.test(gap) && DECREASE.test(text.slice(previous.start));
}

const DECREASE = /^(?:절[감약]|아[낄끼낀]|줄[어일인])/;
