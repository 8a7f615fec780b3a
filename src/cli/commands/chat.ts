import { createInterface } from "node:readline";
import type { Command } from "commander";
import type { TurnOutput } from "../../../validation/schema/output.ts";
import type { TurnRequest } from "../../../validation/schema/request.ts";
import { privateCaller } from "../../turn/caller.ts";
import { createPrinter } from "../print-turn.ts";
import { withServices } from "../with-services.ts";

export function register(program: Command): void {
  program
    .command("chat")
    .description("talk in the terminal; with a message, answer it once")
    .argument("[message...]")
    .option("--language <language>", "ko or en; by default, the language you write in")
    .action(chat);
}

function chat(words: string[], { language }: Pick<TurnRequest, "language">): Promise<void> {
  return withServices(async (services) => {
    const { runTurn } = await import("../../turn/run-turn.ts");
    const say = (request: TurnRequest): Promise<TurnOutput> =>
      runTurn(
        services,
        { language, ...request },
        { caller: privateCaller("terminal"), onEvent: createPrinter(process.stdout, words.length === 0) },
      );
    await (words.length > 0 ? say({ message: words.join(" ") }) : converse(say));
  });
}

async function converse(say: (request: TurnRequest) => Promise<TurnOutput>): Promise<void> {
  let last = await say({ action: "start" });
  const terminal = createInterface({ input: process.stdin, output: process.stdout, prompt: "\n> " });
  let isOpen = true;
  terminal.on("close", () => (isOpen = false)).prompt();
  for await (const line of terminal) {
    // Choices go by letter, since a bare number may be the answer to a question.
    const choice = /^[a-j]$/i.test(line.trim()) ? last.actions[parseInt(line.trim(), 36) - 10] : undefined;
    try {
      if (line.trim())
        last = await say({
          conversationId: last.conversationId,
          ...(choice ? { action: choice.id } : { message: line }),
        });
    } catch (error) {
      console.error((error as Error).message);
    }
    if (isOpen) terminal.prompt();
  }
}
