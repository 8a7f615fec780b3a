import type { NamedFact } from "../gate.ts";
import { isLimit } from "./alterations.ts";
import { either } from "./patterns.ts";

/** Whether a sentence goes back to the figure before it to give it a rate or a unit: 평당 가격이에요, that is per room. */
export function isAfterthought(text: string, fact: NamedFact): boolean {
  return AFTERTHOUGHT.test(text) && !isLimit(fact);
}

const AFTERTHOUGHT = either(
  /^(?:(?:참고로|단|이는|이건|이것은|[이그] 금액은),? )*(?:(?:\S+ )?\S+(?<![해담])당|월|매달|연간) (?:가격|금액|비용|단가)(?:입니|이에|예요)/,
  /^단위는 (?!원)/,
  /^(?:that|this|it)(?: \w+)?(?: is|['’]s) (?:the \w+ )?(?:per |for each |an? (?:month|year)|monthly|yearly|in (?:us )?(?:dollars|euros|thousands))/,
  /^(?:each|every) \w+ costs (?:that|this)/,
);
