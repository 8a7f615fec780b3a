import { createHash } from "node:crypto";
import { getDocument } from "pdfjs-dist/legacy/build/pdf.mjs";
import { describe, expect, test } from "vitest";
import samples from "../../src/packs/housing/data/samples.json" with { type: "json" };
import { listen } from "../support/harness.ts";
import { FULL, GONGDEOK, openHousing } from "./support.ts";

const squeeze = (text) => text.replace(/\s/g, "");

function citationsIn(node) {
  if (typeof node !== "object" || node === null) return [];
  return [...(node.box ? [node] : []), ...Object.values(node).flatMap(citationsIn)];
}

async function textWithin(pdf, { page: number, box: [top, left, bottom, right] }) {
  const page = await pdf.getPage(number);
  const [, , width, height] = page.view;
  const inside = (await page.getTextContent()).items.filter(({ transform: [, , , , x, y] }) => {
    const [across, down] = [(x / width) * 1000, (1 - y / height) * 1000];
    return left <= across && across <= right && top <= down && down <= bottom;
  });
  return squeeze(inside.map(({ str }) => str).join(""));
}

test.each(samples)("$id is served as the PDF that its data cites, with each quote inside its box", async (sample) => {
  const { hardgate } = await openHousing();
  const response = await fetch(`${await listen(hardgate.router())}/v1/housing/notices/${sample.id}/pdf`);
  const data = new Uint8Array(await response.arrayBuffer());
  expect(createHash("sha256").update(data).digest("hex")).toBe(sample.file.sha256);

  const pdf = await getDocument({ data }).promise;
  const citations = citationsIn(sample);
  expect(citations.length).toBeGreaterThan(20);
  for (const cited of citations) expect(await textWithin(pdf, cited)).toBe(squeeze(cited.quote ?? cited.text));
  expect(await textWithin(pdf, { page: pdf.numPages, box: [0, 0, 1000, 1000] })).toContain("가상의공고");
});

describe("마포공덕's points", () => {
  const married = { marital_status: "married", marriage_years: 2 };
  test.each([
    [{ residence_years: 3 }, { youth: 35 }, null],
    [{ residence_region: "은평구", residence_years: 9 }, { youth: 20 }, null],
    [{ age: 70 }, { senior: 35 }, null],
    [{ marital_status: "pre-newlywed" }, { youth: 30, pre_newlywed: 15 }, { track: "youth", margin: 15 }],
    [
      { ...married, age: 41, children_count: 2 },
      { newlywed: 50, child_priority: 60 },
      { track: "child_priority", margin: 10 },
    ],
  ])("%j scores %j", async (change, scores, best) => {
    const { hardgate } = await openHousing();
    const result = await hardgate.compute("housing_eligibility", {
      noticeId: GONGDEOK,
      profile: { ...FULL, ...change },
    });
    const scored = result.tracks.filter(({ score }) => score !== null).map(({ track, score }) => [track, score]);
    expect([Object.fromEntries(scored), result.best]).toEqual([scores, best]);
  });
});

test("an operator can turn the samples off", async () => {
  const { hardgate } = await openHousing({ env: { HOUSING_SAMPLES: "off" } });
  expect(await hardgate.turn({ message: "행복주택 신청할 수 있나요?" })).toMatchObject({ status: "unavailable" });
  await expect(openHousing({ env: { HOUSING_SAMPLES: "no" } })).rejects.toThrow("HOUSING_SAMPLES");
});
