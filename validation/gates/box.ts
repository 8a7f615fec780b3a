import type { Gate } from "../gate.ts";
import type { Box } from "../schema/fact.ts";
import type { TurnOutput } from "../schema/output.ts";

export const boxGate: Gate<TurnOutput> = {
  rule: "box",
  check: ({ render, facts }) =>
    [
      ...render.boxes.map(({ box }, index) => ({ box, path: `render.boxes.${index}` })),
      ...facts.flatMap(({ id, source }) =>
        source.kind === "document" && source.box ? [{ box: source.box, path: `facts.${id}` }] : [],
      ),
    ]
      .filter(({ box }) => !isSound(box))
      .map(({ path }) => ({ path, reason: "a box is [ymin, xmin, ymax, xmax], in order, from 0 to 1000" })),
};

function isSound([ymin, xmin, ymax, xmax]: Box): boolean {
  return 0 <= ymin && ymin < ymax && ymax <= 1000 && 0 <= xmin && xmin < xmax && xmax <= 1000;
}
