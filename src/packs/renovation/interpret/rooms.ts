// The ways of counting rooms that no single cue covers.
import { findIn, findQuantities, type Reading, withDoubt, withReading } from "../../../pack-kit.ts";
import { rereading, SELECTED, type Step, textAfter, without } from "./step.ts";

const LAYOUTS = ["원", "투", "쓰리", "포"];
const BOTH_NAMED =
  /(?:방|침실)(?:\s?개?수)?\s?(?:이랑|과|하고|[,/·])?\s?(?:화장실|욕실)(?:\s?개?수)?[은는이]?\s?[:：]?\s?(?:(각각?|둘\s?다|모두)\s?|(?=\d\s?개?\s?[/,·]\s?\d))/;
const JOINT_COUNT =
  /방\s?(?:이랑|과|하고|[,+])?\s?(?:화장실|욕실)[을이은]?\s?(?:다\s?)?(?:합[쳐치해하]|포함|까지|총)\S*\s?(?:총\s?)?\S+(?:\s?개)?/;
const INCLUDING =
  /(?<![가-힣])(?:(방|침실)|욕실|화장실)[은는이가]?\s?\(?(?:(?![하두세네둘셋넷])[가-힣]{1,5}\s?){1,3}?(?:포함|까지|합[쳐해치])\s?(?:해서|하여|하면|치면|[서면])?\)?\s?(?:총|모두)?\s?/;
const ONE_IN_EACH =
  /(?:욕실|화장실)[은는이가]?(?:[\s,]*(?:안방|거실|공용|밖|바깥|복도|[위아래]+층)\s?(?:쪽?에?)\s?(?:하나|한\s?[개칸]|1개?)(?:이?랑|하고|\s?있고)?){2,4}/;
const SWAPPED =
  /방\s?(?:이랑|과|하고|,)?\s?(?:욕실|화장실)[가-힣 ]{1,8}(?:거꾸로|반대로|뒤바[뀌꿔])(?=[가-힣 ]*[ㅋㅎ.,\s]*(?:서로\s?바꿔\s?\S*)?$)/;
const NAMED_ROOM = /(?:안|큰|작은|아이|애들?|옷)\s?방[은이]?\s?$/;

export const readNamedLayouts: Step = (heard) => {
  const layout = findIn(heard, /(?:원|투|쓰리|포)\s?룸/);
  const isElsewhere =
    layout && heard.elsewhere.some(({ start, end }) => start <= layout.start && layout.start <= end + 1);
  if (!layout || isElsewhere || heard.readings.some(({ slot }) => slot === "roomCount")) return heard;
  const value = LAYOUTS.findIndex((name) => heard.message.startsWith(name, layout.start)) + 1;
  return withReading(heard, { slot: "roomCount", value, ...layout });
};

/** 방이랑 화장실 각각 2개 gives one count to both, and 방/욕실: 3/2 one to each. */
export const readPairedCounts: Step = (heard) => {
  const both = BOTH_NAMED.exec(heard.message);
  if (!both) return heard;
  const from = both.index + both[0].length;
  const pair = /^(\d)\s?개?\s?[/,·]\s?(\d)(?!\d)/.exec(heard.message.slice(from));
  const shared = pair ? undefined : findQuantities(heard.message).find(({ start }) => start === from);
  if (!pair && (!shared?.value || shared.max !== undefined || (shared.unit ?? "개") !== "개")) return heard;
  const extent = { start: both.index, end: shared?.end ?? from + pair![0].length };
  const counts = ["roomCount", "bathroomCount"].map((slot, index) => ({
    slot,
    value: shared?.value ?? Number(pair![index + 1]),
    ...extent,
  }));
  return rereading(heard, extent, counts);
};

/** 방이랑 욕실을 거꾸로 적었어요 */
export const readSwappedCounts: Step = (heard, { known: { roomCount, bathroomCount } }) => {
  const words = findIn(heard, SWAPPED);
  if (!words || !roomCount || !bathroomCount || findQuantities(heard.message).length > 0) return heard;
  const whole = { start: words.start, end: heard.message.length };
  const counts = [
    { slot: "roomCount", value: bathroomCount, ...words },
    { slot: "bathroomCount", value: roomCount, ...words },
  ];
  return {
    ...rereading(heard, whole, counts),
    unread: heard.unread.filter(({ end }) => end <= words.start),
    strays: [],
  };
};

