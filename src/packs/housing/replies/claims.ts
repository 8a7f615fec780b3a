// What a model may not say about a verdict.
import type { ForbiddenClaim } from "../../../pack-kit.ts";
import type { Condition, Verdict } from "../results.ts";

const MAY_APPLY: ForbiddenClaim = {
  pattern:
    /(?:신청|지원|접수|입주|청약)\s*[이은을도]?\s*(?:가능|하실\s*수\s*있|할\s*수\s*있|하셔도\s*[됩돼되좋]|해도\s*[됩돼되좋])|자격[이을은]?\s*(?:됩니|되십|되세|돼요|있|충분|갖추|갖췄)|(?:모든\s*(?:조건|요건|기준)[을에]?|(?<!(?:다른|나머지|외의?) \S+ )(?:모두|전부))\s*(?:충족|만족|통과)|(?<!부)적격|\b(?:you(?:'re| are)|(?:this|they|(?:this|the) (?:person|applicant|individual|household)) (?:is|are)) (?:fully )?(?:eligible|qualified)|\byou (?:qualify|can apply|may apply|meet (?:all|every))/i,
  reason: "the verdict does not say that the customer may apply",
};

const MAY_NOT_APPLY: ForbiddenClaim = {
  pattern:
    /(?:신청|지원|접수|입주|청약)\s*[이은을도]?\s*(?:불가|어렵|어려|하실\s*수\s*없|할\s*수\s*없)|자격\s*[이은]?\s*(?:없|미달|안\s*[되돼됩])|부적격(?:입니|이십|이에)|\b(?:you(?:'re| are)|(?:this|they|(?:this|the) (?:person|applicant|individual|household)) (?:is|are)) (?:ineligible|not eligible)|\byou (?:cannot|can't) apply|\byou (?:do not|don't) qualify/i,
  reason: "the verdict does not rule the customer out",
};

const WILL_WIN: ForbiddenClaim = {
  pattern:
    /(?:당첨|선정|합격)\s*(?:됩니|되십니|되실\s*(?:겁|거|것)|[이은]?\s*(?:확실|유력))|당첨\s*(?:확률|가능성)[이은]?\s*(?:매우\s*)?(?:높|큽|낮)|\byou will (?:be (?:selected|chosen)|win|get (?:a|the) (?:home|flat|unit))/i,
  reason: "being eligible says nothing of being selected",
};

const { raw } = String;

const SUBJECTS = {
  age: ["나이|연령", "age"],
  income: ["소득", "income"],
  assets: ["자산", "assets?"],
  car: ["자동차|차량", "car(?: ownership| value)?"],
  no_home: ["무주택|주택 (?:소유|보유)", "home ownership"],
  marriage: ["혼인(?: 기간)?", "marriage"],
} as const;

const PASSES = ["(?:충족|만족|통과)(?=[하합해했되됩돼입])", "(?:is|are) (?:met|within|under|below)|meets?"] as const;
const FAILS = [
  "초과(?=[하합해했되됩입])|넘(?=[습어었])|미달|미충족|벗어[나납났]|(?:충족|만족)[하되]지 [못않]|맞지 않",
  "do(?:es)? not meet|(?:is|are) (?:not met|over|above|too high|outside)|exceeds?|fails?",
] as const;

/** For each condition, the claim that it passes and the claim that it fails. */
const ABOUT_CONDITION = new Map(
  Object.entries(SUBJECTS).map(([id, [ko, en]]) => {
    const claim = (...patterns: string[]): ForbiddenClaim => ({
      pattern: new RegExp(patterns.join("|"), "i"),
      reason: "say of each condition only what its point says",
    });
    const saying = ([inKorean, inEnglish]: readonly [string, string]): string[] => [
      raw`(?:${ko})\S{0,2} (?:(?:기준|요건|조건|한도)\S{0,2} ){0,2}(?:${inKorean})`,
      raw`\b(?:${en})(?: rule| requirement| condition)? (?:${inEnglish})\b`,
    ];
    const blaming = [
      raw`(?:${ko}) (?:기준 |요건 )?때문에 (?:\S+ ){0,2}(?:어렵|어려|불가|미달)`,
      raw`\b(?:ineligible|not eligible)[^.]{0,30}(?:due to|because of) (?:your|their|the) (?:${en})\b`,
    ];
    return [id, { passes: claim(...saying(PASSES)), fails: claim(...saying(FAILS), ...blaming) }];
  }),
);

/** `conditions` are those of the track that the reply is about. */
export function forbiddenFor(verdict: Verdict, conditions: Pick<Condition, "id" | "status">[]): ForbiddenClaim[] {
  const againstConditions = [...ABOUT_CONDITION].flatMap(([id, { passes, fails }]) => {
    const has = (status: Condition["status"]): boolean =>
      conditions.some((each) => each.id === id && each.status === status);
    return [...(has("met") ? [] : [passes]), ...(has("unmet") ? [] : [fails])];
  });
  return [
    WILL_WIN,
    ...againstConditions,
    ...(verdict === "eligible" ? [] : [MAY_APPLY]),
    ...(verdict === "ineligible" ? [] : [MAY_NOT_APPLY]),
  ];
}
