import type { JSX } from "preact";
import type { Card as CardData, Row } from "../../src/client/index.ts";
import { useWidget } from "../context.ts";
import { Traced } from "../source/traced.tsx";
import { InputList } from "./input-list.tsx";
import { StatusMark } from "./rows.tsx";
import { Section } from "./section.tsx";

/** Any pack's result, drawn from its view alone. */
export function Card({ card: { tool, view }, isStale }: { card: CardData; isStale: boolean }): JSX.Element {
  const { say } = useWidget();
  return (
    <article class={isStale ? "card stale" : "card"}>
      {isStale && <p class="stale-label">{say.stale}</p>}
      <div class="card-head">
        <div class="card-title">
          <h3>
            <Traced of={view.title} />
          </h3>
          {view.badge && (
            <span class="badge">
              <Traced of={view.badge} />
            </span>
          )}
        </div>
        {view.lead && <Lead row={view.lead} />}
      </div>
      {view.sections.map((section, index) => (
        <Section key={index} section={section} />
      ))}
      {view.inputs.length > 0 && <InputList tool={tool} inputs={view.inputs} isEditable={!isStale} />}
      {view.notes.length > 0 && (
        <div class="notes">
          {view.notes.map((note, index) => (
            <p key={index}>
              <Traced of={note} />
            </p>
          ))}
        </div>
      )}
    </article>
  );
}

function Lead({ row: { label, value, detail, status } }: { row: Row }): JSX.Element {
  return (
    <div class="lead">
      {value && (
        <p class="lead-label">
          <Traced of={label} />
        </p>
      )}
      <p class={`lead-value ${status ?? ""}`}>
        {status && <StatusMark status={status} />}
        <span>
          <Traced of={value ?? label} />
        </span>
      </p>
      {detail && (
        <p class="detail">
          <Traced of={detail} />
        </p>
      )}
    </div>
  );
}
