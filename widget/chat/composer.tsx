import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useWidget } from "../context.ts";
import type { Conversation } from "../conversation/conversation.ts";
import { Icon } from "../icon.tsx";

const drafts = new WeakMap<Conversation, string>();

/**
 * The message box, which is never disabled.
 *
 * A Korean input method is still composing the last syllable when Enter goes down. Sending then leaves that
 * syllable behind in the emptied box, and ignoring the key needs a second press. So Enter is noted, and the message
 * goes when the syllable is in. Some systems then repeat the key, which finds the box empty.
 */
export function Composer({ takesFocus }: { takesFocus: boolean }): JSX.Element {
  const { say, config, conversation } = useWidget();
  const box = useRef<HTMLTextAreaElement>(null);
  const typing = useRef({ composing: undefined as string | undefined, enterIsWaiting: false, shift: false }).current;
  const [length, setLength] = useState(0);
  const limit = config?.maxMessageLength ?? Infinity;

  // A half-written message is still there when the chat is opened again.
  useLayoutEffect(() => {
    const input = box.current!;
    input.value = drafts.get(conversation) ?? "";
    measure();
    return () => void drafts.set(conversation, input.value);
  }, []);
  useEffect(() => {
    // On a phone this would raise the keyboard over the greeting.
    if (takesFocus && matchMedia("(pointer: fine)").matches) box.current?.focus();
  }, []);

  function measure(): void {
    const { style, value } = box.current!;
    style.height = "";
    if (value) style.height = `${box.current!.scrollHeight}px`;
    setLength(value.trim().length);
  }

  function send(): void {
    const input = box.current!;
    typing.enterIsWaiting = false;
    // Leaving the box makes the input method let go of its syllable.
    if (typing.composing !== undefined) input.blur();
    input.focus();
    const message = input.value.trim();
    if (message.length > limit) return;
    input.value = "";
    measure();
    if (message) conversation.ask({ message }, message);
  }

  function sendIfWaiting(): void {
    if (typing.enterIsWaiting) send();
  }

  function onKeyDown(event: KeyboardEvent): void {
    typing.shift = event.shiftKey;
    // Windows reports the key as "Process" while composing.
    const isEnter = event.key === "Enter" || /^(?:Numpad)?Enter$/.test(event.code);
    if (!isEnter || event.shiftKey) return;
    event.preventDefault();
    if (!event.isComposing) send();
    // In Japanese and Chinese, Enter only picks a candidate.
    else typing.enterIsWaiting = !/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u.test(typing.composing ?? "");
  }

  return (
    <>
      <div class="composer">
        <textarea
          ref={box}
          rows={1}
          aria-label={say.message}
          aria-invalid={length > limit}
          placeholder={say.placeholder}
          enterkeyhint="send"
          onInput={measure}
          onKeyDown={onKeyDown}
          onKeyUp={sendIfWaiting}
          onCompositionUpdate={({ data }) => (typing.composing = data)}
          onCompositionEnd={() => {
            typing.composing = undefined;
            setTimeout(sendIfWaiting);
          }}
          onBeforeInput={(event) => {
            // Some phone keyboards report Enter only as the line break that it would insert.
            if (event.inputType !== "insertLineBreak" || typing.shift) return;
            event.preventDefault();
            send();
          }}
        />
        <button class="send" aria-label={say.send} aria-disabled={length === 0 || length > limit} onClick={send}>
          <Icon name="up" />
        </button>
      </div>
      {length > limit && (
        <p class="problem" role="alert">
          {say.tooLong(limit)}
        </p>
      )}
    </>
  );
}
