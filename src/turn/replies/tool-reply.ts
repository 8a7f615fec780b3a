import { packRulesGate } from "../../../validation/gates/pack-rules.ts";
import { joinText, type Text } from "../../text/text.ts";
import { runEngine, type Tool } from "../../tools/define-tool.ts";
import { type Echo, echoesOf, isPerLine, lineOf } from "../../tools/echo.ts";
import { type EngineError, isEngineError } from "../../tools/engine-error.ts";
import { createSheet } from "../../tools/sheet.ts";
import { versionOf } from "../../tools/table.ts";
import { isWithin } from "../../slots/paths.ts";
import { applyChange } from "../changes.ts";
import type { Understood } from "../ground.ts";
import { contextFor } from "../routing/listen.ts";
import { originOf, topicOf } from "../state.ts";
import { judge, type Turn } from "../turn.ts";
import { ask, type Asking, sayBack } from "./questions.ts";
import { HANDOFF, paragraphs, type Reply, RESET } from "./reply.ts";
import { followUpReply, isCurrent, resultReply } from "./result.ts";
import { SAY } from "./wording.ts";

/** Runs a tool's engine on what is known, and words the outcome. `undefined` if the result breaks the pack's rules. */
export async function toolReply(turn: Turn, tool: Tool, understood: Understood): Promise<Reply | undefined> {
  const { state, language, message } = turn;
  const context = await contextFor(turn, tool);
  const topic = topicOf(state, tool);
  const sheet = createSheet(language, (path) =>
    originOf(topic, state.profile !== undefined && tool.fromProfile !== undefined, path),
  );
  const asking = { tool, context, sheet, message };

  const { input, result } = runEngine(tool, context.known, context.table);
  const echoes = echoesOf(tool, input);
  sheet.add(echoes.map(({ fact }) => fact));
  if (isEngineError(result)) return withoutResult(turn, asking, understood, echoes, result);
  if (understood.unclear.length + (topic.unclear?.length ?? 0) + topic.unread.length > 0)
    return withoutResult(turn, asking, understood, echoes);

  const outcome = { input, result, table: context.table };
  // Going through JSON here makes a result that cannot be sent fail before any of it is.
  turn.audit.computed = {
    tool: tool.name,
    input,
    result: JSON.parse(JSON.stringify(result)),
    tableVersion: versionOf(context.table),
  };
  if (judge(turn, [packRulesGate(tool.rules ?? {})], outcome, undefined).length > 0) return undefined;

  // Only a current card is explained. If its table has changed since, the customer gets the new card.
  const isExplainable = understood.intent === "follow_up" && isCurrent(turn, tool, context.table);
  return (isExplainable ? followUpReply : resultReply)(turn, asking, outcome, echoes);
}

function withoutResult(
  turn: Turn,
  asking: Asking,
  { unclear, changed }: Understood,
  echoes: Echo[],
  engine?: EngineError,
): Reply {
  const { tool, sheet } = asking;
  const { state } = turn;
  const error = engine?.error;
  const reply = { intent: tool.name, sheet };

  if (error?.code === "ESTIMATE_UNAVAILABLE") {
    const choices = [HANDOFF, RESET];
    return {
      ...reply,
      status: "unavailable",
      opening: error.message,
      choices,
      remember: { tool: tool.name, asked: [] },
    };
  }

  let topic = topicOf(state, tool);
  let objection: Text | undefined;
  const doubts = [...unclear, ...(topic.unclear ?? [])];
  // A line that is in doubt lacks what the doubt cleared, and is asked about once.
  const isDoubted = (path: string): boolean =>
    isPerLine(tool, path) && doubts.some((doubt) => isPerLine(tool, doubt.path) && lineOf(doubt.path) === lineOf(path));
  const missing = error?.code === "INSUFFICIENT_INPUT" ? error.missing.filter((path) => !isDoubted(path)) : [];
  const open = [...doubts, ...missing.map((path) => ({ path }))];
  if (error?.code === "INVALID_INPUT") {
    // A schema's own message is a plain string, written for programmers.
    objection = typeof error.message === "string" ? SAY.invalid : error.message;
    topic = applyChange(tool, topic, { path: error.field, value: undefined, source: { kind: "user" } });
    open.unshift({ path: error.field });
  }
  const questions = ask(asking, open, topic.unread);
  const fresh = echoes.filter(
    ({ path }) => changed.some((set) => isWithin(path, set)) && !open.some((each) => each.path === path),
  );
  return {
    ...reply,
    status: "needs_input",
    opening: paragraphs(
      fresh.length > 0 && joinText([SAY.understood, sayBack(fresh)], ": "),
      objection,
      questions.text,
    ),
    choices: questions.choices,
    missing: questions.paths,
    remember: { tool: tool.name, asked: questions.paths, topics: { ...state.topics, [tool.topic]: topic } },
  };
}
