import type { Fact, Source } from "../../validation/schema/fact.ts";
import type { Action, Inputs } from "../../validation/schema/output.ts";
import type { Language } from "../../validation/schema/text.ts";
import type { Doubt, Recent } from "../slots/heard.ts";
import { isWithin, leavesOf, setPath } from "../slots/paths.ts";
import type { Tool } from "../tools/define-tool.ts";
import type { Figure } from "../text/figures.ts";

/** What a conversation remembers between turns. It is stored, so its shape only ever grows. */
export interface ConversationState {
  language?: Language;
  profile?: Inputs;
  /** The tool it was last about. */
  tool?: string;
  topics: Record<string, Topic>;
  /** Each tool's current card. */
  cards: Record<string, ShownCard>;
  /** The paths that the last question about `tool` asked for. */
  asked: string[];
  offers: Offer[];
  /** The last reply's intent, and its questions with placeholders in place of values. */
  last?: { intent: string; text: string };
}

export interface Topic {
  /** `null` marks an input that was cleared, so the profile does not fill it again. */
  said: Inputs;
  origins: Record<string, Source>;
  /** Lasting doubts. */
  unclear?: Unclear[];
  /** Parts of the request that could not be read and still await the customer's word. */
  unread: string[];
  /** Those that the customer agreed to leave out. */
  skipped: string[];
  /** The list members and flags that changed last, for 그건 취소 and 주차도요. */
  recent?: Recent[];
  /** The inputs of the first result and of the last few that were changed, oldest first, for 되돌려 주세요. */
  earlier?: Pick<Topic, "said" | "origins">[];
}

/** An input that the customer spoke of without settling it. */
export interface Unclear extends Partial<Pick<Doubt, "candidates" | "question" | "lasting">> {
  path: string;
  quote?: string;
}

export interface ShownCard {
  turnIds: string[];
  tableVersion?: string;
  /** A fingerprint of the inputs it was computed from. */
  inputs: string;
  main: Pick<Figure, "value" | "display"> & Pick<Fact, "id" | "source">;
}

export interface Offer extends Action {
  effect: Effect;
  /** A plain 네 takes it. */
  isYes?: boolean;
  /** A plain 넣어 주세요 or 빼 주세요 takes it. */
  wish?: "yes" | "no";
}

/** What a button or a form does. */
export interface Effect {
  intent: string;
  set?: Inputs;
  assumed?: boolean;
  skipUnread?: boolean;
  /** The unread words that this answers. */
  settles?: string;
}

export function newState(): ConversationState {
  return { topics: {}, cards: {}, asked: [], offers: [] };
}

export function topicOf(state: ConversationState, tool: Tool): Topic {
  return Object.hasOwn(state.topics, tool.topic)
    ? state.topics[tool.topic]!
    : { said: {}, origins: {}, unread: [], skipped: [] };
}

/** Whether the conversation's tool has a question open. */
export function isWaiting(state: ConversationState, tool: Tool): boolean {
  return state.asked.length > 0 || topicOf(state, tool).unread.length > 0;
}

const lastKnown = new WeakMap<Inputs, { tool: Tool; profile: Inputs | undefined; known: Inputs }>();

/** What the customer has said, laid over their profile, in the tool's input shape. Every stage asks, so it is kept. */
export function knownInputs(tool: Tool, said: Inputs, profile: Inputs | undefined): Inputs {
  const last = lastKnown.get(said);
  if (last?.tool === tool && last.profile === profile) return last.known;
  const known = layOverProfile(tool, said, profile);
  lastKnown.set(said, { tool, profile, known });
  return known;
}

function layOverProfile(tool: Tool, said: Inputs, profile: Inputs | undefined): Inputs {
  const fromProfile = (profile && tool.fromProfile?.(profile)) ?? {};
  const spoken = leavesOf(said);
  const isDisplaced = (path: string): boolean =>
    tool.alternatives?.some((group) => group.includes(path) && spoken.some(([other]) => group.includes(other))) ??
    false;
  return [...leavesOf(fromProfile).filter(([path]) => !isDisplaced(path)), ...spoken]
    .filter(([path]) => Object.hasOwn(tool.jsonSchema.properties ?? {}, path.split(".")[0]!))
    .reduce((input, [path, value]) => setPath(input, path, value ?? undefined), {});
}

export function originOf({ origins }: Pick<Topic, "origins">, hasProfile: boolean, path: string): Source {
  const recorded = Object.hasOwn(origins, path) ? path : Object.keys(origins).find((parent) => isWithin(path, parent));
  if (recorded !== undefined) return origins[recorded]!;
  return hasProfile ? { kind: "profile", field: path.split(".").at(-1)! } : { kind: "user" };
}
