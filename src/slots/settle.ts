import { CORRECTION } from "./grammar.ts";
import { type Heard, overlaps, type Reading } from "./heard.ts";
import type { Slots } from "./slot.ts";

/** All that stands between a list member and the one that was meant: 도배 아니 장판. */
const MEANT = /^[,.\s]*(?:(?:아\s)?(?:아니)+[다지]?|no,? wait|i mean)[,.\s]+(?:new |the )?$/i;

const CHANGED_TO = /^으?로\s?(?:바꿔|변경|정정|수정|고쳐|재산정|(?:다시\s?)?계산해)/;

/**
 * Leaves one reading for each input. Of two values the later wins if the customer corrected themselves;
 * otherwise neither does, and both are offered.
 */
export function settle(heard: Heard, slots: Slots, alternatives: readonly string[][]): Heard {
  const inputOf = ({ slot, item }: { slot: string; item?: number }): string =>
    `${alternatives.find((group) => group.includes(slot))?.[0] ?? slot}#${item ?? 0}`;

  const doubted = heard.readings.filter(({ remark }) => remark);
  const readings: Reading[] = [];
  const doubts = [...heard.doubts];
  for (const reading of heard.readings.toSorted((a, b) => a.start - b.start)) {
    if (
      doubted.some(
        (other) => other.slot === reading.slot && other.value === reading.value && other.start >= reading.start,
      )
    )
      continue;
    const isMember = slots[reading.slot]?.kind === "list" || reading.value === undefined;
    const rival = readings.find((other) => other.value !== undefined && inputOf(other) === inputOf(reading));
    const last = isMember ? readings.findLast(({ slot }) => slot === reading.slot) : undefined;
    if (last && MEANT.test(heard.message.slice(last.end, reading.start))) readings.splice(readings.indexOf(last), 1);
    if (isMember || !rival) readings.push(reading);
    else if (corrects(heard.message, rival, reading)) readings[readings.indexOf(rival)] = reading;
    // Alternatives restate one another (32평, 전용 84㎡), so only the same slot can contradict itself.
    else if (rival.slot === reading.slot && JSON.stringify(rival.value) !== JSON.stringify(reading.value)) {
      const { slot, item } = reading;
      const candidates = [rival, reading].map(({ value }) => ({ slot, item, value }));
      doubts.push({ slot, item, start: rival.start, end: reading.end, candidates });
    }
  }

  // A clear value after a vague one answers it: 20대 후반, 정확히는 28세.
  const open = doubts.filter(
    (doubt) => !readings.some((reading) => inputOf(reading) === inputOf(doubt) && reading.start >= doubt.end),
  );
  const merged = open
    .filter((doubt, index) => open.findIndex((other) => inputOf(other) === inputOf(doubt)) === index)
    .map((doubt) => {
      const same = open.filter((other) => inputOf(other) === inputOf(doubt));
      return { ...doubt, end: Math.max(...same.map(({ end }) => end)), candidates: same.flatMap((d) => d.candidates) };
    });
  const remarks = doubted.map(({ remark }) => remark!);
  const explained = [...heard.readings, ...heard.doubts, ...heard.unread, ...heard.elsewhere];
  const strays = heard.strays.filter((stray) => !explained.some((other) => overlaps(other, stray)));
  return {
    ...heard,
    unread: [...heard.unread, ...remarks, ...strays],
    strays: [],
    doubts: merged,
    readings: readings.filter((reading) => !merged.some((doubt) => inputOf(doubt) === inputOf(reading))),
  };
}

/** 33평 아니 35평, 33평을 35평으로 */
function corrects(message: string, first: Reading, second: Reading): boolean {
  const gap = message.slice(first.end, second.start);
  const after = message.slice(second.end);
  return CORRECTION.test(gap) || CHANGED_TO.test(after) || (/^(?:[을를]|에서)\s?$/.test(gap) && /^으?로/.test(after));
}
