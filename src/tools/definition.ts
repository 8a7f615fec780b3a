import type { Rules } from "../../validation/gates/pack-rules.ts";
import type { Inputs, Render } from "../../validation/schema/output.ts";
import type { Heard } from "../slots/heard.ts";
import type { Word } from "../slots/slot.ts";
import type { Vocabulary } from "../slots/tokens.ts";
import type { Text } from "../text/text.ts";
import type { Button, FactDraft, Question, ViewDraft, Wording } from "./drafts.ts";
import type { EngineError } from "./engine-error.ts";
import type { InputSchema } from "./input-schema.ts";
import type { TableSource } from "./table.ts";

/** Everything about one calculator: how it is understood, computed, shown and checked. */
export interface ToolDefinition<Input, Result, Table> extends Vocabulary {
  /** Letters, digits, `_` and `-`. It is the intent's name and the model's function. */
  name: string;
  title: Text;
  /** Tells the model when to pick this tool. */
  description: string;
  /** Tell the built-in router when to pick it. */
  keywords: Word[];
  /** Messages to try. A tool that has some is offered in the greeting. */
  examples?: Text[];

  /** A Zod 4 or Zod 3 object. A required input that is absent is asked for. */
  input: InputSchema<Input>;
  /** The shape of what the engine returns, for `GET /openapi.json`. */
  result?: InputSchema<unknown>;
  /** Groups of inputs that say the same thing, so that giving one clears the others. */
  alternatives?: string[][];
  /** Inputs that hold for one result only, and are then forgotten. */
  transient?: string[];
  /** The array input whose lines the slots `name.…` fill. */
  lines?: string;
  /** Tools with the same topic share what the customer has said. */
  topic?: string;
  /** The inputs that the host site's profile supplies. What the customer says overrides them. */
  fromProfile?: (profile: Inputs) => Inputs;
  /** Revises what the slots heard, for meaning that no single slot holds. */
  interpret?: (heard: Heard, context: Listening<Input, Table>) => Heard;
  /** Added to the built-in router's score for this tool. A keyword is worth 3. */
  relevance?: (heard: Heard, context: Listening<Input, Table>) => number;
  /** The question for a missing input, where its slot's own will not do. */
  ask?: (path: string, context: Listening<Input, Table>) => Question | undefined;

  table?: TableSource<Table>;
  /** Pure: no clock, randomness, I/O or model. */
  engine: (input: Input, table: Table) => Result | EngineError;
  /** Statements that every result must satisfy, or the customer sees none of it. */
  rules?: Rules<Outcome<Input, Result, Table>>;

  /** Every figure that may be shown. The first is the main one. */
  facts: (outcome: Outcome<Input, Result, Table>) => FactDraft[];
  wording: (outcome: Outcome<Input, Result, Table>) => Wording;
  /** By default, the main fact above a list of the others. */
  view?: (outcome: Outcome<Input, Result, Table>, facts: FactDraft[]) => ViewDraft;
  /** What else goes with a result. */
  extras?: (outcome: Outcome<Input, Result, Table>) => Extras;
}

export interface Outcome<Input, Result, Table = undefined> {
  input: Input;
  result: Result;
  table: Table;
}

export interface Listening<Input, Table> {
  /** What is understood so far, which may be incomplete. */
  known: Partial<Input>;
  /** The paths that the last reply asked this tool's topic for. */
  asked: string[];
  /** The tool that the conversation was last about. */
  current?: string;
  table: Table;
  today: string;
}

export interface Extras {
  /** `unavailable` for a result that says the engine cannot give a figure. */
  status?: "answered" | "unavailable";
  buttons?: Button[];
  /** Inputs that would sharpen the result. They are asked for after it. */
  missing?: string[];
  /** The turn's price in credits when a model serves it. The default is 1. */
  cost?: number;
  boxes?: (Omit<Render["boxes"][number], "label"> & { label: Text })[];
  imagePrompt?: string;
}
