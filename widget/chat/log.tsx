import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Action } from "../../src/client/index.ts";
import { useWidget } from "../context.ts";
import type { ConversationState } from "../conversation/conversation.ts";
import { isPending, openActions, retryable, staleTurnIds } from "../conversation/exchange.ts";
import { Icon } from "../icon.tsx";
import { Examples } from "./introduction.tsx";
import { Reply } from "./reply.tsx";

export function Log({ state: { exchanges, notice } }: { state: ConversationState }): JSX.Element {
  const { say, conversation } = useWidget();
  const log = useRef<HTMLDivElement>(null);
  const scrolledAwayFrom = useRef<string>(null);
  const last = exchanges.at(-1);
  const stale = staleTurnIds(exchanges);
  const actions = openActions(exchanges);

  // A long reply is read from its top, where the main figure is, so the log scrolls no further than that.
  useLayoutEffect(() => {
    const newest = [...log.current!.querySelectorAll<HTMLElement>(".exchange")].at(-1);
    if (newest && scrolledAwayFrom.current !== last?.id)
      log.current!.scrollTop = last?.said ? newest.offsetTop - 12 : 0;
  }, [last, actions.length]);
  const stopFollowing = (): void => void (scrolledAwayFrom.current = last?.id ?? null);

  /** The button that was pressed is about to go, and the keyboard's place would go with it. */
  function press(act: () => void): void {
    log.current!.focus({ preventScroll: true });
    act();
  }

  const retryButton = (act: () => void): JSX.Element => (
    <button class="button" onClick={() => press(act)}>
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
        onWheel={stopFollowing}
        onTouchMove={stopFollowing}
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
          <QuickReplies
            actions={actions}
            onPick={({ id, label }) => press(() => conversation.ask({ action: id }, label))}
          />
        )}
        {last && !exchanges.some(({ said }) => said) && <Examples />}
      </div>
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
