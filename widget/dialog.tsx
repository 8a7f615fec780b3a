import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useWidget } from "./context.ts";
import { IconButton } from "./icon.tsx";

interface Props {
  title: string;
  /** What it opens beside. With none, it fills the middle of the screen. */
  anchor?: Element;
  onClose: () => void;
  children: ComponentChildren;
}

const GAP = 8;

/** A popover on a wide screen and a bottom sheet on a phone. The browser traps focus, and gives it back. */
export function Dialog({ title, anchor, onClose, children }: Props): JSX.Element {
  const { say } = useWidget();
  const ref = useRef<HTMLDialogElement>(null);
  const close = (): void => ref.current?.close();

  useLayoutEffect(() => {
    ref.current!.showModal();
    return close;
  }, []);
  useLayoutEffect(() => anchor && placeBeside(ref.current!, anchor));

  return (
    <dialog
      ref={ref}
      class={anchor ? "popover" : "viewer"}
      aria-label={title}
      onClose={onClose}
      onKeyDown={(event) => event.stopPropagation()}
      // Only the backdrop is the dialog itself: its content covers the rest.
      onClick={(event) => event.target === ref.current && close()}
    >
      <div class="dialog-content">
        <div class="dialog-head">
          <h2>{title}</h2>
          <IconButton icon="close" label={say.close} onClick={close} />
        </div>
        {children}
      </div>
    </dialog>
  );
}

/** Below the anchor if it fits, else above, and always on the screen and over the chat. */
function placeBeside(dialog: HTMLElement, anchor: Element): void {
  const { top, bottom, left, width } = anchor.getBoundingClientRect();
  const panel = anchor.closest(".panel")?.getBoundingClientRect() ?? { left: 0, right: innerWidth };
  const { offsetWidth, offsetHeight } = dialog;
  const within = (value: number, least: number, most: number): string => `${Math.max(least, Math.min(value, most))}px`;
  const y = bottom + offsetHeight + 2 * GAP < innerHeight ? bottom + GAP : top - offsetHeight - GAP;
  const x = left + (width - offsetWidth) / 2;
  dialog.style.setProperty("--x", within(x, panel.left + GAP, panel.right - offsetWidth - GAP));
  dialog.style.setProperty("--y", within(y, GAP, innerHeight - offsetHeight - GAP));
}
