import type { ForbiddenClaim } from "../../../validation/gate.ts";
import type { Range } from "../../../validation/schema/fact.ts";
import type { Card, Render, Status } from "../../../validation/schema/output.ts";
import { joinText, type Text } from "../../text/text.ts";
import type { Button, FactDraft } from "../../tools/drafts.ts";
import type { Sheet } from "../../tools/sheet.ts";
import type { ConversationState, Effect, Offer } from "../state.ts";

/** A reply that is composed but not yet checked or sent. */
export interface Reply {
  intent: string;
  status: Status;
  sheet: Sheet;
  /** Sent at once. */
  opening: Text;
  explanation?: Explanation;
  /** Sent after the explanation, whoever wrote that. */
  closing?: Text;
  choices: Choice[];
  missing?: string[];
  card?: Card;
  supersedes?: string[];
  render?: Render;
  /** In credits, if a model serves the turn. */
  price?: number;
  /** What the conversation remembers differently once this reply is sent. */
  remember?: Partial<ConversationState>;
}

/** The part of a reply that a model may write in the template's place. */
export interface Explanation {
  template: Text;
  title: Text;
  facts: FactDraft[];
  verdicts: Text[];
  forbidden: ForbiddenClaim[];
  /** The customer's follow-up question. */
  question?: string;
}

export interface Choice {
  label: Text;
  effect: Effect;
  cost?: Range;
  isYes?: boolean;
  wish?: Offer["wish"];
}

/** These two take their labels from the fallback's wording. */
export const HANDOFF: Choice = { label: "", effect: { intent: "handoff" } };
export const RESET: Choice = { label: "", effect: { intent: "reset" } };

export function toChoice({ label, tool, set, assumed, cost, isYes }: Button, ownTool: string): Choice {
  return { label, effect: { intent: tool ?? ownTool, set, assumed }, cost, isYes };
}

type Part = Text | false | undefined;

export function paragraphs(...parts: Part[]): Text {
  return joinParts(parts, "\n\n");
}

export function lines(...parts: Part[]): Text {
  return joinParts(parts, "\n");
}

function joinParts(parts: Part[], separator: string): Text {
  const present = parts.filter((part): part is Text => Boolean(part));
  return present.length > 0 ? joinText(present, separator) : "";
}
