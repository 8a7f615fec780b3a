import type { NamedFact } from "../gate.ts";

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

/** Whether a name is made to mean a part of its fact: 욕실 공사비 and 추가 공사비 are not the 공사비. */
export function isNarrowed(text: string, { start, end, isLabel }: Name, rivals: readonly string[]): boolean {
  if (AS_A_VERB.test(text.slice(start))) return false;
  const lead = text.slice(0, start).toLowerCase().replace(QUALIFIER, "");
  if ((!isLabel && PART.test(lead)) || ONLY.test(lead) || ALONE.test(text.slice(end))) return true;
  const trail = /^\w* (?:for|of) (?:the |your )?(.*)/.exec(text.slice(end).toLowerCase())?.[1];
  if (trail && PART.test(trail.split(" ")[0]!)) return true;
  return rivals.some((label) => {
    const rival = label.toLowerCase();
    const isBefore = lead.endsWith(rival) && !/[가-힣a-z]/.test(lead.charAt(lead.length - rival.length - 1));
    return isBefore || trail?.startsWith(rival);
  });
}

/** What stands before a verb is its subject: leaving out the kitchen saves. */
const AS_A_VERB = /^(?:saves|reduces|lowers|cuts|trims)\b/i;
/** What may stand between a name and the word that narrows it: 욕실만의 총 공사비. */
const QUALIFIER = /(?:의|만의|'s| 공정| 공사| 교체| 쪽| 부분|에 드는)? ?(?:(?:총|예상) ?)?$/;
/** One part, taken by itself: 도배만 하는 견적, the total for painting alone. */
const ONLY =
  /(?<!공정|공사|것|부분|항목|[지다]|\uFFFC)(?<=[가-힣])만 (?:하는|했을 때의?|할 때의?|고치는|바꾸는|시공하는|따진|놓고 본)$/;
const ALONE =
  /^\w* (?:for|of) (?:the |your )?(?!(?:chosen |selected )?work)\w+(?: \w+)? (?:alone|only|by (?:itself|themselves))\b/i;
const PART =
  /(?:[가-힣](?<![대준])비|[가-힣](?<![지조방험])금|수수료|이자|부가세|대출(?: 가능한?)?|(?<![가-힣])(?:추가|자재|옵션|이사|가구|가전|설계|(?:절감|제외|절약) 전|(?:빼기|제외하기) 전|원래)|\b(?:labou?r|materials?|extra|additional|deposit|tax|moving))$/;

function everyName(text: string, facts: readonly NamedFact[]): Name[] {
  const spaced = blankFillers(text);
  const dense = spaced.replaceAll(" ", "");
  const offsets: number[] = [];
  for (let at = 0; at < spaced.length; at++) if (spaced[at] !== " ") offsets.push(at);

  const found: Name[] = [];
  const find = (id: string, name: string, isLabel: boolean): void => {
    for (let at = name ? dense.indexOf(name) : -1; at >= 0; at = dense.indexOf(name, at + 1)) {
      const [start, end] = [offsets[at]!, offsets[at + name.length - 1]! + 1];
      const isInsideWord = /^[a-z]{2}/i.test(text.charAt(start - 1) + name);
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
const FILLER = /에 (?:필요한|드는|들어가는|소요되는)(?= )|\s|[A-Z]/g;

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

/** Each name also with the honorific that a customer is owed: 받을 금액, 받으실 금액. */
function squeezeAll(names: readonly string[]): string[] {
  let squeezed = SQUEEZED.get(names);
  if (!squeezed) {
    squeezed = [...new Set(names.flatMap((name) => [name, name.replace(/을 /, "으실 ")]).map(squeeze))];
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
  if (/^\w* (?:you |is |of )?an? $/.test(gap) && /^e?d \uFFFC/.test(text.slice(end))) return true;
  if (OBJECT.test(gap) && /^(?: [a-z]+)? by /.test(text.slice(end))) return true;
  return !isLabel && DESCRIBES.test(gap) && DECREASE.test(text.slice(previous.start));
}

const DECREASE = /^(?:절[감약]|아[낄끼낀]|줄[어일인])/;
