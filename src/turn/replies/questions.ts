import { MAX_QUESTIONS, type Inputs } from "../../../validation/schema/output.ts";
import { meaningsAskedFor } from "../../slots/meanings.ts";
import { showValue, type Slot } from "../../slots/slot.ts";
import { stanceOfReply } from "../../slots/stance.ts";
import { words } from "../../text/figures.ts";
import { withParticle } from "../../text/particles.ts";
import { compose, joinText, type Text } from "../../text/text.ts";
import type { Tool } from "../../tools/define-tool.ts";
import type { Listening } from "../../tools/definition.ts";
import type { Button, Question } from "../../tools/drafts.ts";
import { countLines, type Echo, isPerLine, labelled, lineOf, pathOf } from "../../tools/echo.ts";
import type { Sheet } from "../../tools/sheet.ts";
import { slotFor } from "../routing/listen.ts";
import { WANTS_ROUGH } from "../routing/phrases.ts";
import type { Unclear } from "../state.ts";
import { describeLimit } from "./limit.ts";
import { type Choice, HANDOFF, lines, paragraphs, toChoice } from "./reply.ts";
import { askAboutUnread, quoting } from "./unread.ts";
import { SAY } from "./wording.ts";

export interface Asking {
  tool: Tool;
  context: Listening<Inputs, unknown>;
  sheet: Sheet;
  message?: string;
}

export interface Questions {
  text: Text;
  paths: string[];
  choices: Choice[];
}

/** Asks about what could not be read, then what was unclear, then what is missing: three things at most. */
export function ask(asking: Asking, open: Unclear[], unread: string[] = []): Questions {
  const { tool, sheet, message = "" } = asking;
  const all = open.filter(({ path }, index) => open.findIndex((other) => other.path === path) === index);
  const now = all.slice(0, MAX_QUESTIONS - Math.min(unread.length, 1));
  const questions = now.map((unclear, index) => questionAbout(asking, unclear, index));
  for (const { facts = [] } of questions) sheet.add(facts);

  const isUnsure = stanceOfReply(message) === "unsure" && now.some(({ path }) => asking.context.asked.includes(path));
  const typical = isUnsure || WANTS_ROUGH.test(message) ? offerTypical(asking, all) : undefined;
  const hints = isUnsure ? now.flatMap(({ path }) => tool.slots[slotFor(tool, path) ?? ""]?.hint ?? []) : [];
  const buttons = questions.find((question) => question.buttons?.length)?.buttons ?? [];
  const aboutUnread = unread.length > 0 ? askAboutUnread(asking, unread) : undefined;
  const heading = typical
    ? SAY.askInstead
    : questions.length > 1 && asking.context.asked.length === 0 && SAY.askSeveral;

  return {
    paths: now.map(({ path }) => path),
    text: paragraphs(
      lines(...meaningsAskedFor(message, tool)),
      aboutUnread?.text,
      typical?.text,
      lines(heading, ...questions.map(({ text }) => (questions.length > 1 ? joinText(["•", text], " ") : text))),
      lines(...hints, isUnsure && !typical && SAY.stuck),
    ),
    choices: [
      ...(aboutUnread?.choices ?? []),
      ...(typical ? [typical.choice] : []),
      ...buttons.map((button) => toChoice(button, tool.name)),
      ...(isUnsure || unread.length > 0 ? [HANDOFF] : []),
    ],
  };
}

/** 32평 · 아파트 · 방 3개 */
export function sayBack(echoes: Echo[]): Text {
  const parts = echoes.map(({ slot, fact }) => labelled(slot, `{{${fact.id}}}`));
  return compose((say) =>
    parts
      .map(
        (part, index) =>
          (index === 0 ? "" : echoes[index]!.item === echoes[index - 1]!.item ? " · " : " / ") + say(part),
      )
      .join(""),
  );
}

function questionAbout(asking: Asking, { path, quote, candidates = [], question }: Unclear, index: number): Question {
  const { tool, context, sheet } = asking;
  const usual = tool.ask?.(path, context) ?? slotQuestion(asking, path);
  const buttons = candidates.map(({ slot, value, item }) =>
    valueButton(tool, slot, pathOf(tool, slot, item ?? lineOf(path)), value),
  );
  const limit = quote && candidates.length === 0 ? describeLimit(asking, path, quote) : undefined;
  const preface = quote && !question ? [limit ?? quoting(sheet, SAY.unclear, quote, `unclear.${index}`)] : [];
  return {
    ...usual,
    text: joinText([...preface, question ?? usual.text], " "),
    buttons: buttons.length > 0 ? buttons : usual.buttons,
  };
}

function slotQuestion({ tool, context }: Asking, path: string): Question {
  const name = slotFor(tool, path);
  const slot = name === undefined ? undefined : tool.slots[name];
  if (name === undefined || !slot) throw new Error(`${tool.name} has no slot or question for the input "${path}"`);
  const text = slot.question ?? defaultQuestion(slot);
  const line = isPerLine(tool, name) && countLines(tool, context.known) > 1 ? lineOf(path) + 1 : undefined;
  return {
    text: line ? joinText([{ ko: `[[${line}번째]] 항목:`, en: `[[Line ${line}]]:` }, text], " ") : text,
    buttons: slot.suggestions?.map((value) => valueButton(tool, name, pathOf(tool, name, lineOf(path)), value)),
  };
}

function defaultQuestion({ kind, label }: Slot): Text {
  return compose((say, language) => {
    const name = say(label);
    if (language === "en") return kind === "flag" ? `${name}: yes or no?` : `What is the ${name.toLowerCase()}?`;
    if (kind === "flag") return `${withParticle(name, "이")} 있나요?`;
    return `${withParticle(name, "을")} ${kind === "choice" ? "골라" : "알려"} 주세요.`;
  });
}

function valueButton(tool: Tool, name: string, path: string, value: unknown): Button {
  const slot = tool.slots[name]!;
  const shown = showValue(slot, value);
  return {
    label: slot.kind === "list" && slot.no === undefined ? shown : labelled(slot, shown),
    set: { [path]: value },
  };
}

/** Typical values are only ever offered. Nothing is assumed until the customer taps. */
function offerTypical({ tool, sheet }: Asking, open: Unclear[]): { text: Text; choice: Choice } | undefined {
  const assumptions = open.flatMap(({ path }) => {
    const name = slotFor(tool, path) ?? "";
    const slot = tool.slots[name];
    return slot?.typical === undefined ? [] : [{ slot, path: pathOf(tool, name, lineOf(path)), value: slot.typical }];
  });
  if (assumptions.length === 0) return undefined;
  const source = { kind: "engine", formula: { ko: "흔한 값(가정)", en: "A typical value, assumed" } } as const;
  sheet.add(
    assumptions.map(({ slot, path, value }) => ({
      id: `typical.${path}`,
      label: slot.label,
      ...words(showValue(slot, value)),
      source,
    })),
  );
  const list = joinText(
    assumptions.map(({ slot, path }) => labelled(slot, `{{typical.${path}}}`)),
    " · ",
  );
  const set = Object.fromEntries(assumptions.map(({ path, value }) => [path, value]));
  return {
    text: joinText([SAY.typical, list], ": "),
    choice: { label: SAY.acceptTypical, effect: { intent: tool.name, set, assumed: true }, isYes: true },
  };
}
