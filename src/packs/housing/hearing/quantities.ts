// Whose age, birth date, head count or length of time a quantity is, judged by the words around it.
import type { Quantity } from "../../../pack-kit.ts";
import { CHILD, leadsTo, PARTNER, RELATIVE } from "./people.ts";
import type { Around, Reader } from "./reader.ts";

/** What people give along with their age: 29남, 31/미혼, 27F. */
const AFTER_AN_AGE =
  /^(?:이고|인데)?[\s/,]*(?:[미기비신]혼|싱글|솔로|독신|돌싱|예비|무주택|직장인|직딩|회사원|대?학생|취준|백수|[남여](?:자|성|(?![가-힣]))|(?:[mf]|y\/?o|single|married)\b)/i;

function isAChilds(around: Around): boolean {
  return leadsTo(CHILD, around.lead) || around.tail.replace(/^\s*(?:짜리|된|인)?[ -]*/, "").search(CHILD) === 0;
}

const isGrownUp = ({ value }: Quantity): boolean => value !== null && value >= 18;

export const ownAge: Reader = (quantity, around, plain) => {
  const { value, unit, text } = quantity;
  const { lead, tail, isPointedAt } = around;
  if (unit !== undefined && unit !== "세" && unit !== "대") return undefined;
  if (
    leadsTo(PARTNER, around.lead) ||
    leadsTo(RELATIVE, around.lead) ||
    (!isGrownUp(quantity) && CHILD.test(around.before + around.after))
  )
    return undefined;
  if (leadsTo(CHILD, around.lead) && !/[하둘셋]|명|있|키우|엄마|아빠|맘|[을를]|\bwith\b/.test(lead)) return undefined;
  // An infant's or a pet's, unless the customer was asked.
  if (value !== null && value < 15 && !isPointedAt) return undefined;
  if (unit === "대" && /^[2-9]0/.test(text)) return [];
  const isBare = unit === undefined && value !== null && value < 100 && !/만$/.test(text);
  const soundsLikeAge =
    /^(?:스물|서른|마흔|쉰|예순|일흔)/.test(text) ||
    /(?:(?<![가-힣])만(?:으로는?|으론)?|올해|(?<![가-힣])(?:저는?|전|나는)|\bi'?m|\bi am|\bturned)\s*$/i.test(lead) ||
    (AFTER_AN_AGE.test(around.after) && !/\d{3}\s?\/\s?$/.test(around.before));
  if (unit !== "세" && !(isBare && (isPointedAt || (soundsLikeAge && isGrownUp(quantity))))) return undefined;
  const isKorean =
    /(?:한국|우리|세는)\s?나이|korean age/i.test(lead + tail) && !/만\s*(?:나이)?(?:으?[로론])?는?\s*$/.test(lead);
  return isKorean && value !== null ? [value - 2, value - 1] : plain();
};

export const childsAge: Reader = (quantity, around, plain) => {
  const { value, unit } = quantity;
  if (unit !== "개월" && unit !== "세") return undefined;
  if (value === null || !(around.expected || CHILD.test(around.before + around.after))) return undefined;
  if (unit === "개월") return isAChilds(around) && !/임신/.test(around.lead) ? [Math.floor(value / 12)] : undefined;
  return isGrownUp(quantity) ? undefined : plain();
};

export function birthDate(whose: "own" | "child"): Reader {
  return ({ value, unit, date, text }, around) => {
    const { tail, today, isPointedAt } = around;
    if (leadsTo(PARTNER, around.lead) || leadsTo(RELATIVE, around.lead)) return undefined;
    const fullYear = (year: number): number =>
      year >= 100 ? year : year + (2000 + year <= Number(today.slice(0, 4)) ? 2000 : 1900);
    const packed = isPointedAt ? /^(\d\d|\d{4})(0[1-9]|1[0-2])([0-3]\d)$/.exec(text) : null;
    const isBirth = isPointedAt || unit === "년생" || /^\s*(?:에\s*)?(?:생(?!활|각)|출생|태어|출산|낳)/.test(tail);
    const isYear =
      value !== null &&
      (unit === "년생" ||
        (value >= 1900 && value < 2100 && (unit === "년" || (unit === undefined && around.cue !== undefined))));
    const born = packed
      ? `${fullYear(Number(packed[1]))}-${packed[2]}-${packed[3]}`
      : (date ?? (isYear ? String(fullYear(value)) : undefined));
    if (!isBirth || born === undefined) return undefined;
    const isMinor = Number(today.slice(0, 4)) - Number(born.slice(0, 4)) < 17;
    if (isMinor !== (whose === "child")) return undefined;
    return /빠른\s*$/.test(around.lead) || born > today ? [] : [born];
  };
}

export const childCount: Reader = ({ unit, value }, { lead, tail, isPointedAt }, plain) => {
  const isCounted = unit === undefined || unit === "명";
  if (!isCounted || value === null || value > 12) return undefined;
  const followsChild =
    unit === "명" && leadsTo(CHILD, lead) && !/가족|식구|가구|포함|[저나]까지|부부/.test(lead + tail);
  return isPointedAt || followsChild || (/(?:^|\s)$/.test(lead) && /^\s*(?:아이|자녀)/.test(tail) && unit === undefined)
    ? plain()
    : undefined;
};

export const householdSize: Reader = ({ unit }, { lead, tail, isPointedAt }, plain) => {
  if (unit === "식구" || (unit === "인" && !/^\s*[실승]/.test(tail)))
    return /^\s*(?:가구)?\s*(?:기준|소득\s*기준)/.test(tail) ? undefined : plain();
  const clause = lead.split(/[요고데다]\s/).at(-1)!;
  const livesTogether =
    /^\s*(?:이서?)?\s*(?:같이\s*|함께\s*)?(?:살|삽|사는|거주|가족|식구)/.test(tail) && !CHILD.test(clause);
  return (isPointedAt || livesTogether) && (unit === undefined || unit === "명") ? plain() : undefined;
};

/** A length of time in years. 7년차 is the seventh year, begun or completed, so it is not taken as a figure. */
export function years(says?: { ahead?: RegExp; behind?: RegExp }): Reader {
  return ({ value, max, unit }, { lead, tail, after, cue, expected, isPointedAt }) => {
    const isTime = ["년", "년차", "개월"].includes(unit ?? "") || (unit === undefined && expected && cue === undefined);
    if (!isTime || !(isPointedAt || says?.ahead?.test(lead) || says?.behind?.test(tail))) return undefined;
    if (/^\s*(?:뒤|후|안에|내에|있다가)/.test(after) || (unit === "개월" && /년\s*$/.test(lead))) return undefined;
    if (
      value === null ||
      max !== undefined ||
      unit === "년차" ||
      (unit !== "개월" && (value > 80 || /^\s*(?:에|부터|도에)/.test(after)))
    )
      return [];
    const months = unit === "개월" ? value : value * 12 + Number(/^\s*(?:하고\s*)?(\d+)\s*개월/.exec(after)?.[1] ?? 0);
    return [Math.round((months / 12) * 100) / 100];
  };
}
