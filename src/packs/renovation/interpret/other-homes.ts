// Figures that describe something other than the home to be priced.
import { findIn } from "../../../pack-kit.ts";
import { type Step, without } from "./step.ts";

const THIS_HOME =
  /(?<=.)(?:저희|우리|제|이번|고칠|공사할|수리할|이사\s?갈|새|견적\s?(?:볼|낼|받을))\s?(?:집|곳|데)|저흰|우린|(?:저희|우리)는|이번[엔에]|(?<=[요다고.,]\s)집은|\b(?:ours|mine) is\b/i;
const SMALLEST_HOME = 10;
const OF_THE_HOME = ["pyeong", "pyeongBand", "exclusiveAreaM2", "housingType", "roomCount", "bathroomCount"];

/** 친정은 50평인데 저희 집은 24평: where two sizes are given, all that comes before "our home" describes the other. */
export const ignoreOtherHomes: Step = (heard) => {
  const ours = findIn(heard, THIS_HOME);
  if (!ours) return heard;
  const details = heard.readings.filter(({ slot }) => OF_THE_HOME.includes(slot));
  const before = details.filter(({ end }) => end <= ours.start);
  const differs = details.some(
    (later) =>
      later.start >= ours.end && before.some(({ slot, value }) => slot === later.slot && value !== later.value),
  );
  return differs ? without(heard, before) : heard;
};

/** 주방 4평 is the kitchen's size. 주방 32평 is more likely kitchen work in a home of that size. */
export const ignoreRoomSizes: Step = (heard) =>
  without(
    heard,
    heard.readings.filter(
      ({ slot, value, start }) =>
        slot === "pyeong" &&
        (value as number) < SMALLEST_HOME &&
        /(?:주방|부엌|욕실|화장실|현관)[은이만]?\s?(?:한|약)?\s?$/.test(
          heard.message.slice(Math.max(0, start - 8), start),
        ),
    ),
  );
