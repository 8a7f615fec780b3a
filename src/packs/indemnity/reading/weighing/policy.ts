import { type Extent, extentsOf, findIn, type Heard, overlaps, type Reading } from "../../../../pack-kit.ts";
import { agrees, generationsOn, resolveGeneration } from "../../engine/generation.ts";
import type { GenerationId } from "../../input.ts";
import type { Generation } from "../../table/schema.ts";
import type { Standing } from "../grammar/standing.ts";
import type { Context, Weighing } from "../interpret.ts";
import { SECOND_GENERATION } from "../slots.ts";

/** A verb is matched up to its first syllable at most, so that its ending is left to be judged. */
const CONVERSION =
  /전환|재\s?가입|(?<=데\s)(?:지금|현재)[은는](?=\s\d\s?세대)|(?=갈아\s?[타탔탄탈])|로 (?=바[꿨꾼]|넘어[왔온갔간])|\b(?:converted|switched)\b/gi;
const HELD: Standing[] = ["stated", "mentioned", "earlier", "lastTime", "perhapsTheirs"];
const SECOND: GenerationId[] = ["GEN2_STD1_2009_08", "GEN2_STD2_2013_01", "GEN2_STD3_2015_09"];

/** Keeps the generation, the dates and the plan telling one story. */
export function weighPolicy(heard: Heard, { known, asked, table, standingOf }: Weighing): Heard {
  const { message } = heard;
  const doubts = [...heard.doubts];
  const isOwn = (word: Extent): boolean => !heard.elsewhere.some((aside) => overlaps(aside, word));
  const isConverted = extentsOf(CONVERSION, message).some((word) => isOwn(word) && HELD.includes(standingOf(word)));
  const second = findIn(heard, SECOND_GENERATION);
  let readings = heard.readings;
  const all = (slot: string): Reading[] => readings.filter((reading) => reading.slot === slot);
  const clear = (...slots: string[]): void => {
    const cleared = slots.map((slot) => ({ slot, value: undefined, start: 0, end: 0, passing: true }));
    readings = [...readings.filter(({ slot }) => !slots.includes(slot)), ...cleared];
  };

  // 올해 5월에, 정확히는 5월 28일 gives one date twice.
  const exact = String(all("enrolledOn").at(-1)?.value);
  readings = readings.filter(({ slot, value }) => slot !== "enrolledOn" || !exact.startsWith(`${String(value)}-`));

  if (isConverted) {
    // Only the generation converted to counts: 3세대에서 4세대로 전환.
    const isOrigin = ({ end }: Reading): boolean =>
      /^\s?(?:실[손비]\s?)?(?:에서|였|이었|가입|쓰다|들었|인데.*(?:전환|갈아))/.test(message.slice(end));
    const target = all("generation").findLast((reading) => !isOrigin(reading));
    readings = readings.filter((reading) => reading.slot !== "generation" || reading === target);
    if (!target && known.generation) clear("generation");
    if (!target && all("convertedOn").length === 0 && !known.convertedOn)
      doubts.push({ slot: "convertedOn", candidates: [], start: 0, end: 0 });
  }

  const generation = all("generation").at(-1)?.value as GenerationId | undefined;
  const said = (all("convertedOn").at(-1) ?? (isConverted ? undefined : all("enrolledOn").at(-1)))?.value as
    string | undefined;
  const date =
    said ?? ((all("enrolledOn").at(-1)?.value ?? known.convertedOn ?? known.enrolledOn) as string | undefined);
  if (generation && !said && asked.includes("convertedOn") && !known.convertedOn) clear("convertedOn");
  // A generation named later, or as a conversion, replaces the date. One named together with a date must agree with it.
  if (generation && date && !said && !agrees(generation, date, table)) clear("enrolledOn", "convertedOn");
  if (generation && known.plan && all("plan").length === 0 && generation !== known.generation && known.generation)
    clear("plan");

  const isSecondHeld =
    second &&
    isOwn(second) &&
    (said ? ["stated", "mentioned"] : [...HELD, "asked", "supposed", "unsettled"]).includes(standingOf(second));
  if (second && !generation && !isConverted && isSecondHeld) {
    const possible = date ? SECOND.filter((id) => generationsOn(date, table).includes(id)) : [];
    if (possible.length === 1 && generationsOn(date!, table).length > 1)
      readings = [...readings, { slot: "generation", value: possible[0], ...second }];
    else if (possible.length > 0 && known.generation) clear("generation");
    if (possible.length === 0) {
      clear("generation", "enrolledOn", "convertedOn");
      const question = {
        ko: "[[2세대]]는 가입 시기에 따라 조건이 다릅니다. 몇 년 몇 월에 가입하셨나요?",
        en: "The terms of the [[2nd generation]] depend on when you enrolled. Which year and month was it?",
      };
      doubts.push({
        slot: "enrolledOn",
        ...second,
        question,
        candidates: SECOND.map((value) => ({ slot: "generation", value })),
      });
    }
  }

  // With the generation given, a date that is too vague to use need not be asked about.
  return { ...heard, readings, doubts: doubts.filter(({ slot }) => !(slot === "enrolledOn" && generation)) };
}

/** Where 선택형II is the only selective plan on sale, customers call it plain 선택형. */
export function weighPlan(heard: Heard, context: Context): Heard {
  const isPlain = ({ slot, start, end }: Reading): boolean =>
    slot === "plan" && /^(?:선택형|selective)$/i.test(heard.message.slice(start, end));
  const plain = heard.readings.find((reading) => reading.value === "selective" && isPlain(reading));
  const plans = plain && generationInPlay(heard, context)?.plans;
  if (!plans?.includes("selective2") || plans.includes("selective")) return heard;
  return {
    ...heard,
    readings: heard.readings.map((each) => (each === plain ? { ...each, value: "selective2" } : each)),
  };
}

/** The generation once this message is taken in, if that settles it. */
export function generationInPlay({ readings }: Heard, { known, table }: Context): Generation | undefined {
  const told = Object.fromEntries(readings.map(({ slot, value }) => [slot, value]));
  const generation = resolveGeneration({ ...known, ...told }, table);
  return "error" in generation ? undefined : generation;
}
