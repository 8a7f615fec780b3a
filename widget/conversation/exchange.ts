import {
  type Action,
  type Card,
  type Fact,
  newIdempotencyKey,
  type TurnEvent,
  type TurnOutput,
  type TurnRequest,
} from "../../src/client/index.ts";

/** One thing the customer asked, and as much of its reply as has arrived. A reply can fill only its own exchange. */
export interface Exchange extends Question {
  phase: "queued" | "running" | "done" | "failed";
  stage?: Extract<TurnEvent, { type: "stage" }>["name"];
  repairs: string[];
  cards: Card[];
  facts: Fact[];
  text: string;
  modelSpans: TurnOutput["modelSpans"];
  output?: TurnOutput;
  failure?: Failure;
}

export interface Question {
  /** Also the turn's idempotency key. */
  id: string;
  /** What stands in the customer's bubble: their message, or the label of what they tapped. */
  said?: string;
  request: TurnRequest;
  /** The request is final. A retry has to send the very same body. */
  sealed?: boolean;
}

export interface Failure {
  kind: "connection" | "busy" | "rateLimited" | "stale" | "expired" | "invalid" | "denied";
  /** For a stale button, the choices that are open now. */
  actions?: Action[];
}

export function newExchange({ id, said, request, sealed }: Question): Exchange {
  return { id, said, request, sealed, phase: "queued", repairs: [], cards: [], facts: [], text: "", modelSpans: [] };
}

export function withEvent(exchange: Exchange, event: TurnEvent): Exchange {
  switch (event.type) {
    case "start":
      return { ...newExchange(exchange), phase: "running" };
    case "stage":
      return { ...exchange, stage: event.name };
    case "card":
      return { ...exchange, cards: [...exchange.cards, event.card], facts: [...exchange.facts, ...event.facts] };
    case "text": {
      const text = exchange.text + event.text;
      const written = event.byModel ? [{ start: exchange.text.length, end: text.length }] : [];
      return { ...exchange, text, modelSpans: [...exchange.modelSpans, ...written] };
    }
    case "repair":
      return { ...exchange, repairs: [...exchange.repairs, event.label] };
    case "final":
      return withOutput(exchange, event.output);
    case "ping":
      return exchange;
  }
}

export function withOutput(exchange: Exchange, output: TurnOutput): Exchange {
  const { cards, facts, text, modelSpans, repairAttempts } = output;
  const repairs = Array.from({ length: repairAttempts }, (_, index) => `Auto-repair #${index + 1}`);
  return { ...exchange, phase: "done", cards, facts, text, modelSpans, repairs, output };
}

export function isPending({ phase }: Exchange): boolean {
  return phase === "queued" || phase === "running";
}

/** Only failures with nothing answered after them: an older question, run now, would overwrite newer inputs. */
export function retryable(exchanges: Exchange[]): Exchange[] {
  const sinceLastReply = exchanges.slice(exchanges.findLastIndex(({ phase }) => phase !== "failed") + 1);
  return sinceLastReply.filter(({ failure }) => ["connection", "busy", "rateLimited"].includes(failure!.kind));
}

/** Sent again unchanged, several questions that had no conversation yet would each start their own. */
export function inOneConversation(questions: Question[]): Question[] {
  return questions.map((question, index) =>
    index === 0 || question.request.conversationId ? question : { ...question, id: newIdempotencyKey(), sealed: false },
  );
}

export function openActions(exchanges: Exchange[]): Action[] {
  if (exchanges.some(isPending) || retryable(exchanges).length > 0) return [];
  const last = exchanges.findLast(({ output, failure }) => output ?? failure?.actions);
  return last?.failure?.actions ?? last?.output?.actions ?? [];
}

export function staleTurnIds(exchanges: Exchange[]): Set<string> {
  return new Set(exchanges.flatMap(({ output }) => output?.supersedes ?? []));
}
