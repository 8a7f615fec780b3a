import type { ComponentChild, JSX } from "preact";
import type { Row, Section } from "../../src/client/index.ts";
import { useWidget } from "../context.ts";
import { Icon } from "../icon.tsx";
import { Traced } from "../source/traced.tsx";

const STATUS_ICONS = { met: "check", unmet: "close", unknown: "question" } as const;

export function StatusMark({ status }: { status: NonNullable<Row["status"]> }): JSX.Element {
  const label = useWidget().say.statuses[status];
  return (
    <span class={`status ${status}`} role="img" aria-label={label} title={label}>
      <Icon name={STATUS_ICONS[status]} />
    </span>
  );
}

/** A list, a breakdown or a checklist: they differ in their rows' tones and statuses. */
export function Rows({ rows, below }: { rows: Row[]; below?: (row: Row) => ComponentChild }): JSX.Element {
  return (
    <ul>
      {rows.map((row, index) => (
        <li key={index} class={`row ${row.tone ?? ""}`}>
          {row.status && <StatusMark status={row.status} />}
          <div class="row-body">
            <span class="row-label">
              <Traced of={row.label} />
            </span>
            {row.value && (
              <span class="row-value">
                <Traced of={row.value} />
              </span>
            )}
            <Detail row={row} />
            {below?.(row)}
          </div>
        </li>
      ))}
    </ul>
  );
}

export function QuoteRows({ rows }: { rows: Row[] }): JSX.Element {
  return (
    <ul>
      {rows.map((row, index) => (
        <li key={index} class="quote">
          <span class="row-label">
            <Traced of={row.label} />
          </span>
          {row.value && (
            <blockquote>
              <Traced of={row.value} />
            </blockquote>
          )}
          <Detail row={row} />
        </li>
      ))}
    </ul>
  );
}

export function TableRows({ section: { title, columns, rows } }: { section: Section }): JSX.Element {
  const { say } = useWidget();
  return (
    <div class="table-scroll" tabIndex={0} role="group" aria-label={title?.text ?? say.table}>
      <table>
        {columns && (
          <thead>
            <tr>
              <td />
              {columns.map((column, index) => (
                <th key={index} scope="col">
                  <Traced of={column} />
                </th>
              ))}
            </tr>
          </thead>
        )}
        <tbody>
          {rows.map((row, index) => (
            <tr key={index} class={row.tone}>
              <th scope="row">
                {row.status && <StatusMark status={row.status} />}
                <Traced of={row.label} />
                <Detail row={row} />
              </th>
              {(row.cells ?? [row.value]).map((cell, column) => (
                <td key={column}>
                  <Traced of={cell} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Detail({ row: { detail } }: { row: Row }): JSX.Element | null {
  if (!detail) return null;
  return (
    <p class="detail">
      <Traced of={detail} />
    </p>
  );
}
