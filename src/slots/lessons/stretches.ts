// The words between a message's subjects. They may imply an input (계단밖에 없어요), or ask for something unknown.
import { addFeatures, type Features, hashOf, normalize, piecesOf } from "../../learning/features.ts";
import { splitClauses } from "../clauses.ts";
import type { Extent } from "../heard.ts";
import type { Parsed } from "../parse.ts";
import type { Token } from "../tokens.ts";

export interface Stretch extends Extent {
  /** The known words in the same clause on either side of it. */
  after?: Token;
  before?: Token;
}

export const NOTHING = "nothing";
export const REQUEST = "request";

const NEIGHBOURS = 12;

export function stretchesOf({ heard, words }: Parsed): Stretch[] {
  const { message, elsewhere } = heard;
  return [undefined, ...words].flatMap((previous, index) => {
    const [from, next] = [previous?.end ?? 0, words[index]];
    return splitClauses(message.slice(from, next?.start)).flatMap(({ start, end, text, link }): Stretch[] => {
      const extent = { start: from + start, end: from + end };
      const isElsewhere = elsewhere.some((aside) => aside.start <= extent.start && extent.start < aside.end);
      if (isElsewhere || !/\p{L}.*\p{L}/su.test(text)) return [];
      return [{ ...extent, after: start === 0 ? previous : undefined, before: link === "open" ? next : undefined }];
    });
  });
}

export function wordingOf(message: string, { start, end, after, before }: Stretch): Features {
  const slotsOf = (token?: Token): string =>
    token?.roles.map((role) => ("slot" in role ? role.slot : role.as)).join() ?? "none";
  const wordOf = (token?: Token): string => (token ? normalize(message.slice(token.start, token.end)) : "");
  const facts = [`after ${slotsOf(after)}`, `after ${wordOf(after)}`, `before ${slotsOf(before)}`];
  const pieces = piecesOf(`^${normalize(message.slice(start, end))}$`);

  const ways = after ? ["any", slotsOf(after), wordOf(after)] : ["any", "alone"];

  const features: Features = new Set();
  const add = (zone: string, text: string): void => addFeatures(features, zone, [""], piecesOf(normalize(text)));
  addFeatures(features, "own", ways, pieces);
  addFeatures(
    features,
    "facts",
    [""],
    facts.map((fact) => hashOf(fact)),
  );
  add("earlier", message.slice(Math.max(0, start - NEIGHBOURS), start));
  add("later", message.slice(end, end + NEIGHBOURS));
  return features;
}
