// Words that name nothing, and so mean something only after the last question or the last change.
import type { Heard, Reading } from "./heard.ts";
import { isPlainAround } from "./plain-words.ts";
import type { Situation } from "./read-quantities.ts";
import { valueForStance } from "./read-words.ts";
import { stanceAfter, stanceBefore, stanceOfReply } from "./stance.ts";
import type { Leftover } from "./leftovers.ts";

const OF_ALL = /[둘셋]\s*다|모두|전부|\b(?:both|them)\b/i;
const UNDOES = /취소|원래\s?대로|되돌|원복|\bundo\b/i;
const PUTS_IN = /넣|포함|추가|살려|\b(?:add|put|include)\b/i;
const TAKES_OUT = /빼|뺄|제외|\b(?:remove|drop|take|skip)\b/i;

/** 네, 없어요 or 잘 몰라요, given to the open questions. A yes or a no counts only where one question can take it. */
export function readReply(heard: Heard, { slots, asked }: Situation): void {
  const answers = asked.flatMap((name) => {
    const slot = slots[name];
    const stance = stanceOfReply(heard.message, slot?.kind === "list" ? "wish" : "state");
    const value = slot && stance && valueForStance(slot, stance);
    return value === undefined ? [] : [{ slot: name, value, start: 0, end: heard.message.length }];
  });
  if (stanceOfReply(heard.message) === "unsure" || answers.length === 1 || OF_ALL.test(heard.message))
    heard.readings.push(...answers);
}

/** 없고요, 엘베는 돼요: a clause that is only a no answers the open question about a list, and a 몰라요 the next one. */
export function readRepliesInTurn(heard: Heard, leftovers: Leftover[], situation: Situation): void {
  const { slots, asked } = situation;
  const open = asked.filter((name) => ![...heard.readings, ...heard.doubts].some(({ slot }) => slot === name));
  const [only] = leftovers;
  const isOneAnswer = asked.length === 1 && slots[open[0] ?? ""]?.kind === "flag" && only?.text === heard.message;
  const state = isOneAnswer ? stanceAfter(only.text) : undefined;
  if (only && state && isPlainAround(only.text, state)) return readReply(heard, situation);

  for (const { text, start, end, isWhole } of open.length > 0 ? leftovers : []) {
    const taken = stanceAfter(text, "wish") ?? stanceBefore(text);
    if (!taken || !(isWhole || start === 0) || !isPlainAround(text, taken)) continue;
    // A leading 아니고 or "no" more often corrects than answers.
    if (taken.stance === "yes" || /아니[고라]|아닌|말고|\bno\b[ ,]*$/i.test(text)) continue;
    const index = open.findIndex((name) => {
      const slot = slots[name]!;
      return (slot.kind === "list" || slot.kind === "text") && valueForStance(slot, taken.stance) !== undefined;
    });
    const [slot] = index < 0 ? [] : open.splice(index, 1);
    if (slot) heard.readings.push({ slot, value: valueForStance(slots[slot]!, taken.stance), start, end });
  }
}

/** 다시 넣어 주세요 and 그건 취소 are about the list member that changed last, if there is just one. */
export function readSecondThoughts(heard: Heard, leftovers: Leftover[], { slots, recent = [] }: Situation): void {
  const members = recent.filter(({ slot }) => slots[slot]?.kind === "list");
  if (members.length === 0 || heard.readings.some(({ slot }) => slots[slot]?.kind === "list")) return;
  for (const { text, start, end, isWhole } of leftovers) {
    // In 방금 뺀 거, the verb only points at the member.
    const words = text.replace(/(?:뺀|넣은|[가-힣]{2}한|[가-힣]+던)\s?[거건것걸]/, " ");
    const [undoes, putsIn, takesOut] = [UNDOES, PUTS_IN, TAKES_OUT].map((pattern) => pattern.exec(words));
    const verb = undoes ?? putsIn ?? takesOut;
    if (!verb || !isWhole || !isPlainAround(words, { start: verb.index, end: verb.index + verb[0].length })) continue;
    const stance = (stanceBefore(words) ?? stanceAfter(words, "wish"))?.stance;
    const meant = members.filter(({ negated }) => undoes ?? stance === (negated ? "yes" : "no"));
    if (meant.length > 1 && !OF_ALL.test(text)) continue;
    heard.readings.push(...meant.map((member): Reading => ({ ...member, negated: !member.negated, start, end })));
  }
}
