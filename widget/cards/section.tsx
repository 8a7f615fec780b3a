import type { JSX } from "preact";
import type { Section as SectionData } from "../../src/client/index.ts";
import { Icon } from "../icon.tsx";
import { Traced } from "../source/traced.tsx";
import { RangeRows } from "./range-rows.tsx";
import { QuoteRows, Rows, TableRows } from "./rows.tsx";

export function Section({ section }: { section: SectionData }): JSX.Element {
  const { kind, title, collapsed } = section;
  if (collapsed && title && kind !== "ranges") {
    return (
      <details class={`section ${kind}`}>
        <summary>
          {/* A figure here would be a button inside a button, so a title with a number is repeated below. */}
          {title.text}
          <Icon name="next" />
        </summary>
        {/\d/.test(title.text) && (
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
      return <RangeRows section={section} />;
    default:
      return <Rows rows={section.rows} />;
  }
}
