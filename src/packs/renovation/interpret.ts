// Meaning that spans several of the renovation slots.
import type { Heard, Listening, Reading } from "../../pack-kit.ts";
import { bandOf } from "./band.ts";
import { SITE_RULE_IDS } from "./catalogue.ts";
import { AREAS, type RenovationInput } from "./input.ts";
import type { PriceTable } from "./price-table.ts";
import { everySiteRule } from "./slots.ts";

type Context = Listening<RenovationInput, PriceTable>;
type Step = (heard: Heard, context: Context) => Heard;

const SELECTED = "processSelection.selected";

export const interpret: Step = (heard, context) =>
  [readNamedLayouts, askAboutAreas, readBathroomWork, readPartialWork, inferScope, readSiteAsAWhole].reduce(
    (sofar, step) => step(sofar, context),
    heard,
  );

const isArea = ({ slot }: { slot: string }): boolean => AREAS.some((area) => area === slot);
const adding = (heard: Heard, ...readings: Reading[]): Heard => ({
  ...heard,
  readings: [...heard.readings, ...readings],
});

function find(pattern: RegExp, { message }: Heard): { start: number; end: number; match: RegExpExecArray } | undefined {
  const match = pattern.exec(message);
  return match ? { start: match.index, end: match.index + match[0].length, match } : undefined;
}

function readNamedLayouts(heard: Heard): Heard {
  const layout = find(/(원|투|쓰리|포)\s?룸/, heard);
  if (!layout || heard.readings.some(({ slot }) => slot === "roomCount")) return heard;
  const { start, end, match } = layout;
  return adding(heard, { slot: "roomCount", value: ["원", "투", "쓰리", "포"].indexOf(match[1]!) + 1, start, end });
}

/** Common exclusive areas. Any other ㎡ figure with no cue could as well be a supply area. */
const STANDARD_EXCLUSIVE_M2 = [29, 33, 36, 39, 46, 49, 51, 55, 59, 74, 84, 101, 114, 134, 135];

function askAboutAreas(heard: Heard, { known }: Context): Heard {
  const { message, readings, loose } = heard;
  const areas = readings.filter(isArea);
  const doubting = (extent: { start: number; end: number }, ...options: [string, unknown][]): Heard => ({
    ...heard,
    readings: readings.filter((reading) => !isArea(reading)),
    doubts: [
      ...heard.doubts,
      {
        start: extent.start,
        end: extent.end,
        slot: "pyeong",
        candidates: options.map(([slot, value]) => ({ slot, value })),
      },
    ],
  });

  const [first, second] = areas;
  if (first && second) {
    const bands = areas.map(({ slot, value }) => bandOf({ housingType: known.housingType, [slot]: value }));
    const isCorrected = /아니|말고|정확|actually|sorry/.test(message.slice(first.end, second.start));
    const isAtOdds = first.slot !== second.slot && bands[0] !== bands[1] && !isCorrected;
    return isAtOdds
      ? doubting({ start: first.start, end: second.end }, [first.slot, first.value], [second.slot, second.value])
      : heard;
  }
  if (first) {
    const isUnmarked = first.slot === "exclusiveAreaM2" && !/전용|실\s?평|실면적|exclusive|net|usable/i.test(message);
    const isStandard = STANDARD_EXCLUSIVE_M2.includes(Math.floor(first.value as number));
    return isUnmarked && !isStandard
      ? doubting(first, ["exclusiveAreaM2", first.value], ["supplyAreaM2", first.value])
      : heard;
  }

  const national = find(/국평|국민\s?평[형수]/, heard);
  if (national) return doubting(national, ["exclusiveAreaM2", 84]);
  const bare = loose.find(
    ({ unit, value, text }) => !unit && value !== null && value >= 10 && value <= 200 && /^[\d.]+$/.test(text),
  );
  if (!bare || bandOf(known) !== undefined || heard.doubts.some(isArea)) return heard;
  const typeCode = /^\s?(?:타입|[a-d](?![a-z]))/i.test(message.slice(bare.end));
  if (typeCode) return adding(heard, { slot: "exclusiveAreaM2", value: bare.value, start: bare.start, end: bare.end });
  return doubting(bare, ["pyeong", bare.value], ["exclusiveAreaM2", bare.value]);
}

/** In 욕실 2개 교체, the word counts the bathrooms and also asks for the work. */
function readBathroomWork(heard: Heard): Heard {
  const count = heard.readings.find(({ slot }) => slot === "bathroomCount");
  const rest = count ? heard.message.slice(count.end) : "";
  const work =
    /^\s*(?:[은는를도]|다|모두|전부|\s)*(?:(만(?!\s*있))|교체|고치|고칠|고쳐|수리|공사\s?(?:할|하|해)|(빼|제외|그대로))/.exec(
      rest,
    );
  if (!count || !work) return heard;
  const negated = work[2] !== undefined || /^\s*(?:빼|제외)/.test(rest.slice(work[0].length));
  return adding(heard, {
    slot: SELECTED,
    value: "bathroom",
    negated,
    start: count.start,
    end: count.end + work[0].length,
  });
}

