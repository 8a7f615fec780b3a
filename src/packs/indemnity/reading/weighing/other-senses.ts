// The pack's words have other senses, which the words beside them give away.
import type { Reading } from "../../../../pack-kit.ts";
import { areLight } from "../grammar/mood.ts";
import { ANY_RIDER } from "../words.ts";

/** 도수·MRI 특약 names what the policy holds, not what was done. */
const NAMES_COVER = new RegExp(
  String.raw`^(?:\s?(?:이?나|이?랑|[,/·과와])?\s?(?:${ANY_RIDER.source}|비?중증)){0,3}\s?(?:특약|담보|한도|일당|rider)(?!\s?(?:으로|에서|청구))`,
  "i",
);
/** 종합병원 간호사 */
const WORKPLACE = /^(?:에서?)?\s?(?:간호|근무|직원|일[하해]|알바|실습)/;

const HOUSEHOLD = /^[가이]?\s?(?:(?:같이|함께|모여|한\s?집에서?)\s?[살사산]|대?가족|동거|가구|\d?주택)/;
/** The policy's name, or a word that leads on, as a gadget's name does not. */
const AFTER_POLICY = /(?:실[손비]|보험|[가-힣][은는이가도로고데요])\s?$/;
const FITS_A_POLICY = new RegExp(
  String.raw`실[손비빈]|보험|표준|선택|특약|[통입의병]원|외래|약국|종합|상[급종]|급여|중증|${ANY_RIDER.source}|가입|전환|갈아| (?:[쓰써들든갖맞]|가지|유지|보유|초기|중기|후기|아[니닌님녀]|아이[고라]|말고|상품|약관)`,
  "i",
);

export function hasOtherSense({ slot, start, end }: Reading, message: string): boolean {
  const [before, after] = [message.slice(Math.max(0, start - 12), start), message.slice(end, end + 60)];
  if (slot.startsWith("items.")) return NAMES_COVER.test(after) || WORKPLACE.test(after);
  return slot === "generation" && isOtherGeneration(before, after);
}

/** Phones, drugs and families have generations too: 에어팟 3세대 끼고, 3세대가 같이 살아요. */
function isOtherGeneration(before: string, after: string): boolean {
  if (HOUSEHOLD.test(after)) return true;
  const next = /^(?: [가-힣](?= ))? [가-힣]+/.exec(after)?.[0];
  return next !== undefined && !AFTER_POLICY.test(before) && !FITS_A_POLICY.test(next) && !areLight(next);
}
