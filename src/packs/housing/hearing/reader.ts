// Gives a slot the figures that are about its topic, and no others.
import type { Quantity, Slot } from "../../../pack-kit.ts";
import { canAnswer, type Figure, figureOf } from "./figures.ts";
import { fits, type Topic, TOPICS } from "./topics.ts";

type Read = NonNullable<Slot["read"]>;

/** The values that a figure could stand for. `plain` runs the slot's own reader. */
export type Reader = (
  figure: Figure,
  setting: Parameters<Read>[1],
  plain: () => unknown[] | undefined,
) => unknown[] | undefined;

const figures = new WeakMap<Quantity, Figure>();
const asItIs: Reader = (_figure, _setting, plain) => plain();

export function about(topic: Topic, slot: Slot, reader: Reader = asItIs): Slot {
  const read: Read = (quantity, setting) => {
    const { before, after, expected } = setting;
    if (!figures.has(quantity)) figures.set(quantity, figureOf(quantity, before + quantity.text + after));
    const figure = figures.get(quantity)!;
    // A bare 3 could be years as well as people, once years have been asked for.
    const couldBe = fits(topic, figure.measures) || (quantity.unit === undefined && fits(topic, ["time", "times"]));
    if (figure.topic !== topic && !(expected && couldBe && canAnswer(figure))) return undefined;
    const values = reader(figure, setting, () => slot.read?.(quantity, { ...setting, expected: true }));
    return values && figure.isShaky ? [] : values;
  };
  return { cues: [TOPICS[topic].words], ...slot, read };
}
