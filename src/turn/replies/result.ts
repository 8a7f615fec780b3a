import type { Inputs } from "../../../validation/schema/output.ts";
import { meaningsAskedFor } from "../../slots/meanings.ts";
import { mentions } from "../../slots/words.ts";
import { words } from "../../text/figures.ts";
import { joinText, type Text } from "../../text/text.ts";
import type { Tool } from "../../tools/define-tool.ts";
import type { Outcome } from "../../tools/definition.ts";
import type { FactDraft, Wording } from "../../tools/drafts.ts";
import { type Echo, toInputEcho } from "../../tools/echo.ts";
import { type Sheet, withoutMarks } from "../../tools/sheet.ts";
import { versionOf } from "../../tools/table.ts";
import { defaultView, renderView } from "../../tools/view.ts";
import { gistOf, LIKELY } from "../routing/gist.ts";
import { ABOUT_THE_RESULT } from "../routing/phrases.ts";
import { inputsFingerprint } from "../stale-cards.ts";
import { originOf, topicOf } from "../state.ts";
import type { Turn } from "../turn.ts";
import { describeChange } from "./change.ts";
import { ask, type Asking, sayBack } from "./questions.ts";
import { type Explanation, lines, paragraphs, type Reply, toChoice } from "./reply.ts";
import { unknownReply } from "./social.ts";
import { SAY } from "./wording.ts";

type AnyOutcome = Outcome<Inputs, unknown, unknown>;

/** A fresh result: its card, its headline, and how it differs from the last one. */
export function resultReply(turn: Turn, asking: Asking, outcome: AnyOutcome, echoes: Echo[]): Reply {
  const { tool, sheet } = asking;
  const { state, claim } = turn;
  const { facts, wording, notes } = present(turn, asking, outcome, echoes);
  const extras = tool.extras?.(outcome) ?? {};
  const main = facts[0];

  const inputs = inputsFingerprint(state, tool);
  const earlier = state.cards[tool.name];
  const isSame =
    earlier !== undefined &&
    earlier.inputs === inputs &&
    JSON.stringify(earlier.main.value) === JSON.stringify(main?.value);
  const change = earlier && !isSame && main ? describeChange(sheet, earlier.main, main) : undefined;
  const questions = ask(
    { ...asking, message: undefined },
    (extras.missing ?? []).map((path) => ({ path })),
  );

  const draft = tool.view?.(outcome, facts) ?? defaultView(facts);
  const view = {
    ...renderView({ ...draft, title: draft.title ?? tool.title }, sheet),
    inputs: echoes.map((echo) => toInputEcho(echo, sheet)),
    notes: notes.map(sheet.write),
  };
  const shown = main && {
    turnIds: [...(isSame ? earlier.turnIds.slice(-20) : []), claim.turnId],
    inputs,
    tableVersion: versionOf(outcome.table),
    main: {
      id: main.id,
      value: main.value,
      display: main.display,
      source: sheet.facts.find(({ id }) => id === main.id)!.source,
    },
  };
  return {
    intent: tool.name,
    status: extras.status ?? "answered",
    sheet,
    card: { tool: tool.name, input: outcome.input, result: outcome.result, view },
    opening: paragraphs(wording.headline, change),
    explanation: explanationOf(
      tool.title,
      wording,
      facts.filter(({ minor }) => !minor),
      wording.explanation,
    ),
    closing: paragraphs(lines(...notes), questions.text, wording.closing),
    choices: [...questions.choices, ...(extras.buttons ?? []).map((button) => toChoice(button, tool.name))],
    missing: questions.paths,
    supersedes: isSame ? [] : earlier?.turnIds,
    price: extras.cost,
    render: {
      imageJob:
        extras.imagePrompt === undefined
          ? { shouldGenerate: false }
          : { shouldGenerate: true, prompt: extras.imagePrompt },
      boxes: (extras.boxes ?? []).map((box) => ({ ...box, label: withoutMarks(sheet.say(box.label)) })),
    },
    remember: {
      tool: tool.name,
      asked: questions.paths,
      cards: { ...state.cards, ...(shown && { [tool.name]: shown }) },
    },
  };
}

