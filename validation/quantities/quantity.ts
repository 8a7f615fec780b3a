/** The literal reading of one quantity. `text` is `input.slice(start, end)` and includes the unit. */
export interface Quantity {
  text: string;
  start: number;
  end: number;
  /** `null` when it is vague: 수십만. */
  value: number | null;
  /** The upper end of a range. */
  max?: number;
  /** The counter in its standard Korean form: 원, 평, ㎡, %, 세, 년, 회. A calendar date has the unit `date`. */
  unit?: string;
  /** `YYYY-MM` or `YYYY-MM-DD`, for a calendar date. */
  date?: string;
}
