import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Range, Row, Section } from "../../src/client/index.ts";
import { useFacts, useWidget } from "../context.ts";
import { Rows } from "./rows.tsx";

const ROWS_WHEN_FOLDED = 3;

/** Bars on one scale: pale up to the least an amount can be, and solid over its range. Folded, only the largest. */
export function RangeRows({ section: { rows, collapsed } }: { section: Section }): JSX.Element {
  const { say } = useWidget();
  const factOf = useFacts();
  const canFold = collapsed === true && rows.length > ROWS_WHEN_FOLDED;
  const [isFolded, setFolded] = useState(canFold);

  function rangeOf(row: Row): Range | undefined {
    const value = factOf(row.value?.spans[0]?.factId)?.value;
    if (typeof value === "number") return { min: value, max: value };
    return value instanceof Object && "min" in value ? value : undefined;
  }
  const maxOf = (row: Row): number => rangeOf(row)?.max ?? 0;
  const largest = rows.toSorted((a, b) => maxOf(b) - maxOf(a)).slice(0, ROWS_WHEN_FOLDED);
  const widthOf = (amount: number): string => `${(100 * amount) / Math.max(...rows.map(maxOf))}%`;

  function barOf(row: Row): JSX.Element | undefined {
    const range = rangeOf(row);
    if (!range) return undefined;
    return (
      <div class="bar" aria-hidden="true">
        <i style={{ width: widthOf(range.min) }} />
        <b style={{ width: widthOf(range.max - range.min) }} />
      </div>
    );
  }

  return (
    <>
      <Rows rows={isFolded ? largest : rows} below={barOf} />
      {canFold && (
        <button class="unfold" aria-expanded={!isFolded} onClick={() => setFolded(!isFolded)}>
          {isFolded ? say.showAll : say.showLargest}
        </button>
      )}
    </>
  );
}
