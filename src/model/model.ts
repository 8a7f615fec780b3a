import type { ToolCall } from "../../validation/gates/schema.ts";

/** All that a turn asks of a language model. Both calls reject with a `ModelError` once retrying is no use. */
export interface Model {
  name: string;
  /** Picks one function. */
  route: (request: RoutingRequest, call: CallContext) => Promise<Routing>;
  /**
   * Streams plain text into `read`, which may stop early. A broken stream is tried again, so `messages` and `read`
   * are called once for each attempt.
   */
  write: <Result>(
    request: { messages: () => Message[]; read: (text: AsyncIterable<string>) => Promise<Result> },
    call: CallContext,
  ) => Promise<Result>;
}

export interface Message {
  role: "system" | "user" | "assistant";
  content: string;
}

export interface RoutingRequest {
  messages: Message[];
  functions: FunctionSpec[];
  /** For a model that has to be shown how to call a function. */
  examples?: RoutingExample[];
}

export interface RoutingExample {
  message: string;
  call: ToolCall;
}

export interface FunctionSpec {
  name: string;
  description: string;
  parameters: Record<string, unknown>;
}

export interface Routing {
  refused: boolean;
  call?: ToolCall;
}

export interface CallContext {
  /** Aborts at the turn's deadline. */
  signal: AbortSignal;
  /** The deadline, on the clock of `performance.now()`. */
  deadlineAt: number;
  /** Asked before every request. `false` means today's calls are used up. */
  permit: () => Promise<boolean>;
  onUsage: (usage: Usage) => void;
}

export interface Usage {
  promptTokens: number;
  cachedTokens: number;
  completionTokens: number;
}

/** Its message is safe to log: it holds nothing of the prompt, the answer or the key. */
export class ModelError extends Error {
  override name = "ModelError";
  readonly retryable: boolean;
  /** Other requests would fail too, so it counts towards the breaker. */
  readonly isOutage: boolean;
  /** How long the server asked to be left alone. */
  readonly retryAfterMs?: number;

  constructor(
    message: string,
    options: { retryable: boolean; isOutage?: boolean; retryAfterMs?: number; cause?: unknown },
  ) {
    super(message, options);
    this.retryable = options.retryable;
    this.isOutage = options.isOutage ?? options.retryable;
    this.retryAfterMs = options.retryAfterMs;
  }
}
