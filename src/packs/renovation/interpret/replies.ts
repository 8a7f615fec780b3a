// Words that mean what they do because of the question just asked.
import { findIn, overlaps, withReading } from "../../../pack-kit.ts";
import { SELECTED, type Step, textAfter, without } from "./step.ts";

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

/** "A single bathroom" and "a bath" are counts while the count is asked for. */
export const readSingleBathroom: Step = (heard, { asked }) => {
  const single = findIn(
    heard,
    asked.includes("bathroomCount") ? /\ba (?:single )?bath(?:room)?\b/i : /\bsingle bath(?:room)?\b/i,
  );
  if (!single) return heard;
  const named = heard.readings.filter((reading) => overlaps(reading, single));
  return withReading(without(heard, named), { slot: "bathroomCount", value: 1, ...single });
};

/** 화장실은 안방 것까지 둘 answers how many there are, and asks for no work. */
export const ignoreCountedBathrooms: Step = (heard, { asked }) => {
  if (!asked.includes("bathroomCount") || heard.readings.some(({ slot }) => slot === "bathroomCount")) return heard;
  const named = heard.readings.filter(
    (reading) => reading.value === "bathroom" && reading.passing && /^[은이]\s/.test(textAfter(heard, reading)),
  );
  return without(heard, named);
};
