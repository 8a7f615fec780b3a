import type { Action, TurnOutput } from "../../../validation/schema/output.ts";
import type { Language } from "../../../validation/schema/text.ts";
import { SAY } from "../../turn/replies/wording.ts";
import { drawCard } from "./draw-card.ts";
import { fitBubbles, split } from "./fit.ts";
import { drawChoices } from "./quick-replies.ts";
import {
  type Bubble,
  LIMITS,
  messageButton,
  type MessageButton,
  skillResponse,
  type SkillResponse,
  textBubble,
} from "./skill-response.ts";
import { inputsText, rowText, sectionText, sourcesText, titleOf } from "./view-text.ts";
import { WORDING } from "./wording.ts";

export interface Setting {
  /** The conversation's current actions, if the turn is an earlier one. */
  actions?: Action[];
  /** The id of an earlier turn whose answer never arrived. */
  missed?: string;
}

/** A turn as its card, its text and its actions. Too long a text loses whole lines, which the details keep. */
export function drawReply(output: TurnOutput, { actions = output.actions, missed }: Setting = {}): SkillResponse {
  const { turnId, language, cards, intent, status } = output;
  const say = WORDING[language];
  const card = cards[0] && drawCard(cards[0].view, say.shortened);
  const operator = intent === "handoff" || status === "failed" ? operatorCard(language) : undefined;
  const room = LIMITS.bubbles - [card, operator].filter(Boolean).length;

  const missedButton = missed ? [messageButton(say.buttons.missed, { show: missed, language })] : [];
  const details = [messageButton(say.buttons.details, { show: turnId, page: 0, language })];
  const after = ["small_talk", "reset"].includes(intent) ? [messageButton(say.buttons.erase, { language })] : [];
  // The operator button is a way to reach a person, whatever else the server has.
  const said = output.text.replace(SAY.handoffNone[language], "").trim();
  const paragraphs = [...said.split("\n\n"), ...unsaidNotes(output)];
  const inputs = cards.map(({ view }) => inputsText(view, output));

  for (const [text, isWhole] of shorterAndShorter(paragraphs, [...notesOf(output), ...citedBy(output)])) {
    const before = [...missedButton, ...(card || !isWhole ? details : [])];
    const { quickReplies, legend } = drawChoices(actions, language, { before, after });
    const footer = [isWhole ? "" : say.shortened, output.writer === "model" ? say.byModel : "", legend];
    const texts = fitBubbles(join([missed ? say.missed : "", ...inputs, text, ...footer]), room);
    if (texts.length > room) continue;
    return skillResponse([card ?? [], texts.map(textBubble), operator ?? []].flat(), quickReplies);
  }
  return drawDetails(output, 0, { actions, missed });
}

/** Everything in a turn, a page at a time. The disclaimers come first, so that no page is read without them. */
export function drawDetails(output: TurnOutput, page: number, setting: Setting = {}): SkillResponse {
  const { turnId, language, cards } = output;
  const { actions = output.actions, missed } = setting;
  const say = WORDING[language];
  const notes = notesOf(output);
  const whole = join([
    notes.join("\n"),
    ...cards.flatMap(({ view }) => [
      [titleOf(view), ...(view.lead ? [rowText(view.lead)] : [])].join("\n"),
      ...view.sections.filter(({ rows }) => rows.length > 0).map(sectionText),
      inputsText(view, output),
    ]),
    linesOf(output.text)
      .filter((line) => !notes.includes(line))
      .join("\n"),
    output.writer === "model" ? say.byModel : "",
    sourcesText(output),
  ]).replace(/\n{3,}/g, "\n\n");

  // One bubble of each page is kept for the legend and the pointer to the next page.
  const size = LIMITS.bubbles - 1;
  const texts = fitBubbles(whole, size);
  const start = Math.min(page, Math.ceil(texts.length / size) - 1) * size;
  const hasMore = start + size < texts.length;
  const before: MessageButton[] = [
    ...(hasMore ? [messageButton(say.buttons.more, { show: turnId, page: page + 1, language })] : []),
    ...(missed ? [messageButton(say.buttons.missed, { show: missed, language })] : []),
  ];
  const { quickReplies, legend } = drawChoices(actions, language, { before });
  const footer = split(join([hasMore ? say.continued : "", legend]), LIMITS.text).slice(0, 1);
  return skillResponse([...texts.slice(start, start + size), ...footer].map(textBubble), quickReplies);
}

/** A message of the channel's own, with the conversation's current actions. */
export function drawNotice(
  text: string,
  language: Language,
  actions: Action[],
  before: MessageButton[] = [],
): SkillResponse {
  const { quickReplies, legend } = drawChoices(actions, language, { before });
  return skillResponse(
    split(join([text, legend]), LIMITS.text)
      .slice(0, LIMITS.bubbles)
      .map(textBubble),
    quickReplies,
  );
}

/** Only a card can hold the button that calls an operator. */
export function operatorCard(language: Language): Bubble {
  const { operator, buttons } = WORDING[language];
  return { textCard: { description: operator, buttons: [{ action: "operator", label: buttons.operator }] } };
}

/**
 * The text whole, then with one line fewer each time, from the end. The opening line, the last paragraph (which
 * holds any question), the notes and the lines that cite a document always stay.
 */
function* shorterAndShorter(paragraphs: string[], notes: string[]): Generator<[text: string, isWhole: boolean]> {
  yield [join(paragraphs), true];
  const kept = paragraphs.map(linesOf);
  const isNote = (line: string): boolean => notes.some((note) => note.includes(line) || line.includes(note));
  for (let index = kept.length - 2; index >= 0; index--) {
    const lines = kept[index]!;
    for (let line = lines.length - 1; line >= (index === 0 ? 1 : 0); line--) {
      if (isNote(lines[line]!)) continue;
      lines.splice(line, 1);
      yield [join(kept.map((each) => each.join("\n"))), false];
    }
  }
}

function notesOf({ cards }: TurnOutput): string[] {
  return cards.flatMap(({ view }) => view.notes.map(({ text }) => text));
}

function citedBy({ facts }: TurnOutput): string[] {
  return facts.flatMap(({ source }) => (source.kind === "document" ? source.document : []));
}

/** A turn that broke off after its card has not said its notes. */
function unsaidNotes(output: TurnOutput): string[] {
  return notesOf(output).filter((note) => !output.text.includes(note));
}

function linesOf(text: string): string[] {
  return text.split("\n");
}

function join(paragraphs: string[]): string {
  return paragraphs.filter(Boolean).join("\n\n");
}
