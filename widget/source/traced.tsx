import type { ComponentChildren, JSX } from "preact";
import type { Fact, TracedText } from "../../src/client/index.ts";
import { useFacts, useWidget } from "../context.ts";

interface Props {
  of: TracedText | undefined;
  /** Draws only this stretch of the text. */
  start?: number;
  end?: number;
}

/** Plain text in which each figure opens its source. */
export function Traced({ of, start = 0, end = of?.text.length ?? 0 }: Props): JSX.Element | null {
  const factOf = useFacts();
  if (!of) return null;
  const parts: ComponentChildren[] = [];
  let at = start;
  for (const span of of.spans.toSorted((a, b) => a.start - b.start)) {
    const fact = factOf(span.factId);
    const [from, to] = [Math.max(span.start, at), Math.min(span.end, end)];
    if (!fact || from >= to || isPlainName(fact)) continue;
    parts.push(of.text.slice(at, from), <Figure fact={fact}>{of.text.slice(from, to)}</Figure>);
    at = to;
  }
  return <>{[...parts, of.text.slice(at, end)]}</>;
}

/** A business's name has no source worth opening. Fixed wording with a digit in it does: it says that it is fixed. */
function isPlainName({ source, display }: Fact): boolean {
  return source.kind === "term" && !/\d/.test(display);
}

/** An amount is easier to read on one line. A list or a quotation has to wrap. */
const UNBROKEN_LENGTH = 20;

/** Not a `button`, which cannot wrap with the text around it. */
export function Figure({ fact, children }: { fact: Fact; children: string }): JSX.Element {
  const { showSource } = useWidget();
  return (
    <span
      class={`figure ${fact.source.kind}`}
      data-unbroken={(/\d/.test(children) && children.length <= UNBROKEN_LENGTH) || undefined}
      role="button"
      tabIndex={0}
      aria-haspopup="dialog"
      onClick={(event) => showSource(fact, event.currentTarget)}
      onKeyDown={(event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        showSource(fact, event.currentTarget);
      }}
    >
      {children}
    </span>
  );
}
