// Words that mean what they do because of the question just asked.
import { findIn, withReading } from "../../../pack-kit.ts";
import { SELECTED, type Step } from "./step.ts";

const WHOLE_REPLY =
  /(?<![가-힣]|[둘셋개]\s)(?:(?:전부|싹|몽땅|통으로|통째로|다)\s?){1,2}(?:요|할\s?[거게래]|하[려고]|해\s?[주야요]|고[치칠쳐]|바[꾸꿀꿔]|손\s?[보볼봐]|$)|\ball of it\b/i;

/** 전부 다요 and 몇 군데만요 give the scope only while it is open. */
export const readScopeReply: Step = (heard, { asked, known }) => {
  if (
    known.scope !== undefined ||
    asked.length === 0 ||
    heard.readings.some(({ slot }) => slot === "scope" || slot === SELECTED)
  )
    return heard;
  const whole = findIn(heard, WHOLE_REPLY);
  const extent =
    whole ?? findIn(heard, /^(?:몇\s?(?:군데|가지|곳)|필요한\s?(?:데|곳|것)|일부|조금)만?(?=요|이요|\s?[할하고]|$)/);
  return extent ? withReading(heard, { slot: "scope", value: whole ? "full" : "partial", ...extent }) : heard;
};
