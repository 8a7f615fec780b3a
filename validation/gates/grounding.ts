import type { Gate } from "../gate.ts";
import type { Mention } from "../schema/mention.ts";

/** What code found when it looked for a mention in the customer's message. */
export type Finding =
  | "grounded"
  | "no_such_slot"
  | "not_in_message"
  | "part_of_a_quantity"
  | "no_quantity"
  | "wrong_unit"
  | "wrong_role"
  | "no_such_choice"
  | "other_choice"
  | "against_negation";

const REASONS: Record<Exclude<Finding, "grounded">, string> = {
  no_such_slot: "this function has no such slot",
  not_in_message: "the quote is not in the customer's message; copy their words exactly or leave the slot out",
  part_of_a_quantity: "the quote is only part of a longer quantity",
  no_quantity: "the quote must hold exactly one quantity",
  wrong_unit: "the quoted quantity has a unit that does not fit this slot",
  wrong_role: "the customer said this about something else",
  no_such_choice: "choice must be one of the values listed for this slot",
  other_choice: "the quoted words name a different choice",
  against_negation: "the customer said the opposite",
};

export const groundingGate: Gate<readonly { mention: Mention; finding: Finding }[]> = {
  rule: "grounding",
  check: (mentions) =>
    mentions.flatMap(({ mention, finding }) =>
      finding === "grounded" ? [] : [{ path: mention.slot, reason: REASONS[finding] }],
    ),
};
