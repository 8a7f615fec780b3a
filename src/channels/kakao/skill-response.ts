// The part of SkillResponse 2.0 that this channel sends.
import type { Extra } from "./skill-request.ts";

/** Lengths are in UTF-16 units, the strictest way that Kakao could count. */
export const LIMITS = {
  bubbles: 3,
  text: 1000,
  /** A longer text is folded behind a tap. */
  unfoldedText: 500,
  cardTitle: 50,
  textCard: 400,
  itemRows: 10,
  itemTitle: 6,
  /** Kakao clips an item at two lines; this much fits on a narrow phone. */
  itemDescription: 28,
  itemHead: 20,
  quickReplies: 10,
  label: 14,
};

export interface MessageButton {
  action: "message";
  label: string;
  messageText: string;
  extra: Extra;
}

export type Button = MessageButton | { action: "operator"; label: string };

export interface Item {
  title: string;
  description: string;
}

export interface ItemCard {
  head: { title: string };
  itemList: Item[];
  itemListAlignment: "right";
}

export type Bubble =
  | { simpleText: { text: string } }
  | { textCard: { title?: string; description?: string; buttons?: Button[] } }
  | { itemCard: ItemCard };

export interface SkillResponse {
  version: "2.0";
  template: { outputs: Bubble[]; quickReplies?: MessageButton[] };
}

export interface Acknowledgement {
  version: "2.0";
  useCallback: true;
  data: { text: string };
}

export function skillResponse(outputs: Bubble[], quickReplies: MessageButton[] = []): SkillResponse {
  return { version: "2.0", template: { outputs, ...(quickReplies.length > 0 && { quickReplies }) } };
}

export function textBubble(text: string): Bubble {
  return { simpleText: { text } };
}

export function messageButton(label: string, extra: Extra): MessageButton {
  return { action: "message", label, messageText: label, extra };
}
