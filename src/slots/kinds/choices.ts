import { joinText, type Text } from "../../text/text.ts";
import type { Choice, Slot, SlotOptions } from "../slot.ts";

type WithChoices = SlotOptions & { choices: Choice[] };

const YES_OR_NO: Choice[] = [
  { value: true, label: { ko: "있음", en: "Yes" } },
  { value: false, label: { ko: "없음", en: "No" } },
];

/** One of a closed list. */
export function choice(options: WithChoices): Slot {
  return {
    kind: "choice",
    selfEvident: true,
    suggestions: options.choices.map(({ value }) => value),
    show: (value: unknown) => labelOf(options.choices, value),
    ...options,
  };
}

/** Something that a customer affirms or denies after its cue: 엘베 있어요, 차는 없어요. */
export function flag({
  yes = true,
  no = false,
  choices = YES_OR_NO,
  ...options
}: SlotOptions & Pick<Slot, "yes" | "no" | "choices">): Slot {
  return { ...choice({ selfEvident: false, choices, ...options }), kind: "flag", yes, no };
}

/** Any number of a closed list. A member that is turned down leaves it, and joins the `rejects` list if there is one. */
export function list(options: WithChoices & Pick<Slot, "rejects" | "no">): Slot {
  const labelsOf = (values: unknown[]): Text[] => values.map((value) => labelOf(options.choices, value));
  return {
    kind: "list",
    show: (values: unknown[]) => (values.length > 0 ? joinText(labelsOf(values), ", ") : { ko: "없음", en: "none" }),
    ...options,
  };
}

/** A value that the tool's `interpret` finds by itself, such as the name of a document. */
export function text(options: SlotOptions): Slot {
  return { kind: "text", show: (value: unknown) => String(value), ...options };
}

function labelOf(choices: Choice[], value: unknown): Text {
  return choices.find((candidate) => candidate.value === value)?.label ?? String(value);
}
