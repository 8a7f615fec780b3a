import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { InputEcho, Inputs } from "../../src/client/index.ts";
import { useFacts, useWidget } from "../context.ts";
import { Dialog } from "../dialog.tsx";

interface Props {
  tool: string;
  input: InputEcho;
  anchor: Element;
  onClose: () => void;
}

/** Changes one input. Only that one is sent, so the others keep the customer's words as their source. */
export function InputEditor({ tool, input: { path, label, factId, editor }, anchor, onClose }: Props): JSX.Element {
  const { say, conversation } = useWidget();
  const current = useFacts()(factId)?.value;
  const { kind, unit = "", choices } = editor!;
  const [isWrong, setWrong] = useState(false);

  function read(form: FormData): { value: unknown; shown: string } | undefined {
    if (choices) {
      const picked = form.getAll("value").map((index) => choices[Number(index)]!);
      const shown = picked.map((choice) => choice.label).join(", ") || say.none;
      return { value: kind === "list" ? picked.map(({ value }) => value) : picked[0]?.value, shown };
    }
    const typed = (form.get("value") as string).normalize("NFKC").trim();
    if (kind !== "number") return { value: typed, shown: typed };
    // A misplaced comma (1,5) may be a decimal point, so it is asked about, never dropped.
    if (!/^(?:\d+|\d{1,3}(?:,\d{3})+)(?:\.\d+)?$/.test(typed)) return undefined;
    const value = Number(typed.replaceAll(",", ""));
    return { value, shown: grouped(value) + (/^[a-z]/i.test(unit) ? " " : "") + unit };
  }

  function submit(form: HTMLFormElement): void {
    const change = read(new FormData(form));
    if (!change) return setWrong(true);
    const input = path.split(".").reduceRight((value, key) => ({ [key]: value }), change.value) as Inputs;
    conversation.ask({ tool, input }, `${label}: ${change.shown}`);
    onClose();
  }

  return (
    <Dialog title={say.edit(label)} anchor={anchor} onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          submit(event.currentTarget);
        }}
      >
        {choices ? (
          <fieldset class="options" aria-label={label}>
            {choices.map((choice, index) => (
              <label key={index}>
                <input
                  {...(kind === "list" ? { type: "checkbox" } : { type: "radio", required: true })}
                  name="value"
                  value={index}
                  defaultChecked={[current].flat().includes(choice.value as string)}
                />
                {choice.label}
              </label>
            ))}
          </fieldset>
        ) : (
          <label class="field">
            <input
              name="value"
              aria-label={label}
              aria-invalid={isWrong}
              inputMode={kind === "number" ? "decimal" : "text"}
              defaultValue={typeof current === "number" ? grouped(current) : typeof current === "string" ? current : ""}
              onFocus={(event) => event.currentTarget.select()}
              autocomplete="off"
              autofocus
              required
            />
            {unit}
          </label>
        )}
        {isWrong && (
          <p class="problem" role="alert">
            {say.notANumber}
          </p>
        )}
        <button class="button primary">{say.recompute}</button>
      </form>
    </Dialog>
  );
}

function grouped(value: number): string {
  return value.toLocaleString("en", { maximumFractionDigits: 10 });
}
