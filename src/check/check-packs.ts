import type { Card, TurnOutput } from "../../validation/schema/output.ts";
import type { TurnRequest } from "../../validation/schema/request.ts";
import type { Language } from "../../validation/schema/text.ts";
import { type HardgateOptions, openServices } from "../open-services.ts";
import { readSettings } from "../settings.ts";
import { seoulDate } from "../text/seoul-date.ts";
import { localize } from "../text/text.ts";
import type { Tool } from "../tools/define-tool.ts";
import { privateCaller } from "../turn/caller.ts";
import { runTurn } from "../turn/run-turn.ts";
import type { Services } from "../turn/services.ts";
import { describeThrow, mistakesInDefinition, mistakesInReply } from "./mistakes.ts";

export interface ToolReport {
  tool: string;
  replies: number;
  mistakes: string[];
}

const MAX_TAPS = 4;
const MAX_PATHS = 25;

/**
 * Talks to each tool as a customer would, in both languages: its examples, its buttons and follow-up questions.
 * Wording that none of these reach is not checked. It rejects if a setting or a pack's data is unsound.
 */
export async function checkPacks({
  env = process.env,
  packs,
}: Pick<HardgateOptions, "env" | "packs">): Promise<ToolReport[]> {
  readSettings(env);
  const offline = {
    DATA_DIR: ":memory:",
    DATABASE_URL: "",
    OPENAI_API_KEY: "",
    OPENAI_BASE_URL: "",
    HANDOFF_WEBHOOK_URL: "",
  };
  const found = new Map<string, Set<string>>();
  const replies = new Map<string, number>();
  const answered = new Set<string>();
  let current = "";
  const note = (tool: string, mistakes: string[]): void =>
    void found.set(tool, new Set([...(found.get(tool) ?? []), ...mistakes]));

  const services = await openServices({
    env: { ...env, ...offline },
    packs,
    onError: (stage, error) => note(current, [describeThrow(stage, error)]),
    onTurn({ output, audit }) {
      const tool = audit.computed?.tool ?? current;
      if (audit.computed) answered.add(tool);
      replies.set(tool, (replies.get(tool) ?? 0) + 1);
      note(tool, mistakesInReply(output, audit));
    },
  });
  try {
    for (const tool of services.catalog.tools) {
      note((current = tool.name), mistakesInDefinition(tool));
      for (const language of ["ko", "en"] as const) note(tool.name, await explore(services, tool, language));
    }
  } finally {
    await services.close();
  }
  return services.catalog.tools.map(({ name }) => ({
    tool: name,
    replies: replies.get(name) ?? 0,
    mistakes: [
      ...(found.get(name) ?? []),
      ...(answered.has(name)
        ? []
        : ["no result was reached, so its wording is unchecked: add a complete message to `examples`"]),
    ],
  }));
}

/** Walks the tool's buttons breadth first. Each path is a conversation of its own. */
async function explore(services: Services, tool: Tool, language: Language): Promise<string[]> {
  const examples = (tool.examples ?? []).map((example) => localize(example, language));
  const paths: TurnRequest[][] = [...examples.map((message) => [{ message }]), [{ tool: tool.name, input: {} }]];
  const tapped = new Set(["handoff", "reset"]);
  const asked = new Set<string>();
  const mistakes: string[] = [];

  for (const path of paths) {
    let output: TurnOutput | undefined;
    const send = async (request: TurnRequest): Promise<TurnOutput> =>
      (output = await runTurn(
        services,
        { ...request, language, conversationId: output?.conversationId },
        { caller: privateCaller("check") },
      ));
    for (const request of path.slice(0, -1)) await send(request);
    const { intent, fallback, actions, cards } = await send(path.at(-1)!);

    const example = path.at(-1)!.message;
    if (example && !fallback && intent !== tool.name)
      mistakes.push(`the example "${example}" is taken as ${intent}: add to \`keywords\``);
    const questions = cards[0] ? await followUps(services, cards[0]) : [];
    for (const message of questions.filter((question) => !asked.has(question))) {
      asked.add(message);
      await send({ message });
    }
    if (cards[0]) await send({ message: language === "ko" ? "왜 이렇게 나와요?" : "Why is that?" });
    for (const { id } of actions) {
      if (!tapped.has(id) && path.length <= MAX_TAPS && paths.length < MAX_PATHS) paths.push([...path, { action: id }]);
      tapped.add(id);
    }
  }
  return mistakes;
}

/** A question for each of the result's `answers`, made of its first plain word. */
async function followUps({ catalog, now }: Services, { tool: name, input, result }: Card): Promise<string[]> {
  const tool = catalog.find(name)!;
  const table = await catalog.tableOf(tool, { today: seoulDate(now()) });
  const { answers = [] } = tool.wording({ input, result, table });
  return answers
    .flatMap(({ to }) => to.filter((word) => typeof word === "string").slice(0, 1))
    .map((word) => `${word}?`);
}
