import { expect, test } from "vitest";
import { national, read } from "./documents.ts";
import { DECOYS } from "./layouts/decoys.ts";
import { ASSETS, CAR } from "./layouts/layout.ts";
import { ONE_TRACK } from "./layouts/one-track.ts";
import { RANKED } from "./layouts/ranked.ts";
import { SEVERAL_TRACKS } from "./layouts/several-tracks.ts";
import { title } from "./make-pdf.ts";

const LAYOUTS = { ...SEVERAL_TRACKS, ...RANKED, ...ONE_TRACK };

const stated = (figures) => Object.entries(figures).filter(([, value]) => value !== undefined && value !== null);

const figuresOf = ({ tracks }) =>
  tracks.flatMap(({ track, incomeLimitByHousehold: { 1: one, 2: two, 3: three }, ...limits }) => {
    const { ageMin, ageMax, marriageYearsMax, totalAssetsMax, carValueMax } = limits;
    const figures = { ageMin, ageMax, marriageYearsMax, totalAssetsMax, carValueMax, 1: one, 2: two, 3: three };
    return Object.entries(figures).map(([field, figure]) => [`${track} ${field}`, figure?.value]);
  });

test.each(Object.entries(LAYOUTS))("reads %s", async (_, { pages, tracks, missed = [] }) => {
  const notice = await read(pages);
  const found = figuresOf(notice);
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

test.each(Object.entries(DECOYS))("states no wrong figure for %s", async (_, { pages, truth }) => {
  const notice = await read(pages);
  const found = Object.fromEntries(figuresOf(notice));
  for (const [name, value] of Object.entries(truth)) {
    expect(notice.tracks.map(({ track }) => track)).toContain(name.split(" ")[0]);
    expect([name, found[name] ?? value]).toEqual([name, value]);
  }
});

test.each([
  "총자산가액(금융자산 등의 합에서 부채를 공제한 금액) 35,200만원 이하, 자동차 4,120만원 이하",
  "세대의 총자산이 35,200만원을 넘거나 자동차가 4,120만원을 넘으면 부적격입니다.",
  "최초 입주 및 재계약 시 총자산 35,200만원 이하, 자동차 4,120만원 이하",
  "총자산 35,200만원 이하, 자동차 4,120만원 이하이며 갱신계약 때에도 같습니다.",
])("finds the limits in %s", async (sentence) => {
  const { tracks } = await read(national(sentence, "※ 전세자금 대출은 순자산 33,700만원 이하만 가능"));
  expect(tracks).toMatchObject([{ totalAssetsMax: { value: ASSETS }, carValueMax: { value: CAR } }]);
});

test.each([
  ["2031-04-07", ["2031. 4. 7.", "※ 지난 모집(공고일 2030. 10. 2.)의 예비입주자는 신청할 수 없습니다."]],
  [
    "2031-04-07",
    ["공고일 : 2031. 4. 7.", "1차 공고일 2030. 10. 2. 뒤에 남은 집으로, 1차 공고일 2030. 10. 2. 당첨자는 제외"],
  ],
  [null, ["1차 공고일 2030. 10. 2.", "2차 공고일 2031. 4. 7."]],
])("dates a notice %s beside an older one", async (date, lines) => {
  const [, ...rest] = national();
  expect((await read([[title("솔바람 국민임대주택 입주자 모집"), ...lines], ...rest])).announcementDate).toBe(date);
});
