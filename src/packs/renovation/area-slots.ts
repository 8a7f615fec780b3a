// The four ways to give the size of a home.
import { type Quantity, type Slots, slots } from "../../pack-kit.ts";

const pyeong = slots.area({
  measure: "평",
  label: { ko: "평형", en: "Size" },
  cues: ["평수", "평형"],
  ownUnits: ["평"],
  plausible: [3, 300],
  selfEvident: true,
  question: {
    ko: "집은 몇 평인가요? 전용면적으로 말씀하셔도 됩니다.",
    en: "How large is the home, in pyeong or by exclusive area?",
  },
  hint: {
    ko: "면적은 관리비 고지서나 매매·임대 계약서에 적혀 있습니다.",
    en: "The area is on your maintenance bill or your contract.",
  },
  typical: 32,
});

const exclusiveArea = slots.area({
  measure: "㎡",
  label: { ko: "전용면적", en: "Exclusive area" },
  cues: [/전용\s?(?:면적)?/, /실\s?평수?/, "실면적", /(?:exclusive|net|usable)(?: area)?/],
  ownUnits: ["㎡"],
  plausible: [10, 1000],
});

const supplyArea = slots.area({
  measure: "㎡",
  label: { ko: "공급면적", en: "Supply area" },
  cues: [/(?:공급|분양|계약)\s?면적|공급|분양/, /(?:supply|gross)(?: area)?/],
  plausible: [10, 1000],
});

export const areaSlots: Slots = {
  pyeong: {
    ...pyeong,
    read: (quantity, setting) =>
      bandNamed(quantity, setting.after) ||
      isADifference(setting) ||
      isOtherWord(quantity, setting.after) ||
      ratesAnAppliance(setting)
        ? undefined
        : pyeong.read?.(quantity, setting),
  },
  pyeongBand: {
    ...slots.number({
      label: { ko: "평형대", en: "Size band" },
      unit: { ko: "평대", en: "-odd pyeong" },
      selfEvident: true,
    }),
    read(quantity, { after }) {
      const band = bandNamed(quantity, after);
      return band ? [band] : undefined;
    },
  },
  exclusiveAreaM2: exclusiveArea,
  // 공급 34평 is what 34평 means anyway.
  supplyAreaM2: {
    ...supplyArea,
    read: (quantity, setting) => (quantity.unit === "평" ? undefined : supplyArea.read?.(quantity, setting)),
  },
};

/** 30평대, 30평 초반 and 24~25평 each name a band without naming a size. */
function bandNamed({ value, max, unit }: Quantity, after: string): number | undefined {
  if (value === null || (unit !== "평" && unit !== "평대")) return undefined;
  const band = Math.floor(value / 10) * 10;
  const isBand = max === undefined ? unit === "평대" || /^\s*[초중후]+반/.test(after) : max < band + 10;
  return isBand ? band : undefined;
}

/** 지금보다 10평 넓은 집 gives no size. */
function isADifference({ before, after }: { before: string; after: string }): boolean {
  return (
    /보다\s?(?:한\s|약\s?)?$/.test(before.slice(-6)) || /^\s?(?:더\s?[넓좁작큰커]|늘[려어]|줄[여어]|차이)/.test(after)
  );
}

/** The 평 of 팔십 평생 and 10 평일 is no unit. */
function isOtherWord({ unit }: Quantity, after: string): boolean {
  return unit === undefined && /^\s?평/.test(after);
}

/** 18평형 에어컨 */
function ratesAnAppliance({ before, after }: { before: string; after: string }): boolean {
  return (
    /에어컨[은이]\s?$/.test(before.slice(-6)) ||
    /^\s?(?:스탠드\s?|벽걸이\s?)?(?:에어컨|공기\s?청정기)(?!\s?(?:설치|달|교체))/.test(after)
  );
}
