import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useWidget } from "../context.ts";
import { Dialog } from "../dialog.tsx";

export function EraseDialog({ anchor, onClose }: { anchor: Element; onClose: () => void }): JSX.Element {
  const { say, conversation } = useWidget();
  const [phase, setPhase] = useState<"asking" | "erasing" | "failed">("asking");

  function erase(): void {
    if (phase === "erasing") return;
    setPhase("erasing");
    conversation.erase().then(onClose, () => setPhase("failed"));
  }

  return (
    <Dialog title={say.erase} anchor={anchor} onClose={onClose}>
      <p>{say.eraseWarning}</p>
      {phase === "failed" && (
        <p class="problem" role="alert">
          {say.eraseFailed}
        </p>
      )}
      <div class="buttons">
        <button class="button" onClick={onClose}>
          {say.cancel}
        </button>
        <button class="button danger" aria-disabled={phase === "erasing"} onClick={erase}>
          {say.eraseConfirm}
        </button>
      </div>
    </Dialog>
  );
}
