import { type Button, compose } from "../../pack-kit.ts";
import { nameOf, type ProcessId } from "./catalogue.ts";
import type { Priced } from "./facts.ts";

const MOST_ASKED_FOR: ProcessId[] = ["wallpaper", "flooring", "bathroom"];
const OFFERED = 2;

/** What most customers try next: leaving out the dearest trades, or adding a common one to a small job. */
export function whatIfButtons({ input, result }: Priced): Button[] {
  const { selected = [], removed = [] } = input.processSelection ?? {};
  const chosen = result.processCosts.filter(({ type }) => type === "selected").sort((a, b) => b.max - a.max);
  const leaveOut = chosen.slice(0, Math.min(OFFERED, chosen.length - 1)).map(({ id }) => ({
    label: compose((say, language) =>
      language === "ko" ? `${say(nameOf(id))} 빼고 보기` : `No ${say(nameOf(id)).toLowerCase()}`,
    ),
    set: {
      "processSelection.selected": selected.filter((other) => other !== id),
      "processSelection.removed": [...removed, id],
    },
  }));
  const add = MOST_ASKED_FOR.filter((id) => !result.processCosts.some((line) => line.id === id)).map((id) => ({
    label: compose((say, language) =>
      language === "ko" ? `${say(nameOf(id))} 넣고 보기` : `Add ${say(nameOf(id)).toLowerCase()}`,
    ),
    set: { "processSelection.selected": [...selected, id] },
  }));
  return [...leaveOut, ...add].slice(0, OFFERED);
}
