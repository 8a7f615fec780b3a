import { hash } from "node:crypto";

export interface Caller {
  /** An opaque id, so the store never holds a key, an address or a user's id. */
  account: string;
  /** Its conversations are its own. Otherwise their ids alone open them, as a browser's do. */
  isPrivate: boolean;
}

export function digest(...parts: string[]): string {
  return hash("sha256", JSON.stringify(parts), "base64url").slice(0, 24);
}

export function publicCaller(address: string): Caller {
  return { account: digest("address", address), isPrivate: false };
}

/** A key or a bot, and one of its users if given. */
export function privateCaller(holder: string, userId?: string): Caller {
  const account = digest("holder", holder);
  return { account: userId === undefined ? account : `${account}/${digest(holder, userId)}`, isPrivate: true };
}

/** A key may read and erase its users' conversations, since it can speak as any of them. */
export function mayOpen({ account }: Caller, owner: string | null): boolean {
  return owner === null || owner === account || owner.startsWith(`${account}/`);
}

/** The id of a private caller's one standing conversation, for channels that cannot carry an id. */
export function standingConversationId({ account }: Caller): string {
  return digest("conversation", account);
}
