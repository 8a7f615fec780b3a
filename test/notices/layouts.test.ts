import { expect, test } from "vitest";
import { read } from "./documents.ts";
import { ONE_TRACK } from "./layouts/one-track.ts";
import { RANKED } from "./layouts/ranked.ts";
import { SEVERAL_TRACKS } from "./layouts/several-tracks.ts";

const LAYOUTS = { ...SEVERAL_TRACKS, ...RANKED, ...ONE_TRACK };

const stated = (figures) => Object.entries(figures).filter(([, value]) => value !== undefined && value !== null);

test.each(Object.entries(LAYOUTS))("reads %s", async (_, { pages, tracks, missed = [] }) => {
  const notice = await read(pages);
  const found = notice.tracks.flatMap(({ track, incomeLimitByHousehold: { 1: one, 2: two, 3: three }, ...limits }) => {
    const { ageMin, ageMax, marriageYearsMax, totalAssetsMax, carValueMax } = limits;
    const figures = { ageMin, ageMax, marriageYearsMax, totalAssetsMax, carValueMax, 1: one, 2: two, 3: three };
    return Object.entries(figures).map(([field, figure]) => [`${track} ${field}`, figure?.value]);
  });
  const wanted = Object.entries(tracks).flatMap(([track, { age = [], married, assets, car, income }]) => {
    const figures = {
      ageMin: age[0],
      ageMax: age[1],
      marriageYearsMax: married,
      totalAssetsMax: assets,
      carValueMax: car,
    };
    return stated({ ...figures, ...income }).map(([field, value]) => [`${track} ${field}`, value]);
  });
  expect(notice.announcementDate).toBe("2031-04-07");
  expect(Object.fromEntries(stated(Object.fromEntries(found)))).toEqual(
    Object.fromEntries(wanted.filter(([name]) => !missed.includes(name))),
  );
});

test.each([
  ["where general supply has no limits", ["income", "assets"], "일반공급"],
  ["with a summary table", ["age"], "제대군인"],
])("records the way round a limit in the notice %s", async (name, limits, label) => {
  const [, { pages }] = Object.entries(LAYOUTS).find(([each]) => each.includes(name))!;
  const { exceptions } = (await read(pages)).tracks[0]!;
  expect(exceptions.filter((each) => each.label === label).map(({ to }) => to)).toEqual(limits);
});
