const TAGS = ["think", "thinking", "thought"].flatMap((name) => [`<${name}>`, `</${name}>`]);
const TAG = new RegExp(TAGS.join("|"));
const LONGEST_TAG = Math.max(...TAGS.map(({ length }) => length));

/** Takes a model's thoughts out of its text, wherever the chunks happen to split the tags. */
export interface ThoughtFilter {
  /** Returns the part of the text that is now known not to be a thought. */
  push: (text: string) => string;
  /** Returns whatever was being held back in case it turned out to be one. */
  end: () => string;
}

/**
 * Some servers put the opening tag in the prompt, so that only the closing one comes back. `mayStartInThought` holds
 * everything until that tag or the end. Without it, `onUnopened` is told that earlier text was a thought after all.
 */
export function createThoughtFilter(mayStartInThought: boolean, onUnopened: () => void): ThoughtFilter {
  let place: "unsure" | "thought" | "answer" = mayStartInThought ? "unsure" : "answer";
  let held = "";

  function push(text: string): string {
    let answer = "";
    held += text;
    for (let tag = TAG.exec(held); tag; tag = TAG.exec(held)) {
      const isClosing = tag[0].startsWith("</");
      if (isClosing && place === "answer") onUnopened();
      else if (!isClosing && place !== "thought") answer += held.slice(0, tag.index);
      place = isClosing ? "answer" : "thought";
      held = held.slice(tag.index + tag[0].length);
    }
    if (place === "unsure") return answer;
    const cut = startOfPartialTag(held);
    if (place === "answer") answer += held.slice(0, cut);
    held = held.slice(cut);
    return answer;
  }

  return { push, end: () => (place === "thought" ? "" : held) };
}

function startOfPartialTag(text: string): number {
  const start = text.lastIndexOf("<");
  const isPartial = start >= 0 && text.length - start < LONGEST_TAG;
  return isPartial && TAGS.some((tag) => tag.startsWith(text.slice(start))) ? start : text.length;
}
