const SEOUL_OFFSET_MS = 9 * 3_600_000;

/** The calendar date in Seoul, as `YYYY-MM-DD`. Korea keeps no daylight saving time. */
export function seoulDate(time: number): string {
  return new Date(time + SEOUL_OFFSET_MS).toISOString().slice(0, 10);
}
