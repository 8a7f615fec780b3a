// Two values for one field, or two fields for one value.
import { type Heard, type Reading, withoutReadings } from "../../../pack-kit.ts";
import { type Context, doubt, fieldOf } from "./doubts.ts";

/** What marks the later of two values as the one that holds. */
const SUPERSEDES =
  /^(?:에서|[을를])\s$|아니(?!면)|아냐|아닌|아님(?!\s?$)|말고|정정|정확히|잘못|오타|실수(?!령)|죄송|줄\s?알|사실|(?<![가-힣])(?:아|앗|참)(?![가-힣])|지금|현재|이[제젠]|요즘|이사|올라서?\s|만으[로론]|보통|평소|->|→|\b(?:no,|no wait|sorry|actually|i mean|oops|now)/i;
/** The later value is another thing of the same kind: 연금도 40, 제 차는 900. */
const ADDS = /(?:[가-힣]{2}도|따로|추가로|(?:제|남편|아내|와이프)\s?차[는가])\s(?:월\s)?$/;
const USUAL: Record<string, [number, number]> = { "profile.age": [17, 90], "profile.income": [900_000, 5_000_000] };

/** Of two values for one field the later holds only if it is marked so. Otherwise both are offered. */
export function chooseAmongRivals(heard: Heard): Heard {
  const held = new Map<string, Reading>();
  return heard.readings
    .filter(({ value }) => value !== undefined)
    .toSorted((a, b) => a.start - b.start)
    .reduce((soFar, reading) => {
      const [field, rival] = [fieldOf(reading.slot), held.get(reading.slot)];
      held.set(reading.slot, reading);
      if (!field || !rival || rival.value === reading.value) return soFar;
      const between = heard.message.slice(rival.end, reading.start);
      if (SUPERSEDES.test(between) && !ADDS.test(between)) return withoutReadings(soFar, [rival]);
      // Whoever is engaged is also not yet married.
      const single = [rival, reading].filter(({ value }) => value === "unmarried");
      if (single.length > 0 && [rival.value, reading.value].includes("pre-newlywed"))
        return withoutReadings(soFar, single);
      return doubt(soFar, field, { start: rival.start, end: reading.end }, undefined, [rival.value, reading.value]);
    }, heard);
}

/** Asked several things at once, 29 is the age and 280 the income, if that was the first of them. */
export function preferFirstAsked(heard: Heard, { asked }: Context): Heard {
  const open = heard.doubts.find(({ candidates }) => new Set(candidates.map(({ slot }) => slot)).size > 1);
  const first = asked.find((slot) => !heard.readings.some((reading) => reading.slot === slot));
  const [least = 0, most = 0] = USUAL[first ?? ""] ?? [];
  const likely = open?.candidates.find(
    ({ slot, value }) => slot === first && Number(value) >= least && Number(value) < most,
  );
  if (!open || !likely) return heard;
  return {
    ...heard,
    doubts: heard.doubts.filter((each) => each !== open),
    readings: [...heard.readings, { ...likely, start: open.start, end: open.end }],
  };
}
