import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { InputEcho } from "../../src/client/index.ts";
import { useFacts, useWidget } from "../context.ts";
import { IconButton } from "../icon.tsx";
import { Figure } from "../source/traced.tsx";
import { InputEditor } from "./input-editor.tsx";

interface Props {
  tool: string;
  inputs: InputEcho[];
  isEditable: boolean;
}

/** Everything the result was computed from. It is never folded away: a misheard input has to be seen. */
export function InputList({ tool, inputs, isEditable }: Props): JSX.Element {
  const { say } = useWidget();
  const factOf = useFacts();
  const [editing, setEditing] = useState<{ input: InputEcho; anchor: Element }>();
  return (
    <div class="section inputs">
      <h4>{say.inputs}</h4>
      <ul>
        {inputs.map((input) => {
          const fact = factOf(input.factId);
          return (
            fact && (
              <li key={input.path}>
                <span>
                  <span class="input-label">{input.label}</span> <Figure fact={fact}>{fact.display}</Figure>
                  {fact.source.kind === "user" && fact.source.assumed && <span class="assumed">{say.assumed}</span>}
                </span>
                {isEditable && input.editor && (
                  <IconButton
                    icon="edit"
                    label={say.edit(input.label)}
                    onClick={({ currentTarget }) => setEditing({ input, anchor: currentTarget })}
                  />
                )}
              </li>
            )
          );
        })}
      </ul>
      {editing && isEditable && <InputEditor tool={tool} {...editing} onClose={() => setEditing(undefined)} />}
    </div>
  );
}
