import { Fragment, type JSX } from "preact";
import { useState } from "preact/hooks";
import type { Fact, Source } from "../../src/client/index.ts";
import { useWidget } from "../context.ts";
import { Dialog } from "../dialog.tsx";
import { Icon } from "../icon.tsx";
import type { Wording } from "../wording.ts";
import { PageViewer } from "./page-viewer.tsx";

interface Props {
  fact: Fact;
  anchor: Element;
  onClose: () => void;
}

/** Where one figure came from. */
export function SourceDialog({ fact: { label, display, source }, anchor, onClose }: Props): JSX.Element {
  const { say } = useWidget();
  const [isViewing, setViewing] = useState(false);
  const { quote, remark, details = [] } = describe(source, say);
  const shown = details.filter(([, value]) => value);
  // Only a path on our own server is ever fetched.
  const cited = source.kind === "document" && source.url?.startsWith("/") ? source : undefined;
  return (
    <>
      <Dialog title={say.sources[source.kind]} anchor={anchor} onClose={onClose}>
        {label !== display && <p class="source-label">{label}</p>}
        {display !== quote && <p class="source-value">{display}</p>}
        {quote && <blockquote>{quote}</blockquote>}
        {shown.length > 0 && (
          <dl class="source-details">
            {shown.map(([name, value]) => (
              <Fragment key={name}>
                <dt>{name}</dt>
                <dd>{value}</dd>
              </Fragment>
            ))}
          </dl>
        )}
        {remark && <p class="remark">{remark}</p>}
        {cited && (
          <button class="button primary" onClick={() => setViewing(true)}>
            <Icon name="page" />
            {say.openPage}
          </button>
        )}
      </Dialog>
      {cited && isViewing && (
        <PageViewer source={cited} label={`${label}: ${display}`} onClose={() => setViewing(false)} />
      )}
    </>
  );
}

interface Description {
  quote?: string;
  remark?: string;
  details?: [name: string, value: string | undefined][];
}

function describe(source: Source, say: Wording): Description {
  switch (source.kind) {
    case "engine":
      return {
        details: (["formula", "table", "row", "version"] as const).map((name) => [say[name], source[name]]),
        remark: source.formula || source.table ? undefined : say.fromEngine,
      };
    case "document": {
      const { quote, document, page } = source;
      return { quote, details: [[say.document, page ? `${document} · ${say.page(page)}` : document]] };
    }
    case "user":
      if (source.assumed) return { remark: say.fromAssumption };
      return source.quote ? { details: [[say.ownWords, `“${source.quote}”`]] } : { remark: say.fromForm };
    case "profile":
      return { remark: say.fromProfile };
    case "term":
      return { remark: say.fromTerm };
  }
}
