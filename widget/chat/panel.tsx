import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useWidget } from "../context.ts";
import type { ConversationState } from "../conversation/conversation.ts";
import { Icon, IconButton } from "../icon.tsx";
import { Composer } from "./composer.tsx";
import { EraseDialog } from "./erase-dialog.tsx";
import { Log } from "./log.tsx";

interface Props {
  state: ConversationState;
  takesFocus: boolean;
  /** Absent where the chat is part of the page. */
  onClose?: () => void;
}

export function Panel({ state, takesFocus, onClose }: Props): JSX.Element {
  const { say, config, language, conversation } = useWidget();
  const [eraseAnchor, setEraseAnchor] = useState<Element>();
  const title = say.title(config?.businessName);
  const otherLanguage = language === "ko" ? "en" : "ko";
  const balance = state.exchanges.findLast(({ output }) => output?.stored)?.output?.economy.balanceAfter;
  return (
    <section
      class="panel"
      aria-label={title}
      onKeyDown={(event) => event.key === "Escape" && !event.isComposing && onClose?.()}
    >
      <div class="panel-head">
        <span class="logo">
          <Icon name="shield" />
        </span>
        <div class="panel-title">
          <h2>{title}</h2>
          <p>{say.subtitle}</p>
        </div>
        <button class="language" lang={otherLanguage} onClick={() => conversation.setLanguage(otherLanguage)}>
          {say.otherLanguage}
        </button>
        <IconButton icon="erase" label={say.erase} onClick={(event) => setEraseAnchor(event.currentTarget)} />
        {onClose && <IconButton icon="close" label={say.close} onClick={onClose} />}
      </div>
      <Log state={state} />
      <div class="panel-foot">
        <Composer takesFocus={takesFocus} />
        {config && (
          <p class="privacy">
            {config.usesModel && `${say.sentToModel} `}
            {say.keptFor(config.retentionDays)}{" "}
            {config.usesModel && balance !== undefined && <b>{say.balance(balance)}</b>}
          </p>
        )}
      </div>
      {eraseAnchor && <EraseDialog anchor={eraseAnchor} onClose={() => setEraseAnchor(undefined)} />}
    </section>
  );
}
