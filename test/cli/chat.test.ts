import { expect, test } from "vitest";
import { hardgate } from "../support/command.ts";

test("with a message, it answers once with the card and the text", async () => {
  const { code, stdout } = await hardgate(["chat", "24평 빌라 방 2개 욕실 1개 도배만, 옵션 없음, 현장 조건은 몰라요"]);
  expect(code).toBe(0);
  expect(stdout).toMatch(
    /┌ 인테리어 견적 \(샘플 단가표\)[^]*도배 +180만~300만 원[^]*└\n\n예상 총액은 180만~300만 원입니다/,
  );
});

test("a conversation takes letters as choices, and goes on after bad input", async () => {
  const input = ["24평 인테리어", "b", "가".repeat(2001), "방 2개"].join("\n");
  const { stdout, stderr } = await hardgate(["chat"], { input });
  expect(stdout).toMatch(/\[b\] 빌라[^]*확인한 내용: 빌라[^]*확인한 내용: 방 2개/);
  expect(stderr).toMatch(/at most 2000 characters/);
});
