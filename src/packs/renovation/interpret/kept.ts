// 그대로 leaves a thing as it is: in the home, and so out of the job, or in the estimate, and so in it.
import type { Heard, Reading } from "../../../pack-kit.ts";
import { isChosen, isMember, isRemoved, settled, type Step, textAfter } from "./step.ts";

const AS_IT_IS =
  /^(?:(?:이?랑|[과와,]|하고)\s?[가-힣 ]{2,6}?| (?!말고|빼고|외에)[가-힣]{2}(?=[은는]))?[은는도:：→]?\s?(?:(?:기존|지금|아까|원래|그냥|일단)\S{0,2}\s)?(?:[그고][대데]로|유지|변함\s?없|[놔냅]\s?(?=[두둘둬둡]))|^ (?:stays?|remains?)\b(?! out)/i;
/** 도배에다가 필름도 builds on what is there. */
const ON_TOP_OF = /^(?:(?:이?랑|[과와,]|하고)\s?[가-힣 ]{2,6}?)?에(?:다가?)?\s.{1,20}?(?:도|까지)\s/;
const KEEP = /\b(?:keep|leave) (?:the |my |our )?$/i;
const IS_USED = /^\s?(?:[쓰쓸써]|사용|살[리려릴])|^ (?:alone|as|out|untouched|we)\b/i;
const GOES_AHEAD = /^\s?(?:[하해할합가갈넣달]|진행|포함)(?!지)|^ in\b/i;
/** Nothing more is said, or the verb has an ending that cannot turn: 그대로 두고요, but not 그대로 두긴 아까워요. */
const IS_FINAL =
  /^\s?(?:[두하](?:시?[고구]요?|겠습니다)|[둘할]\s?(?:게|거예|래)요|[둬해]\s?(?:주세)?[요유]|두는\s?걸로요?|[둡합입]니다|[둠함]|요)(?![가-힣]|\s싶)|^\s?(?:$|[\n.,/])/;

export const readLeftAsItIs: Step = (heard, { known }) => ({
  ...heard,
  readings: heard.readings.map((reading) => {
    const isOut = isRemoved(reading, known);
    if ((isOut || isChosen(reading, known)) && ON_TOP_OF.test(textAfter(heard, reading)))
      return settled(reading, isOut);
    const end = isMember(reading) ? endOfAsItIs(heard, reading) : undefined;
    const verb = heard.message.slice(end);
    if (end === undefined || IS_USED.test(verb)) return reading;

    // Beside another change, it says what is not to change. Alone, it could as well be one.
    const changesAnother = heard.readings.some((other) => endOfAsItIs(heard, other) === undefined);
    if (isChosen(reading, known)) {
      const remark = changesAnother || GOES_AHEAD.test(verb) ? undefined : { start: reading.start, end };
      return { ...settled(reading, false), only: false, remark };
    }
    // With no estimate yet, or nothing else to change in it, there is only the home to leave it in.
    const isInTheHome =
      (known.scope === undefined || !changesAnother) &&
      end > reading.end &&
      !(heard.message[end - 1] === "로" && GOES_AHEAD.test(verb));
    return isInTheHome && IS_FINAL.test(verb) ? settled(reading, true) : reading;
  }),
});

function endOfAsItIs(heard: Heard, reading: Reading): number | undefined {
  const words = AS_IT_IS.exec(textAfter(heard, reading));
  if (words) return reading.end + words[0].length;
  return KEEP.test(heard.message.slice(Math.max(0, reading.start - 10), reading.start)) ? reading.end : undefined;
}
