import type { TurnOutput } from "../../../validation/schema/output.ts";
import { MAX_MESSAGE_LENGTH } from "../../../validation/schema/request.ts";
import type { Language } from "../../../validation/schema/text.ts";
import type { RecentTurn } from "../../store/deliveries.ts";
import { digest, privateCaller, standingConversationId } from "../../turn/caller.ts";
import { Refusal } from "../../turn/refusal.ts";
import { languageOf as languageOfWords } from "../../turn/request.ts";
import { runTurn } from "../../turn/run-turn.ts";
import type { Services } from "../../turn/services.ts";
import { limitRate } from "../http/rate-limit.ts";
import { type Command, commandOf } from "./commands.ts";
import { drawDetails, drawNotice, drawReply } from "./draw-reply.ts";
import { orMenu, refusalNotice, waitNotice } from "./notices.ts";
import type { Incoming } from "./skill-request.ts";
import { messageButton, type MessageButton, type SkillResponse } from "./skill-response.ts";
import { within } from "./within.ts";
import { WORDING } from "./wording.ts";

export interface Answer {
  response: SkillResponse;
  /** The stored turn that it shows, to be marked once it has arrived. */
  turnId?: string;
}

export interface AnswerOptions {
  deadlineMs: number;
  /** Kakao's id for the request. A resend that keeps it is not run twice. */
  requestId?: string;
}

/** How far back a button can reach for a stored answer. */
const RECALLED_TURNS = 20;
/** Looking for a missed answer must not hold up the one in hand. */
const GLANCE_MS = 250;

/** Answers one message. It never rejects, but takes as long as the store does. */
export async function answer(services: Services, incoming: Incoming, options: AnswerOptions): Promise<Answer> {
  const { store, onError } = services;
  const { utterance, extra, content } = incoming;
  const caller = privateCaller(`kakao:${incoming.botId}`, incoming.userId);
  const conversationId = standingConversationId(caller);
  const glance = async (): Promise<RecentTurn[]> => {
    const turns = store.recentTurns(conversationId, 2).catch((error: unknown) => onError("kakao", error));
    return (await within(GLANCE_MS, turns)) ?? [];
  };

  try {
    await limitRate(services, caller);
    const command = commandOf(incoming);
    if (command?.is === "erase") {
      await store.erase(conversationId);
      const language = languageOf(incoming);
      return { response: drawNotice(WORDING[language].erased, language, orMenu([], language)) };
    }
    if (command) return recall(command, await store.recentTurns(conversationId, RECALLED_TURNS), languageOf(incoming));

    const problem = utterance.length > MAX_MESSAGE_LENGTH ? "tooLong" : content;
    if (extra.action === undefined && problem !== "words") return decline(problem, (await glance()).at(-1));

    const request =
      extra.action === undefined
        ? { message: utterance, language: clearLanguageOf(utterance) }
        : { action: extra.action };
    const output = await runTurn(services, request, {
      caller,
      standing: true,
      deadlineMs: options.deadlineMs,
      idempotencyKey: options.requestId && digest(options.requestId, JSON.stringify(request)),
    });
    const missed = missedBefore(output, await glance());
    return { response: drawReply(output, { missed }), turnId: output.turnId };
  } catch (error) {
    if (!(error instanceof Refusal)) onError("kakao", error);
    return { response: refusalNotice(error, languageOf(incoming)) };
  }
}

/** For what is said without the store. Kakao's own `lang` is Korean for everyone. */
export function languageOf({ extra, utterance, content }: Incoming): Language {
  const isEnglish = content === "words" && /[a-z]{3}/i.test(utterance) && !/[ㄱ-힣]/.test(utterance);
  return extra.language ?? (isEnglish ? "en" : "ko");
}

/** Says why a message cannot be read, and leaves the conversation where it was. */
function decline(problem: "tooLong" | "photo" | "wordless", last: RecentTurn | undefined): Answer {
  const language = last?.output.language ?? "ko";
  const say = WORDING[language];
  const missed: MessageButton[] =
    last && !last.isDelivered ? [messageButton(say.buttons.missed, { show: last.output.turnId, language })] : [];
  const text = missed.length > 0 ? `${say[problem]}\n\n${say.missed}` : say[problem];
  return { response: drawNotice(text, language, orMenu(last?.output.actions, language), missed) };
}

/** Shows a stored turn again, with the actions that are current now. */
function recall(command: Exclude<Command, { is: "erase" }>, turns: RecentTurn[], language: Language): Answer {
  const output = turns.findLast(({ output, isDelivered }) => {
    if (command.is === "show") return output.turnId === command.turnId;
    return command.is === "show_details" ? output.cards.length > 0 : !isDelivered;
  })?.output;
  if (!output && command.is === "show_undelivered") return { response: waitNotice("pending", language) };

  const actions = orMenu(turns.at(-1)?.output.actions, language);
  if (!output || isSuperseded(output, turns))
    return { response: drawNotice(WORDING[language][output ? "outdated" : "gone"], language, actions) };

  const page = command.is === "show_details" ? 0 : command.is === "show" ? command.page : undefined;
  const setting = { actions, missed: missedBefore(output, turns) };
  const response = page === undefined ? drawReply(output, setting) : drawDetails(output, page, { actions });
  return { response, turnId: output.turnId };
}

/** The turn before this one, if its answer never arrived and still holds. */
function missedBefore({ turnId }: TurnOutput, turns: RecentTurn[]): string | undefined {
  const previous = turns[turns.findIndex(({ output }) => output.turnId === turnId) - 1];
  return previous && !previous.isDelivered && !isSuperseded(previous.output, turns)
    ? previous.output.turnId
    : undefined;
}

function isSuperseded({ turnId }: TurnOutput, turns: RecentTurn[]): boolean {
  return turns.some(({ output }) => output.supersedes.includes(turnId));
}

/** A Kakao conversation never ends and has no language switch, so it follows the customer. "ok" is not English yet. */
function clearLanguageOf(utterance: string): Language | undefined {
  const language = languageOfWords(utterance);
  return language === "en" && utterance.trim().split(/\s+/).length < 3 ? undefined : language;
}
