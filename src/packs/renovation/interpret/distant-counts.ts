// A count that comes some way after its word: 화장실을 깜빡했어요 총 두 개예요, 방 개수 정정합니다. 4개 → 3개.
import { doubtOf, extentsOf, withDoubt } from "../../../pack-kit.ts";
import { IS_CHANGED_TO, rereading, type Step, textAfter } from "./step.ts";

const ROOM_WORD = /(?<![가-힣])(?:방|침실)(?=[은이을만도수]|\s|$)|욕실|화장실/g;
const IS_THE_COUNT = /(?:총|모두|전부|합쳐서?|다\s?해서|[개갯]수[는가]|[치세빼]면|→|->)\s?$/;
const SPEAKS_OF_THE_COUNT = /[개갯]수|잘못|정정|수정|착[오각]/;

export const readDistantCount: Step = (heard) => {
  const { message, readings, loose } = heard;
  const count = loose.findLast(({ value, unit }) => unit === "개" && value);
  const word = count && extentsOf(ROOM_WORD, message).findLast(({ end }) => end <= count.start);
  if (!count || !word) return heard;
  const slot = /^[방침]/.test(message.slice(word.start)) ? "roomCount" : "bathroomCount";
  const isBetween = ({ start }: { start: number }): boolean => word.start < start && start < count.start;
  if (readings.some((reading) => reading.slot === slot || isBetween(reading))) return heard;

  const gap = message.slice(word.end, count.start);
  const reading = { slot, value: count.value, start: word.start, end: count.end };
  // 욕실은 안 하는데 개수는 2개예요 says something of the work too.
  const words = /안\s?[하해할]|빼|제외/.test(gap) ? count : reading;
  if (IS_THE_COUNT.test(gap) || IS_CHANGED_TO.test(textAfter(heard, count))) return rereading(heard, words, [reading]);
  return SPEAKS_OF_THE_COUNT.test(message)
    ? withDoubt(rereading(heard, words, []), doubtOf(reading, undefined, [count.value]))
    : heard;
};
