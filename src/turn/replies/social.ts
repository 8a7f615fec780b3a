import { words } from "../../text/figures.ts";
import { joinText, type Text } from "../../text/text.ts";
import { createSheet, type Sheet } from "../../tools/sheet.ts";
import type { Routed } from "../route.ts";
import { GREETING, THANKS } from "../routing/phrases.ts";
import { newState } from "../state.ts";
import { inTime } from "../tables.ts";
import type { Turn } from "../turn.ts";
import { type Choice, HANDOFF, lines, paragraphs, type Reply, toChoice } from "./reply.ts";
import { REFUSALS, SAY } from "./wording.ts";

export async function smallTalkReply(turn: Turn): Promise<Reply> {
  const { services, state, message = "" } = turn;
  const sheet = sheetFor(turn);
  const reply = { intent: "small_talk", status: "answered", sheet } as const;
  const isThanks = THANKS.test(message);
  if (isThanks || (message !== "" && state.tool !== undefined && !GREETING.test(message))) {
    const choices = state.offers.length > 0 ? state.offers : menuOf(turn).choices;
    return { ...reply, opening: isThanks ? SAY.thanks : SAY.listening, choices };
  }

  const { catalog, settings } = services;
  if (settings.businessName) addTerm(sheet, "business", settings.businessName);
  const greetings = await Promise.all(
    catalog.packs.map(async ({ greet, tools }) => {
      const greeting = greet && (await inTime(turn, greet({ ...catalog.context, profile: state.profile })));
      sheet.add(greeting?.facts ?? []);
      return {
        text: greeting?.text,
        choices: greeting?.buttons?.map((button) => toChoice(button, tools[0]?.name ?? "")) ?? [],
      };
    }),
  );
  const menu = menuOf(turn);
  return {
    ...reply,
    opening: paragraphs(
      joinText([settings.businessName ? SAY.helloFrom : SAY.hello, menu.text], " "),
      ...greetings.map(({ text }) => text),
    ),
    choices: [...greetings.flatMap(({ choices }) => choices), ...menu.choices],
  };
}

export function unknownReply(turn: Turn, apology: Text = SAY.unknown): Reply {
  const menu = menuOf(turn);
  const opening = joinText([apology, menu.text], " ");
  return { intent: "unknown", status: "answered", sheet: sheetFor(turn), opening, choices: [...menu.choices, HANDOFF] };
}

export function resetReply(turn: Turn): Reply {
  const menu = menuOf(turn);
  return {
    intent: "reset",
    status: "answered",
    sheet: sheetFor(turn),
    opening: paragraphs(SAY.reset, menu.text),
    choices: menu.choices,
    supersedes: Object.values(turn.state.cards).flatMap(({ turnIds }) => turnIds),
    remember: { ...newState(), tool: undefined },
  };
}

export function blockedReply(turn: Turn, hazard: Routed["hazard"]): Reply {
  const choices = hazard === "self_harm" ? [HANDOFF] : [...menuOf(turn).choices, HANDOFF];
  return { intent: "unsafe", status: "blocked", sheet: sheetFor(turn), opening: REFUSALS[hazard ?? "other"], choices };
}

export function addTerm(sheet: Sheet, id: string, text: string): void {
  sheet.add([{ id, label: text, ...words(text), source: { kind: "term" } }]);
}

function sheetFor({ language }: Turn): Sheet {
  return createSheet(language);
}

function menuOf({ services: { catalog } }: Turn): { text: Text; choices: Choice[] } {
  const withExamples = catalog.tools.filter(({ examples }) => examples?.length);
  const tools = withExamples.length > 0 ? withExamples : catalog.tools;
  return {
    text: lines(SAY.services, ...tools.map(({ title }) => joinText(["•", title], " "))),
    choices: tools.map(({ name, title }) => ({ label: title, effect: { intent: name } })),
  };
}
