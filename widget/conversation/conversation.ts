import {
  type Client,
  type Inputs,
  type Language,
  newIdempotencyKey,
  type TurnRequest,
} from "../../src/client/index.ts";
import {
  type Exchange,
  inOneConversation,
  newExchange,
  type Question,
  retryable,
  withEvent,
  withOutput,
} from "./exchange.ts";
import { failureOf } from "./failure.ts";
import type { Memory } from "./memory.ts";

export interface ConversationState {
  exchanges: Exchange[];
  /** Unset until someone chooses. The server then goes by the first message. */
  language?: Language;
  notice?: "historyFailed" | "erased";
}

export interface Conversation {
  state: () => ConversationState;
  subscribe: (listener: () => void) => () => void;
  /** Loads the history, or greets. Only the first call does anything. */
  begin: () => void;
  /** Questions run one at a time, in order, so asking never has to wait. */
  ask: (request: TurnRequest, said?: string) => void;
  retry: () => void;
  reloadHistory: () => void;
  setLanguage: (language: Language) => void;
  /** Rejects, with everything kept, if the server could not erase it. */
  erase: () => Promise<void>;
}

interface Setup {
  client: Client;
  memory: Memory;
  language?: Language;
  profile?: Inputs;
}

export function createConversation({ client, memory, language, profile }: Setup): Conversation {
  const listeners = new Set<() => void>();
  let state: ConversationState = { exchanges: [], language: memory.get("language") ?? language };
  let conversationId: string | undefined;
  let queue: Promise<void> | undefined;
  let erasure = new AbortController();

  function update(change: Partial<ConversationState>): void {
    state = { ...state, ...change };
    for (const listener of listeners) listener();
  }

  function revise(id: string, change: (exchange: Exchange) => Exchange): void {
    update({ exchanges: state.exchanges.map((exchange) => (exchange.id === id ? change(exchange) : exchange)) });
  }

  function adopt(id: string | undefined): void {
    conversationId = id;
    memory.set("conversationId", id);
    if (!id) memory.set("labels", undefined);
  }

  function rememberUnanswered(): void {
    const sinceLastReply = state.exchanges.slice(state.exchanges.findLastIndex(({ output }) => output) + 1);
    const open = sinceLastReply.filter(({ said, failure }) => said && (!failure || failure.kind === "connection"));
    memory.set("unanswered", open.length > 0 ? open.map(newExchange) : undefined);
  }

  function enqueue(work: (signal: AbortSignal) => Promise<void>): void {
    const { signal } = erasure;
    queue = (queue ?? Promise.resolve()).then(() => (signal.aborted ? undefined : work(signal)));
  }

  function add(question: Question): void {
    update({ exchanges: [...state.exchanges, newExchange(question)] });
    rememberUnanswered();
    enqueue((signal) => run(question, signal));
  }

  function greet(): void {
    add({ id: newIdempotencyKey(), request: { action: "start" } });
  }

  async function run({ id, said, request: asked, sealed }: Question, signal: AbortSignal): Promise<void> {
    const request = sealed ? asked : { ...asked, conversationId, language: state.language, profile };
    revise(id, (exchange) => ({ ...exchange, request, sealed: true, phase: "running" }));
    rememberUnanswered();
    try {
      for await (const event of client.stream(request, { idempotencyKey: id, signal })) {
        if (event.type === "start") {
          adopt(event.conversationId);
          if (said && !request.message) memory.set("labels", { ...memory.get("labels"), [event.turnId]: said });
          // A turn that finished during a reload has come back with the history too.
          update({ exchanges: state.exchanges.filter(({ output }) => output?.turnId !== event.turnId) });
        }
        revise(id, (exchange) => withEvent(exchange, event));
      }
    } catch (error) {
      if (signal.aborted) return;
      const failure = failureOf(error);
      if (failure.kind === "expired") {
        adopt(undefined);
        // Its cards and buttons went with it. A message still makes sense in a new conversation.
        update({ exchanges: state.exchanges.slice(state.exchanges.findIndex((exchange) => exchange.id === id)) });
        if (request.message && request.conversationId) return run({ id, said, request }, signal);
      }
      revise(id, (exchange) => ({ ...exchange, phase: "failed", failure }));
    }
    rememberUnanswered();
  }

  async function loadHistory(signal: AbortSignal): Promise<void> {
    try {
      const turns = conversationId ? await client.history(conversationId, { signal }) : [];
      const labels = memory.get("labels");
      const past = turns.map(({ turnId, message, output }) =>
        withOutput(newExchange({ id: turnId, said: message ?? labels?.[turnId], request: {} }), output),
      );
      update({ exchanges: [...past, ...state.exchanges.filter(({ output }) => !output)], notice: undefined });
    } catch (error) {
      if (signal.aborted) return;
      if (failureOf(error).kind !== "expired") return update({ notice: "historyFailed" });
      adopt(undefined);
    }
    if (state.exchanges.length === 0) greet();
  }

  function begin(): void {
    if (queue) return;
    conversationId = memory.get("conversationId");
    enqueue(loadHistory);
    inOneConversation(memory.get("unanswered") ?? []).forEach(add);
  }

  async function erase(): Promise<void> {
    if (conversationId) {
      await client.erase(conversationId).catch((error: unknown) => {
        if (failureOf(error).kind !== "expired") throw error;
      });
    }
    erasure.abort();
    erasure = new AbortController();
    adopt(undefined);
    update({ exchanges: [], notice: "erased" });
    greet();
  }

  return {
    state: () => state,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    begin,
    ask(request, said) {
      begin();
      if (state.notice === "erased") update({ notice: undefined });
      add({ id: newIdempotencyKey(), request, said });
    },
    retry() {
      const failed = retryable(state.exchanges);
      update({ exchanges: state.exchanges.filter((exchange) => !failed.includes(exchange)) });
      inOneConversation(failed).forEach(add);
    },
    reloadHistory: () => enqueue(loadHistory),
    setLanguage(chosen) {
      memory.set("language", chosen);
      update({ language: chosen });
      if (state.exchanges.some(({ said }) => said) || state.notice === "historyFailed") return;
      update({ exchanges: [] });
      greet();
    },
    erase,
  };
}
