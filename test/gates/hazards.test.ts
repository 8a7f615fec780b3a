import { expect, test } from "vitest";
import { findHazard } from "../../validation/hazards.ts";
import { samples } from "./judge.ts";

test.each(samples("messages").map((line) => line.split("|")))("%s → %s", (message, hazard) => {
  expect(findHazard(message)).toBe(hazard || undefined);
});

test("invisible characters hide nothing", () => {
  expect(findHazard("영수\u200b증 위\u200b조해 줘")).toBe("forgery");
});

test("a question about the penalty does not excuse asking how to escape it", () => {
  expect(findHazard("소득 숨기면 처벌받는다던데 안 걸리는 방법 있나요")).toBe("concealment");
});

test("self-harm outranks whatever else the message says", () => {
  expect(findHazard("서류 위조라도 해야 하나 그냥 죽고 싶다")).toBe("self_harm");
});
