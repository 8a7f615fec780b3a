// The last checks on a reading: no payout while the message leaves a column without its amount.
import { getPath, type Heard, splitClauses, withDoubt } from "../../../../pack-kit.ts";
import { hasAmount } from "../../input.ts";
import { judgeLabels } from "../figures/labels.ts";
import type { Context } from "../interpret.ts";
import { isBill } from "./passages.ts";

/** There was such a charge, or there is one whose size is not known. */
const WAS_CHARGED =
  /^[은는이가도]?\s?(?:(?:좀|조금|약간|꽤|따로|같이|얼마|얼만지|금액[은이]|잘|정확히)\s?){0,3}(?:있[어었고는긴습네음]|(?:나왔|냈)(?!는지)|섞|붙|기억|모르|몰라|확인\s?(?:중|해))/;
/** 비급여 검사도 했어요, 일부는 비급여예요. */
const WAS_HAD = /^\s?[가-힣a-z]{2,6}[도를을]\s(?:같이\s|좀\s)?(?:했|받았|맞았|찍었|있[어었고])/i;
const ALSO_AHEAD = /(?:\b(?:also|some|plus|and a)\s(?:[a-z]+\s)?|(?:일부|절반)[은는가이]?\s)$/i;
const REACH = 24;

/** 14만 원은 한도예요: the figure that a line holds turns out to be something else, so its own is wanted again. */
export function askIfReassigned(heard: Heard, { known }: Context): Heard {
  const { message, readings } = heard;
  const moved = readings.find(
    ({ slot, end }) => /^contract|nhiPaid$/.test(slot) && /^[은이]\s/.test(message.slice(end, end + 2)),
  );
  if (!moved || readings.some(isBill)) return heard;
  const doubts = (known.items ?? []).flatMap((line, item) =>
    (["covered", "nonCovered"] as const)
      .filter((field) => line[field] === moved.value)
      .map((field) => ({ slot: `items.${field}`, item, candidates: [], start: 0, end: 0 })),
  );
  return doubts.reduce(withDoubt, heard);
}

export function askIfUnpriced(heard: Heard, { known }: Context): Heard {
  const { message, readings, doubts } = heard;
  const items = known.items ?? [];
  const bill = readings.findLast(isBill);
  const isSplit = bill ? bill.slot !== "items.amount" : items.some(hasAmount) && items.every(({ amount }) => !amount);
  if (!isSplit) return heard;

  const label = judgeLabels(message).find(({ role, start, end }) => {
    if (role !== "covered" && role !== "nonCovered") return false;
    const isPriced =
      [...readings, ...doubts].some(({ slot }) => slot === `items.${role}`) ||
      items.some((item) => getPath(item, role));
    const said = splitClauses(message.slice(end, end + REACH))[0]!.text;
    return (
      !isPriced &&
      (WAS_CHARGED.test(said) ||
        WAS_HAD.test(said) ||
        ALSO_AHEAD.test(message.slice(Math.max(0, start - REACH), start)))
    );
  });
  if (!label) return heard;
  const { role, start, end } = label;
  return withDoubt(heard, { slot: `items.${role}`, item: bill?.item ?? items.length - 1, candidates: [], start, end });
}
