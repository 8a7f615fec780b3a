// Words that mean what they do because of the question just asked.
import { findIn, withReading } from "../../../pack-kit.ts";
import { SELECTED, type Step, textAfter, without } from "./step.ts";

const WHOLE_REPLY =
  /^(?:그냥\s?)?(?:(?:전부|싹|몽땅|통으로|통째로|다)\s?){1,2}(?:요|할\s?[거게래]|하려|해\s?주|고[치칠쳐]|바[꾸꿀꿔]|$)|^all of it\b/i;

/** 전부 다요 and 몇 군데만요 give the scope only as an answer to the question. */
export const readScopeReply: Step = (heard, { asked }) => {
  if (!asked.includes("scope") || heard.readings.some(({ slot }) => slot === "scope" || slot === SELECTED))
    return heard;
  const whole = findIn(heard, WHOLE_REPLY);
  const extent = whole ?? findIn(heard, /^(?:몇\s?(?:군데|가지|곳)|일부|조금)만?(?=요|이요|\s?[할하고]|$)/);
  return extent ? withReading(heard, { slot: "scope", value: whole ? "full" : "partial", ...extent }) : heard;
};

/** 화장실은 안방 것까지 둘 answers how many there are, and asks for no work. */
export const ignoreCountedBathrooms: Step = (heard, { asked }) => {
  if (!asked.includes("bathroomCount") || heard.readings.some(({ slot }) => slot === "bathroomCount")) return heard;
  const named = heard.readings.filter(
    (reading) => reading.value === "bathroom" && reading.passing && /^[은이]\s/.test(textAfter(heard, reading)),
  );
  return without(heard, named);
};
