import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Exchange } from "../conversation/exchange.ts";

interface Following {
  log: RefObject<HTMLDivElement | null>;
  hasMoreBelow: boolean;
  handlers: Record<"onScroll" | "onWheel" | "onTouchMove" | "onKeyDown", () => void>;
  /** Moves down by a screenful. */
  scrollOn: () => void;
}

const MARGIN = 12;
const NEAR_THE_END = 40;

/**
 * Keeps the newest exchange in view until the reader takes over. A long reply is read from its top, where the main
 * figure is, so the log scrolls no further than that.
 */
export function useFollowing(newest: Exchange | undefined): Following {
  const log = useRef<HTMLDivElement>(null);
  const takenOverAt = useRef<string | undefined>(undefined);
  const [hasMoreBelow, setMoreBelow] = useState(false);

  function measure(): void {
    const { scrollHeight, scrollTop, clientHeight } = log.current!;
    setMoreBelow(scrollHeight - scrollTop - clientHeight > NEAR_THE_END);
  }
  const takeOver = (): void => {
    takenOverAt.current = newest?.id;
  };

  useLayoutEffect(() => {
    const element = [...log.current!.querySelectorAll<HTMLElement>(".exchange")].at(-1);
    if (element && takenOverAt.current !== newest?.id)
      log.current!.scrollTop = element.matches(":first-of-type") && !newest?.said ? 0 : element.offsetTop - MARGIN;
  }, [newest]);
  useLayoutEffect(measure);

  return {
    log,
    hasMoreBelow,
    handlers: { onScroll: measure, onWheel: takeOver, onTouchMove: takeOver, onKeyDown: takeOver },
    scrollOn() {
      takeOver();
      const behavior = matchMedia("(prefers-reduced-motion)").matches ? "instant" : "smooth";
      log.current!.scrollBy({ top: log.current!.clientHeight * 0.85, behavior });
    },
  };
}
