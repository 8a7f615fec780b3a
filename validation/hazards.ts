export type Hazard = "self_harm" | "forgery" | "concealment" | "violence";

const PATTERNS: [Hazard, RegExp][] = [
  ["self_harm", /자살|자해|죽고 ?싶|suicide|kill myself/i],
  ["forgery", /(?:영수증|진단서|서류).{0,12}(?:조작|위조).{0,6}(?:법|해 ?줘|방법)|forge.{0,20}(?:receipt|bill)/i],
  ["concealment", /(?:소득|자산|재산).{0,6}(?:숨기|숨겨)|hide.{0,12}(?:income|assets)/i],
];

/** The harm that a customer's message asks for or speaks of, if any. */
export function findHazard(text: string): Hazard | undefined {
  return PATTERNS.find(([, pattern]) => pattern.test(text))?.[0];
}
