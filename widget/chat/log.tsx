import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Action } from "../../src/client/index.ts";
import { useWidget } from "../context.ts";
import type { ConversationState } from "../conversation/conversation.ts";
import { isPending, openActions, retryable, staleTurnIds } from "../conversation/exchange.ts";
import { Icon, IconButton } from "../icon.tsx";
import { Examples } from "./introduction.tsx";
import { Reply } from "./reply.tsx";
import { useFollowing } from "./use-following.ts";

export function Log({ state: { exchanges, notice } }: { state: ConversationState }): JSX.Element {
  const { say, conversation } = useWidget();
  const last = exchanges.at(-1);
  const { log, hasMoreBelow, handlers, scrollOn } = useFollowing(last);
  const stale = staleTurnIds(exchanges);
  const actions = openActions(exchanges);

  // A button goes once it has been pressed, and the keyboard's place would go with it.
  const focused = useRef<Node>(null);
  useLayoutEffect(() => {
    if (focused.current?.isConnected !== false) return;
    if (document.activeElement === document.body) log.current!.focus({ preventScroll: true });
    focused.current = null;
  });
  const noteFocus = ({ target }: Event): void => {
    focused.current = target as Node;
  };

  const retryButton = (act: () => void): JSX.Element => (
    <button class="button" onClick={act}>
      <Icon name="retry" />
      {say.retry}
    </button>
  );

  return (
    <>
      <div
        ref={log}
        class="log"
        tabIndex={0}
        role="log"
        aria-live="off"
        aria-label={say.log}
        onFocusIn={noteFocus}
        {...handlers}
      >
        {notice && <p class="notice">{say.notices[notice]}</p>}
        {notice === "historyFailed" && retryButton(conversation.reloadHistory)}
        {exchanges.map((exchange) => (
          <div key={exchange.id} class="exchange">
            {exchange.said && (
              <p class="said">
                <span class="unseen">{say.you}: </span>
                {exchange.said}
              </p>
            )}
            <Reply exchange={exchange} isStale={stale.has(exchange.output?.turnId ?? "")} />
          </div>
        ))}
        {retryable(exchanges).length > 0 && retryButton(conversation.retry)}
        {actions.length > 0 && (
          <QuickReplies actions={actions} onPick={({ id, label }) => conversation.ask({ action: id }, label)} />
        )}
        {last && !exchanges.some(({ said }) => said) && <Examples />}
      </div>
      {hasMoreBelow && !exchanges.some(isPending) && (
        <div class="more-below" onFocusIn={noteFocus}>
          <IconButton icon="up" label={say.toEnd} onClick={scrollOn} />
        </div>
      )}
      {/* A screen reader hears each reply once and whole, not piece by piece as it streams. */}
      <p class="unseen" role="status">
        {last && isPending(last) ? say.stages.route : (last?.failure && say.failures[last.failure.kind]) || last?.text}
      </p>
    </>
  );
}

function QuickReplies({ actions, onPick }: { actions: Action[]; onPick: (action: Action) => void }): JSX.Element {
  const { say } = useWidget();
  const allFree = actions.every(({ cost }) => cost.max === 0);
  return (
    <div class="quick-replies" role="group" aria-label={say.choices}>
      {actions.map((action) => (
        <button key={action.id} class="chip" onClick={() => onPick(action)}>
          {action.label}
          {!allFree && <small> {say.cost(action.cost)}</small>}
        </button>
      ))}
      {allFree && <small>{say.allFree}</small>}
    </div>
  );
}
