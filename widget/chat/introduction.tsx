import type { JSX } from "preact";
import { useWidget } from "../context.ts";
import { Icon } from "../icon.tsx";

/** Beside the chat on its own page, where there is room. */
export function Introduction(): JSX.Element {
  const { say, config } = useWidget();
  return (
    <div class="introduction">
      <p class="brand">{config && (config.businessName ?? "Hardgate")}</p>
      <h1>{say.headline}</h1>
      <p class="promise">{say.promise}</p>
      <Examples />
    </div>
  );
}

/** One message to try for each tool. A tap sends it. */
export function Examples(): JSX.Element | null {
  const { say, config, language, conversation } = useWidget();
  if (!config?.examples.length) return null;
  return (
    <div class="examples" role="group" aria-label={say.examples}>
      <p class="caption">{say.examples}</p>
      {config.examples.map(({ title, message: { [language]: message } }) => (
        <button key={message} class="example" onClick={() => conversation.ask({ message }, message)}>
          <span>
            <b>{title[language]}</b>
            {message}
          </span>
          <Icon name="next" />
        </button>
      ))}
    </div>
  );
}
