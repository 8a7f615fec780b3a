export { choice, flag, list, text } from "./choices.ts";
export { date } from "./date.ts";
export { money } from "./money.ts";
export { age, area, count, number } from "./numbers.ts";
