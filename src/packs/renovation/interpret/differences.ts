// 방 하나 더 and 5평 더 넓으면 give a difference. The sum is offered, and never assumed.
import { doubtOf, findQuantities, overlaps, type Quantity, withDoubt } from "../../../pack-kit.ts";
import { rereading, type Step, textAfter } from "./step.ts";

const MORE = /^[가-힣]?\s?(?:더(?!\s?[좁작적])(?:\s|$|[넓큰커있많])|늘[려리어]|추가|more\b|bigger|larger)/i;
const LESS = /^[가-힣]?\s?(?:더?\s?[좁작적]|줄[여이어]|less\b|fewer|smaller)/i;

const IN_ALL = {
  pyeong: { ko: "그러면 모두 몇 평인가요?", en: "How many pyeong does that make?" },
  roomCount: { ko: "그러면 방은 모두 몇 개인가요?", en: "How many bedrooms does that make?" },
  bathroomCount: { ko: "그러면 욕실은 모두 몇 개인가요?", en: "How many bathrooms does that make?" },
};

export const offerDifferences: Step = (heard, { known }) =>
  findQuantities(heard.message).reduce((sofar, quantity) => {
    const after = textAfter(sofar, quantity);
    const sign = LESS.test(after) ? -1 : Number(MORE.test(after));
    const doubted = sofar.doubts.find((doubt) => overlaps(doubt, quantity))?.slot;
    const slot = slotOf(quantity, doubted);
    const current = slot && known[slot];
    if (!sign || !slot || !current || !quantity.value || quantity.max !== undefined) return sofar;
    const sum = current + sign * quantity.value;
    const words = { slot, start: quantity.start, end: quantity.end };
    return withDoubt(rereading(sofar, words, []), doubtOf(words, IN_ALL[slot], sum > 0 ? [sum, current] : [current]));
  }, heard);

function slotOf({ unit }: Quantity, doubted?: string): keyof typeof IN_ALL | undefined {
  if (unit === "평") return "pyeong";
  return doubted === "roomCount" || doubted === "bathroomCount" ? doubted : undefined;
}
