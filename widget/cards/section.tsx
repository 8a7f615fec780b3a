import type { JSX } from "preact";
import type { Range, Row, Section as SectionData } from "../../src/client/index.ts";
import { useFacts } from "../context.ts";
import { Icon } from "../icon.tsx";
import { Traced } from "../source/traced.tsx";
import { QuoteRows, Rows, TableRows } from "./rows.tsx";

export function Section({ section }: { section: SectionData }): JSX.Element {
  const { kind, title, collapsed } = section;
  if (collapsed && title) {
    return (
      <details class={`section ${kind}`}>
        <summary>
          {/* A figure here would be a button inside a button, so a title that has any is repeated below. */}
          {title.text}
          <Icon name="next" />
        </summary>
        {title.spans.length > 0 && (
          <p class="detail">
            <Traced of={title} />
          </p>
        )}
        <Body section={section} />
      </details>
    );
  }
  return (
    <div class={`section ${kind}`}>
      {title && (
        <h4>
          <Traced of={title} />
        </h4>
      )}
      <Body section={section} />
    </div>
  );
}

function Body({ section }: { section: SectionData }): JSX.Element {
  switch (section.kind) {
    case "table":
      return <TableRows section={section} />;
    case "quotes":
      return <QuoteRows rows={section.rows} />;
    case "ranges":
      return <RangeRows rows={section.rows} />;
    default:
      return <Rows rows={section.rows} />;
  }
}

/** Every bar shares one scale: pale up to the least the amount can be, and solid over its range. */
function RangeRows({ rows }: { rows: Row[] }): JSX.Element {
  const factOf = useFacts();
  const rangeOf = (row: Row): Range | undefined => {
    const value = factOf(row.value?.spans[0]?.factId)?.value;
    if (typeof value === "number") return { min: value, max: value };
    return value instanceof Object && "min" in value ? value : undefined;
  };
  const most = Math.max(1, ...rows.map((row) => rangeOf(row)?.max ?? 0));
  const barOf = (row: Row): JSX.Element | undefined => {
    const range = rangeOf(row);
    return (
      range && (
        <div class="bar" aria-hidden="true">
          <i style={{ width: `${(100 * range.min) / most}%` }} />
          <b style={{ width: `${(100 * (range.max - range.min)) / most}%` }} />
        </div>
      )
    );
  };
  return <Rows rows={rows} below={barOf} />;
}
