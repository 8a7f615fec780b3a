import { describe, expect, it, vi } from "vitest";
import { createPointer } from "../../src/cli/notice/point-with-model.ts";
import { national, read, SIZE_ADD_ONS } from "./documents.ts";

// Worded so that the rules find neither limit.
const pages = national(
  "• 가진 재산을 모두 더해 35,200만원을 넘지 않아야 합니다.",
  "• 승용차는 값이 4,120만원을 넘지 않아야 합니다.",
  "• 자녀를 출산했다면 재산은 38,700만원까지 됩니다.",
  "• 임대보증금은 9,900만원까지 빌려 드립니다.",
);
const pointedAt = async (field, quote) =>
  (await read(pages, {}, { point: async () => [{ field, quote }] })).tracks[0]![field];

describe("a model's pointing", () => {
  it("fills a missed figure, parsed by code and marked for review", async () => {
    expect((await read(pages)).tracks[0]!.totalAssetsMax.state).toBe("uncertain");
    expect(await pointedAt("totalAssetsMax", "모두 더해 35,200만원을")).toMatchObject({
      state: "stated",
      value: 352_000_000,
      page: 2,
      note: expect.stringContaining("model"),
    });
    expect((await pointedAt("carValueMax", "4,120만원")).value).toBe(41_200_000);
  });

  it.each([
    ["is not in the notice", "totalAssetsMax", "재산을 모두 더해 36,000만원"],
    ["is part of a longer amount", "totalAssetsMax", "5,200만원"],
    ["is another thing's amount", "totalAssetsMax", "9,900만원"],
    ["is a birth add-on", "totalAssetsMax", "38,700만원"],
    ["is the other limit", "carValueMax", "35,200만원"],
    ["is empty", "carValueMax", ""],
  ])("refuses a quote that %s", async (_, field, quote) => {
    expect(await pointedAt(field, quote)).toMatchObject({ state: "uncertain", value: null });
  });

  describe("at an income", () => {
    const WORDS = "• 소득은 혼자 사는 분은 매달 360만원, 두 식구는 매달 488만원, 세 식구는 매달 588만원까지 됩니다.";
    const incomeAt = async (size, quote, ...lines) => {
      const point = async () => [{ field: `income${size}`, quote }];
      return (await read(national(...lines), {}, { point })).tracks[0]!.incomeLimitByHousehold[size]?.value ?? null;
    };

    it("takes the amount for that household size, and no other's", async () => {
      expect(await incomeAt(2, "488만원", WORDS)).toBe(4_880_000);
      expect(await incomeAt(1, "360만원", WORDS)).toBe(3_600_000);
      expect(await incomeAt(2, "588만원", WORDS)).toBeNull();
    });

    it("refuses an amount that is not shown to hold the small household's add-on", async () => {
      expect(await incomeAt(2, "488만원", WORDS, SIZE_ADD_ONS)).toBeNull();
    });

    it("refuses a column that the rules turned down", async () => {
      const table = {
        widths: [90, 110, 110],
        rows: [
          ["소득", "1인", "3인"],
          ["70%", "2,800,000원", "5,880,000원"],
        ],
      };
      expect(await incomeAt(1, "2,800,000원", table, SIZE_ADD_ONS)).toBeNull();
    });
  });

  it("cannot settle a contradiction", async () => {
    const point = async () => [{ field: "carValueMax", quote: "4,120만원" }];
    const { tracks } = await read(national("• 자동차 4,120만원 이하", "• 자동차 3,990만원 이하"), {}, { point });
    expect(tracks[0]!.carValueMax.state).toBe("uncertain");
  });

  const pointerOf = (route) =>
    createPointer({ model: { route }, settings: { turnDeadlineMs: 5000 }, permitModelCall: async () => true } as never);

  it("comes from the model's function call", async () => {
    const point = pointerOf(async () => ({
      call: { name: "point", arguments: { mentions: [{ field: "carValueMax", quote: "4,120만원" }] } },
    }));
    expect((await read(pages, {}, { point })).tracks[0]!.carValueMax.value).toBe(41_200_000);
  });

  it("is done without when the model fails", async () => {
    const warn = vi.spyOn(console, "error").mockImplementation(() => {});
    const point = pointerOf(() => Promise.reject(new Error("no connection")));
    expect((await read(pages, {}, { point })).tracks[0]!.carValueMax.state).toBe("uncertain");
    expect(warn).toHaveBeenCalledWith(expect.stringContaining("no connection"));
    warn.mockRestore();
  });
});
