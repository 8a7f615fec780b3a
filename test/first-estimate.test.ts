import { expect, test } from "vitest";
import { converse, openHardgate } from "./support/harness.ts";

test("the README's message gets a full estimate with no model", async () => {
  const output = await converse(await openHardgate()).say(
    "32평 아파트 방 3개 욕실 2개 전체 공사, 주방은 빼고 욕실 수납 추가해 주세요. 현장 조건은 잘 몰라요.",
  );
  expect(output).toMatchObject({ status: "answered", writer: "template", fallback: null });
  expect(output.text).toContain("예상 총액은 4,527만~7,552만 원입니다.");
  expect(output.text).toContain("주방 제외: −372만~768만 원");
  expect(output.text).toContain("욕실 수납 추가: +50만~100만 원");
});
