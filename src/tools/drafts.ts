// What a pack writes, in both languages. `{{id}}` places a fact, and `[[4세대]]` marks fixed wording that holds a figure.
import type { ForbiddenClaim } from "../../validation/gate.ts";
import type { Range, Source } from "../../validation/schema/fact.ts";
import type { Inputs } from "../../validation/schema/output.ts";
import type { Row, Section } from "../../validation/schema/view.ts";
import type { Word } from "../slots/slot.ts";
import type { Figure } from "../text/figures.ts";
import type { Text } from "../text/text.ts";

export interface FactDraft extends Figure {
  id: string;
  label: Text;
  source: SourceDraft;
  /** Other names, in either language, under which the model may place it and a customer may ask about it. */
  synonyms?: string[];
  /** Words that make one of its names mean only a part of it: 거실 공사비 is not the 공사비. */
  parts?: string[];
  /** Detail that the model is told of only when a customer asks about it. */
  minor?: boolean;
}

export type SourceDraft =
  | Exclude<Source, { kind: "engine" | "document" }>
  | (Omit<Extract<Source, { kind: "document" }>, "document"> & { document: Text })
  | { kind: "engine"; formula?: Text; table?: Text; version?: string; row?: Text }
  /** The source of one of the tool's inputs: the customer's words or their profile. */
  | { kind: "input"; path: string };

export interface Wording {
  /** The verdict or the main figure. It goes out at once, and the model never writes it. */
  headline: Text;
  /** Sentences that the model may replace with its own. With none, the model is not asked. */
  explanation?: Text[];
  /** Disclaimers and citations, added to every reply about this result and to its card. */
  notes?: Text[];
  /** Said after the answer to a follow-up, in place of the notes that the card already carries. */
  reminder?: Text;
  /** The next step, said last. */
  closing?: Text;
  /** How the result came about, for 왜 이렇게 나와요? The default is the explanation. */
  reasoning?: Text[];
  /** Answers to particular follow-up questions, by the words that ask them. */
  answers?: { to: Word[]; say: Text }[];
  /** What the model is told about the result. It holds no value, no profile and none of the customer's words. */
  verdicts?: Text[];
  /** Claims that this result does not support. */
  forbidden?: ForbiddenClaim[];
}

export interface RowDraft extends Pick<Row, "status" | "tone"> {
  label: Text;
  value?: Text;
  detail?: Text;
  cells?: Text[];
}

export interface SectionDraft extends Pick<Section, "kind" | "collapsed"> {
  title?: Text;
  columns?: Text[];
  rows: RowDraft[];
}

export interface ViewDraft {
  title?: Text;
  badge?: Text;
  lead?: RowDraft;
  sections: SectionDraft[];
}

export interface Button {
  label: Text;
  /** The default is the tool that offers it. */
  tool?: string;
  /** Inputs to set, by dotted path. `null` clears one. */
  set?: Inputs;
  /** The values are typical ones, not the customer's own, and are shown as assumptions. */
  assumed?: boolean;
  /** The reply ends in a question, and a plain 네 takes this button. */
  isYes?: boolean;
  /** In credits. The default is up to 1 where a model would explain the result, else 0. */
  cost?: Range;
}

/** Words that are not about a result: a question, or a pack's part of the greeting. */
export interface Question {
  text: Text;
  buttons?: Button[];
  facts?: FactDraft[];
}