/** 안방 하나 작은방 둘 makes three, unless the customer gives the total. */
export const addUpRooms: Step = (heard) => {
  const { message, readings, elsewhere } = heard;
  const named = elsewhere.filter(({ start }) => NAMED_ROOM.test(message.slice(Math.max(0, start - 8), start)));
  if (
    named.length < 2 ||
    readings.some(({ slot }) => slot === "roomCount") ||
    /화장실|욕실/.test(message.slice(0, named[0]!.start))
  )
    return heard;
  const counts = named.flatMap(({ start, end }) => findQuantities(`방 ${message.slice(start, end)}`));
  if (counts.length < named.length || counts.some(({ value, unit = "개" }) => !value || unit !== "개")) return heard;
  const value = counts.reduce((sum, count) => sum + count.value!, 0);
  return withReading(heard, { slot: "roomCount", value, start: named[0]!.start, end: named.at(-1)!.end });
};

/** 욕실은 안방 것까지 둘 and 방은 서재 포함 3개 name one of those counted on the way to the count. */
export const readInclusiveCount: Step = (heard) => {
  const lead = INCLUDING.exec(heard.message);
  if (!lead) return heard;
  const from = lead.index + lead[0].length;
  const [count] = findQuantities(`방 ${heard.message.slice(from, from + 12)}`);
  if (count?.start !== 2 || !count.value || count.max !== undefined || !/^[개칸]$/.test(count.unit ?? "개"))
    return heard;
  const extent = { start: lead.index, end: from + count.text.length };
  return rereading(heard, extent, [{ slot: lead[1] ? "roomCount" : "bathroomCount", value: count.value, ...extent }]);
};

/** 화장실은 거실에 하나, 안방에 하나 counts them by where they are. */
export const addUpBathrooms: Step = (heard) => {
  const listed = findIn(heard, ONE_IN_EACH);
  if (!listed) return heard;
  const value = heard.message.slice(listed.start, listed.end).match(/하나|한\s?[개칸]|1/g)!.length;
  return rereading(heard, listed, [{ slot: "bathroomCount", value, ...listed }]);
};

/** After the count itself, 방 하나는 창고예요 speaks of one of them. Before it, 도배 욕실 두 개만 counts the trades. */
export const ignorePartCounts: Step = (heard) => {
  const counts = heard.readings.filter(({ slot }) => slot === "roomCount" || slot === "bathroomCount");
  const isPart = (count: Reading): boolean =>
    counts.some(({ slot, start }) => {
      if (slot !== count.slot || start === count.start) return false;
      return (start < count.start ? /^[은는]\s/ : /^만|^[은는]\s/).test(textAfter(heard, count));
    });
  const parts = counts.filter(isPart);
  const named = parts
    .filter((count) => count.slot === "bathroomCount" && textAfter(heard, count).startsWith("만"))
    .map(({ start, end }) => ({ slot: SELECTED, value: "bathroom", only: true, start, end }));
  return { ...heard, readings: [...without(heard, parts).readings, ...named].sort((a, b) => a.start - b.start) };
};

/** 방이랑 화장실 합쳐서 다섯 개 gives neither count. */
export const askAboutJointCount: Step = (heard) => {
  const joint = findIn(heard, JOINT_COUNT);
  return joint ? withDoubt(rereading(heard, joint, []), { slot: "roomCount", candidates: [], ...joint }) : heard;
};

/** 거실 1 주방 1 lists the rooms, and asks for no work. */
export const ignoreCountedKitchens: Step = (heard) =>
  without(
    heard,
    heard.readings.filter(
      (reading) =>
        reading.slot === SELECTED &&
        reading.value === "kitchen" &&
        reading.passing &&
        /^\s?(?:1(?!\d)|하나|한\s?개)/.test(textAfter(heard, reading)),
    ),
  );
