import type { JSX } from "preact";
import { Card } from "../cards/card.tsx";
import { FactsContext, useWidget } from "../context.ts";
import { type Exchange, isPending } from "../conversation/exchange.ts";
import { Icon } from "../icon.tsx";
import { Traced } from "../source/traced.tsx";
import { passagesOf } from "./passages.ts";

const STAGES = ["route", "ground", "compute", "explain", "commit"] as const;

export function Reply({ exchange, isStale }: { exchange: Exchange; isStale: boolean }): JSX.Element {
  const { say } = useWidget();
  const { cards, facts, text, modelSpans, repairs, output, failure } = exchange;
  const passages = passagesOf(text, modelSpans, cards);
  return (
    <FactsContext.Provider value={facts}>
      {cards.map((card, index) => (
        <Card key={index} card={card} isStale={isStale} />
      ))}
      {passages.length > 0 && (
        <div class={isStale ? "reply stale" : "reply"}>
          <span class="unseen">{say.reply}: </span>
          {passages.map(({ start, end, byModel }) => (
            <div key={start} class={byModel ? "passage by-model" : "passage"}>
              {byModel && (
                <p class="model-label">
                  <Icon name="spark" />
                  {say.byModel}
                </p>
              )}
              <p lang={output?.language}>
                <Traced of={{ text, spans: output?.spans ?? [] }} start={start} end={end} />
              </p>
            </div>
          ))}
        </div>
      )}
      {output && (repairs.length > 0 || output.fallback || !output.stored) && (
        <p class="footnote">
          {repairs.map(repairChip)}
          {output.fallback && say.fallbacks[output.fallback]} {!output.stored && say.notStored}
        </p>
      )}
      {isPending(exchange) && <Progress exchange={exchange} />}
      {failure && <p class="failure">{say.failures[failure.kind]}</p>}
    </FactsContext.Provider>
  );
}

function Progress({ exchange: { stage = "route", repairs } }: { exchange: Exchange }): JSX.Element {
  const { say } = useWidget();
  return (
    <p class="progress">
      <span aria-hidden="true">
        {STAGES.map((name, index) => (
          <i key={name} class={name === stage ? "now" : index < STAGES.indexOf(stage) ? "past" : undefined} />
        ))}
      </span>
      {repairs.length > 0 && stage === "explain" ? say.repairing : say.stages[stage]}
      {repairs.slice(-1).map(repairChip)}
    </p>
  );
}

function repairChip(label: string): JSX.Element {
  return (
    <span key={label} class="repair" lang="en">
      {label}
    </span>
  );
}
