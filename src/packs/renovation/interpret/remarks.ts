// What it means when a trade is named with words that neither ask for it nor turn it down.
import { type Heard, isPlain, mentions, type Reading } from "../../../pack-kit.ts";
import { KEYWORDS } from "../context-words.ts";
import { isStandard, isWholeHome, SELECTED, type Step } from "./step.ts";

const COMPLAINS =
  /낡|오래|노후|좁|곰팡이|고장|깨[져졌지진]|물이?\s?[새샌샙]|누수|더[럽러]|지저분|누[렇래레]|들[뜨떠떴]|망가|엉망|심[해하각]|촌스|외풍|웃풍|[춥추][고워]|어[둡두]|찢|삐걱|녹[물슬]|\b(?:old|worn|dated|broken|leak|mou?ld|ugly)/i;
/** 주방이 좁은 아파트 only describes the home. */
const DESCRIBES = /^[이가]?\s?(?:\S+\s)?\S*[은는된린진난운한던큰긴]\s?(?:집|곳|구조|구축|편|$)/;
const IN_OTHER_HANDS = /셀프|직접|\b(?:my|our) \w+ (?:will|can|is going)|\b(?:myself|ourselves|diy)\b/i;
const ASKS_OF_IT = /얼마|얼매|어때|어떻|비용|가격|견적|금액|왜|무슨|뭐|\b(?:how|what|why|costs?)\b/i;
const HAS_ITS_OWN_STORY = /^(?:[은는이가엔]|에[는서]?)\s|^ (?:is|are|was|were|has|have|will)\b/i;

export const weighRemarks: Step = (heard, context) => ({
  ...heard,
  readings: heard.readings.flatMap((reading) => {
    const verdict = reading.remark ? weigh(heard, reading, context) : "ask";
    return { ask: [reading], wanted: [{ ...reading, remark: undefined }], idle: [] }[verdict];
  }),
});

function weigh(heard: Heard, reading: Reading, { known, current }: Parameters<Step>[1]): "wanted" | "idle" | "ask" {
  const { slot, value, remark } = reading;
  const { selected = [], removed = [] } = known.processSelection ?? {};
  // The members of a list share the words after the last of them.
  const wordsAfter = (other: Reading): string => {
    const last = other.remark && heard.readings.findLast((each) => each.remark?.end === other.remark!.end);
    return last ? heard.message.slice(last.end, last.remark!.end) : "";
  };
  const others = heard.readings.filter(
    (other) => other !== reading && other.slot === SELECTED && !other.negated && isPlain(wordsAfter(other)),
  );
  const words = wordsAfter(reading);
  const isInTheWhole = slot === SELECTED && isWholeHome(heard, known) && isStandard(value);
  const everything = heard.message.slice(remark!.start, remark!.end);

  // 청소기 추천해 줘 has nothing to do with a home.
  const isOnTopic =
    current === "renovation_estimate" ||
    mentions(heard.message, KEYWORDS) ||
    heard.readings.some((other) => other.slot !== slot);
  if (DESCRIBES.test(words) || (!isOnTopic && !COMPLAINS.test(words) && !isPlain(words))) return "idle";
  if (IN_OTHER_HANDS.test(everything)) return "ask";
  if (COMPLAINS.test(everything)) {
    if (isInTheWhole) return removed.some((id) => id === value) ? "ask" : "idle";
    if (others.some((other) => other.only || other.value === value)) return "idle";
    return slot === SELECTED && selected.length + others.length === 0 ? "wanted" : "ask";
  }
  if (slot === "options" && /^[은는이가도]?\s?좋/.test(words)) return "wanted";
  if (ASKS_OF_IT.test(words) || (!isInTheWhole && /^\s?\([^()]{1,6}\)/.test(words))) return "wanted";
  // Beside trades that are plainly asked for, 문 열면 and 청소하다 보니 are more likely part of the story.
  if (!isPlain(words) && others.length > 0 && !others.some((other) => other.value === value)) return "ask";
  // A whole-home job has the trade already, so words about it that change nothing may be a refusal gone unread.
  return isInTheWhole || HAS_ITS_OWN_STORY.test(words) ? "ask" : "wanted";
}
