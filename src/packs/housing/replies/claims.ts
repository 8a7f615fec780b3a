// What a model may not say about a verdict.
import type { ForbiddenClaim } from "../../../pack-kit.ts";
import type { Verdict } from "../results.ts";

const MAY_APPLY: ForbiddenClaim = {
  pattern:
    /(?:신청|지원|접수|입주|청약)\s*[이은을도]?\s*(?:가능|하실\s*수\s*있|할\s*수\s*있|하셔도\s*[됩돼되좋]|해도\s*[됩돼되좋])|자격[이을은]?\s*(?:됩니|되십|되세|돼요|있|충분|갖추|갖췄)|(?:모든\s*(?:조건|요건|기준)[을에]?|모두|전부)\s*(?:충족|만족|통과)|(?<!부)적격|\byou(?:'re| are) (?:fully )?(?:eligible|qualified)|\byou (?:qualify|can apply|may apply|meet (?:all|every))/i,
  reason: "the verdict does not say that the customer may apply",
};

const MAY_NOT_APPLY: ForbiddenClaim = {
  pattern:
    /(?:신청|지원|접수|입주|청약)\s*[이은을도]?\s*(?:불가|어렵|어려|하실\s*수\s*없|할\s*수\s*없)|자격\s*[이은]?\s*(?:없|미달|안\s*[되돼됩])|부적격(?:입니|이십|이에)|\byou(?:'re| are) (?:ineligible|not eligible)|\byou (?:cannot|can't) apply|\byou (?:do not|don't) qualify/i,
  reason: "the verdict does not rule the customer out",
};

const WILL_WIN: ForbiddenClaim = {
  pattern:
    /(?:당첨|선정|합격)\s*(?:됩니|되십니|되실\s*(?:겁|거|것)|[이은]?\s*(?:확실|유력))|당첨\s*(?:확률|가능성)[이은]?\s*(?:매우\s*)?(?:높|큽|낮)|\byou will (?:be (?:selected|chosen)|win|get (?:a|the) (?:home|flat|unit))/i,
  reason: "being eligible says nothing of being selected",
};

export function forbiddenFor(verdict: Verdict): ForbiddenClaim[] {
  return [
    WILL_WIN,
    ...(verdict === "eligible" ? [] : [MAY_APPLY]),
    ...(verdict === "ineligible" ? [] : [MAY_NOT_APPLY]),
  ];
}
