import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { WidgetConfig } from "../src/channels/widget/config.ts";
import type { Fact, Language } from "../src/client/index.ts";
import type { Conversation } from "./conversation/conversation.ts";
import type { Wording } from "./wording.ts";

/** What every part of the widget can reach. */
export interface Widget {
  server: string;
  /** Absent until it has loaded. */
  config?: WidgetConfig;
  conversation: Conversation;
  language: Language;
  say: Wording;
  showSource: (fact: Fact, anchor: Element) => void;
}

export const WidgetContext = createContext<Widget | undefined>(undefined);

/** The facts of the reply being drawn. Ids repeat from turn to turn, so each reply gives its own. */
export const FactsContext = createContext<Fact[]>([]);

export function useWidget(): Widget {
  return useContext(WidgetContext)!;
}

export function useFacts(): (id: string | undefined) => Fact | undefined {
  const facts = useContext(FactsContext);
  return (id) => facts.find((fact) => fact.id === id);
}
