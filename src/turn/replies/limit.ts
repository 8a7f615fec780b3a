import { findQuantities } from "../../../validation/quantities/find-quantities.ts";
import { showValue, slotName } from "../../slots/slot.ts";
import { words } from "../../text/figures.ts";
import { compose, type Text } from "../../text/text.ts";
import { propertyAt } from "../../tools/input-schema.ts";
import type { Asking } from "./questions.ts";
import { SAY } from "./wording.ts";

/** States the limit, if the customer's figure was turned down for lying beyond one. */
export function describeLimit({ tool, sheet, context }: Asking, path: string, quote: string): Text | undefined {
  const name = slotName(path);
  const slot = tool.slots[name];
  const [quantity] = findQuantities(quote);
  if (!slot?.read || !quantity) return undefined;
  const [read] = slot.read(quantity, { expected: true, before: "", after: "", today: context.today }) ?? [];
  const value = read ?? (slot.limits && quantity.value);
  if (typeof value !== "number") return undefined;

  const { minimum = -Infinity, maximum = Infinity } = propertyAt(tool.jsonSchema, name.split(".")) ?? {};
  const least = Math.max(minimum, slot.limits?.[0] ?? minimum);
  const most = Math.min(maximum, slot.limits?.[1] ?? maximum);
  if (least <= value && value <= most) return undefined;
  const [limit, wording] = value > most ? [most, SAY.atMost] : [least, SAY.atLeast];
  const id = `limit.${path}`;
  sheet.add([{ id, label: slot.label, ...words(showValue(slot, limit)), source: { kind: "term" } }]);
  return compose((say) => say(wording).replace("{{limit}}", `{{${id}}}`));
}
