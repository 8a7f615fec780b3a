import { outputGates } from "../../validation/gates/index.ts";
import type { TurnOutput } from "../../validation/schema/output.ts";
import type { TracedText } from "../../validation/schema/text.ts";
import { appendText } from "../text/render.ts";
import { joinText, type Text } from "../text/text.ts";
import { withoutMarks } from "../tools/sheet.ts";
import { offersOf } from "./offers.ts";
import type { Reply } from "./replies/reply.ts";
import { retireStaleCards } from "./stale-cards.ts";
import { knownInputs, topicOf } from "./state.ts";
import { degrade, judge, send, type Turn } from "./turn.ts";

/** The rest of a reply whose card and opening have gone out. Both parts have passed the gates. */
export interface Released extends Pick<Reply, "sheet" | "explanation" | "price"> {
  template: TracedText;
  closing: TracedText;
}

/** Gates the whole reply in its template wording, then sends its card and opening. Nothing is sent if it fails. */
export function release(turn: Turn, reply: Reply | undefined): Released | undefined {
  if (!reply) return void degrade(turn, "rule_violation");
  const { sheet, explanation, price, card } = reply;
  const paragraph = (text?: Text): TracedText => sheet.write(text ? joinText(["\n\n", text], "") : "");
  const [opening, template, closing] = [
    sheet.write(reply.opening),
    paragraph(explanation?.template),
    paragraph(reply.closing),
  ];

  const offers = offersOf(turn, reply);
  // The router is shown only the questions. A result's wording may follow from the profile.
  const questions = reply.missing?.length ? (card ? reply.closing : reply.opening) : undefined;
  const last = { intent: reply.intent, text: withoutMarks(sheet.say(questions ?? "")).slice(-300) };
  const remembered = { ...turn.state, ...reply.remember, offers, last };
  const stale = retireStaleCards(turn.services.catalog, remembered);
  const state = { ...remembered, cards: stale.cards };
  const tool = turn.services.catalog.find(state.tool);
  const output: TurnOutput = {
    ...turn.output,
    status: reply.status,
    intent: reply.intent,
    inputs: tool ? knownInputs(tool, topicOf(state, tool).said, state.profile) : {},
    missing: reply.missing ?? [],
    cards: card ? [card] : [],
    supersedes: [...(reply.supersedes ?? []), ...stale.turnIds],
    facts: sheet.facts,
    actions: offers.map(({ id, label, cost }) => ({ id, label, cost })),
    safety: { blocked: reply.status === "blocked" },
    render: reply.render ?? turn.output.render,
  };

  const candidate = { ...output, ...[opening, template, closing].reduce(appendText), fallback: null };
  const ledger = { balance: output.economy.balanceBefore, reserved: turn.reserved };
  if (judge(turn, outputGates, candidate, { language: turn.language, ledger }).length > 0)
    return void degrade(turn, "rule_violation");

  Object.assign(turn, { state, output });
  if (card) turn.emit({ type: "card", card, facts: sheet.facts });
  send(turn, opening);
  return { sheet, explanation, price, template, closing };
}