/** Answers a question about the current card from its facts. */
export function followUpReply(turn: Turn, asking: Asking, outcome: AnyOutcome, echoes: Echo[]): Reply {
  const { tool, sheet, message: question = "" } = asking;
  const { facts, wording, notes } = present(turn, asking, outcome, echoes);
  const named = facts.filter((fact) => fact.source.kind !== "term" && isNamedIn(question, fact, sheet)).slice(0, 4);
  const answers = [
    ...meaningsAskedFor(question, tool),
    ...(wording.answers ?? []).filter(({ to }) => mentions(question, to)).map(({ say }) => say),
  ];
  if (
    turn.audit.routedBy === "built_in" &&
    named.length + answers.length === 0 &&
    gistOf(question).follow_up < LIKELY &&
    !ABOUT_THE_RESULT.test(question)
  ) {
    return unknownReply(turn);
  }
  const unanswered = named.filter(({ id }) => !answers.some((answer) => sheet.say(answer).includes(`{{${id}}}`)));
  const stated = named.length + answers.length > 0 ? unanswered : facts.slice(0, 1);
  const reasoning = answers.length > 0 ? undefined : (wording.reasoning ?? wording.explanation);
  const explanation = explanationOf(
    tool.title,
    wording,
    facts.filter((fact) => !fact.minor || named.includes(fact)),
    reasoning,
  );
  return {
    intent: "follow_up",
    status: "answered",
    sheet,
    opening: paragraphs(lines(...stated.map(({ id, label }) => joinText([label, `{{${id}}}`], ": "))), ...answers),
    explanation: explanation && { ...explanation, question },
    closing: wording.reminder ?? lines(...notes),
    choices: turn.state.offers,
  };
}

/** Whether the tool's last card was computed from the inputs and the table that hold now. */
export function isCurrent({ state }: Turn, tool: Tool, table: unknown): boolean {
  const shown = state.cards[tool.name];
  return shown?.inputs === inputsFingerprint(state, tool) && shown.tableVersion === versionOf(table);
}

/** The result's facts and wording, with notes on whatever was assumed or left out. */
function present(
  { state }: Turn,
  { tool, sheet }: Asking,
  outcome: AnyOutcome,
  echoes: Echo[],
): { facts: FactDraft[]; wording: Wording; notes: Text[] } {
  const facts = tool.facts(outcome);
  const wording = tool.wording(outcome);
  const topic = topicOf(state, tool);
  sheet.add(facts);

  const notes: Text[] = [];
  const assumed = echoes.filter(({ path }) => "assumed" in originOf(topic, false, path));
  if (assumed.length > 0) notes.push(joinText([SAY.assumed, sayBack(assumed)], ": "));
  if (topic.skipped.length > 0) {
    const quote = topic.skipped.join(", ");
    sheet.add([
      {
        id: "skipped",
        label: { ko: "반영하지 않은 요청", en: "Left out" },
        ...words(quote),
        source: { kind: "user", quote },
      },
    ]);
    notes.push(SAY.skipped);
  }
  return { facts, wording, notes: [...notes, ...(wording.notes ?? [])] };
}

function explanationOf(
  title: Text,
  { verdicts = [], forbidden = [] }: Wording,
  facts: FactDraft[],
  sentences: Text[] = [],
): Explanation | undefined {
  if (sentences.length === 0) return undefined;
  return {
    template: joinText(sentences, " "),
    title,
    verdicts,
    forbidden,
    facts: facts.filter(({ source }) => source.kind !== "term"),
  };
}

function isNamedIn(question: string, { label, synonyms = [] }: FactDraft, { say }: Sheet): boolean {
  return mentions(
    question,
    [withoutMarks(say(label)), ...synonyms].filter((name) => name.length > 1),
  );
}
