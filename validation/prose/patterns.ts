/** One case-insensitive pattern that matches any of `alternatives`, so that each can have a line of its own. */
export function either(...alternatives: RegExp[]): RegExp {
  return new RegExp(alternatives.map(({ source }) => source).join("|"), "i");
}

/** Every match of `pattern`, whatever flags its author gave it. */
export function matchesOf(pattern: RegExp, text: string): RegExpExecArray[] {
  if (!pattern.sticky && text.search(pattern) < 0) return [];
  return [...text.matchAll(new RegExp(pattern, `${pattern.flags.replace(/[gy]/g, "")}g`))];
}