/** 욕조 철거 asks for no bathtub, and 방 2개만 도배 is a share of a trade and not a count of rooms. */
function readPartialWork(heard: Heard): Heard {
  const after = ({ end }: Reading): string => heard.message.slice(end);
  const isShare = (reading: Reading): boolean => reading.slot === "roomCount" && /^만(?!\s*있)/.test(after(reading));
  return {
    ...heard,
    unread: [...heard.unread, ...heard.readings.filter(isShare).map(({ start, end }) => ({ start, end: end + 1 }))],
    readings: heard.readings
      .filter((reading) => !isShare(reading))
      .map((reading) =>
        reading.slot === "options" && /^[은는을를]?\s?(?:철거|뜯)/.test(after(reading))
          ? { ...reading, negated: true }
          : reading,
      ),
  };
}

/** 도배만 and 싱크대 교체 are partial jobs without saying so. 전체 도배 is not a whole-home job. */
function inferScope(heard: Heard, { known }: Context): Heard {
  const { message } = heard;
  const wanted = heard.readings.filter(({ slot, negated }) => slot === SELECTED && !negated);
  const qualifiesATrade = ({ slot, start, end }: Reading): boolean =>
    slot === "scope" &&
    /^(?:전체|full|whole|entire|complete)\s?$/i.test(message.slice(start, end)) &&
    wanted.some(
      (trade) =>
        (trade.start >= end && trade.start - end <= 1) ||
        (trade.end <= start && /^[은는]?\s?$/.test(message.slice(trade.end, start))),
    );
  const namesAPart = ({ slot, start, end }: Reading): boolean =>
    slot === "scope" &&
    /^(?:부분|전체)\s?[은는도만을를]/.test(message.slice(start, end + 1)) &&
    heard.readings.some((trade) => trade.slot === SELECTED && start - trade.end <= 1 && start >= trade.end);
  const readings = heard.readings.filter((reading) => !qualifiesATrade(reading) && !namesAPart(reading));

  const [first] = wanted;
  const stated = readings.findLast(({ slot }) => slot === "scope")?.value;
  const speaksOfTheHome = /인테리어|리모델링|포함|추가|까지|renovat|remodel|includ/i.test(
    wanted.reduce(
      (text, { start, end }) =>
        text.replace(
          new RegExp(
            `${message.slice(start, end).replace(/[^\p{L}\s]/gu, ".")}\\s?(?:인테리어|리모델링|renovation|remodel)`,
            "i",
          ),
          "",
        ),
      message,
    ),
  );
  const isImplied =
    first &&
    stated === undefined &&
    (wanted.some(({ only }) => only) || (known.scope === undefined && !speaksOfTheHome));
  if (isImplied)
    readings.push({ slot: "scope", value: "partial", start: first.start, end: first.end, passing: first.passing });
  // What was left out of a whole-home job is no saving on a partial one.
  if (known.scope === "full" && (isImplied || stated === "partial"))
    readings.push({
      slot: SELECTED,
      value: [],
      negated: true,
      start: first?.start ?? 0,
      end: first?.end ?? message.length,
    });
  return { ...heard, readings };
}

function readSiteAsAWhole(heard: Heard, { asked }: Context): Heard {
  const fine = String.raw`\s?(?:다|모두|전부)?\s?(?:문제\s?없|제약\s?없|제한\s?없|괜찮|양호|이상\s?없)`;
  const allFine =
    find(
      new RegExp(
        String.raw`(?:현장\s?(?:조건|상황|여건|변수)?|나머지\s?(?:조건)?)[은는도]?${fine}|(?:site conditions?|the rest) (?:is|are) (?:all )?(?:fine|ok)`,
        "i",
      ),
      heard,
    ) ??
    (asked.includes("siteRules")
      ? find(new RegExp(`^${fine}|^(?:다|모두|전부) ?가능|^all (?:fine|good|ok)`, "i"), heard)
      : undefined);
  if (allFine) {
    const readings = heard.readings.filter(
      ({ slot, start, end }) => slot !== "options" || start > 0 || end < heard.message.length,
    );
    return adding(
      { ...heard, readings },
      { slot: "siteRules", value: everySiteRule("ok"), start: allFine.start, end: allFine.end },
    );
  }

  // 현장 변수 3개 미확인 gives a count, and the estimate needs to know which.
  const counted = heard.loose.find(({ start }) =>
    /현장\s?(?:조건|변수)[은는이가]?\s?(?:중\s?)?$/.test(heard.message.slice(0, start)),
  );
  const stated = heard.readings.filter(({ slot, value }) => slot.startsWith("siteRules.") && value !== "unknown");
  if (
    !counted ||
    counted.value === null ||
    !/^[은는이가]?\s?(?:미확인|모르|몰라|모름)/.test(heard.message.slice(counted.end))
  )
    return heard;
  const { start, end } = counted;
  if (counted.value + stated.length === SITE_RULE_IDS.length)
    return adding(heard, { slot: "siteRules", value: everySiteRule("unknown"), start, end });
  const question = {
    ko: "현장 조건 가운데 확인된 것은 무엇인가요? 엘리베이터, 주차, 작업 시간, 폐기물 반출, 보양 중에서 알려 주세요.",
    en: "Which site conditions do you know: elevator, parking, working hours, waste route or site protection?",
  };
  return { ...heard, doubts: [...heard.doubts, { slot: "siteRules", start, end, candidates: [], question }] };
}
