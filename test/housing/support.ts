import { assess } from "../../src/packs/housing/checking/assess.ts";
import { noticeSchema } from "../../src/packs/housing/notice.ts";
import housing from "../../src/packs/housing/index.ts";
import { openHardgate } from "../support/harness.ts";

export const TODAY = "2026-03-20";
export const GONGDEOK = "sample-mapo-gongdeok";
export const MANGWON = "sample-mapo-mangwon";

export const LOGIN = {
  age: 27,
  income: 2_300_000,
  marital_status: "unmarried",
  children_count: 0,
  preferred_region: "마포구",
};
export const FULL = {
  ...LOGIN,
  household_size: 1,
  owns_home: false,
  car_value: 0,
  car_cc: 0,
  total_assets: 20_000_000,
  residence_region: "마포구",
  residence_years: 1,
};

export const NONE = { state: "none" };
export const stated = (value, page = 4) => ({
  state: "stated",
  value,
  page,
  quote: `${value}`,
  box: [100, 100, 120, 900],
});

/** A notice of one track that admits anyone, until `rules` say otherwise. */
export function noticeWith(rules = {}, particulars = {}) {
  return noticeSchema.parse({
    id: "chuncheon",
    status: "approved",
    title: "춘천온의 행복주택 입주자 모집",
    programme: "행복주택",
    regions: ["강원특별자치도 춘천시"],
    announcementDate: "2026-03-10",
    application: { opensOn: "2026-03-16", closesOn: "2026-03-27", page: 1 },
    file: { name: "춘천온의_2026.pdf", sha256: "a".repeat(64), pages: 9 },
    tracks: [
      {
        track: "youth_rank2",
        name: "청년 2순위",
        ageMin: NONE,
        ageMax: NONE,
        maritalStatus: { oneOf: [] },
        marriageYearsMax: NONE,
        incomeLimit: NONE,
        incomeOf: "household",
        noHome: { of: "nobody" },
        totalAssetsMax: NONE,
        carValueMax: NONE,
        firm: ["age", "marriage", "income", "no_home", "past_home", "assets", "car"],
        complete: true,
        ...rules,
      },
    ],
    ...particulars,
  });
}

export const judge = (rules, profile, particulars?) => assess(noticeWith(rules, particulars), profile, TODAY);

/** A server with the housing pack alone, and the shelf that it reads its notices from. */
export async function openHousing({ env = {}, ...options } = {}) {
  let host;
  const spy = { name: "spy", tools: [], verify: async (context) => ((host = context), []) };
  const now = () => Date.parse(`${TODAY}T03:00:00Z`);
  const hardgate = await openHardgate({ packs: [housing, spy], now, env, ...options });
  return { hardgate, shelf: host.shelf };
}
