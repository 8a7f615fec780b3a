import { expect, it } from "vitest";
import { scriptedModel } from "../../../src/testing/index.ts";
import { JOB, latch, openChat } from "../browser.ts";

const WRONG = "대략 사천만 원쯤 듭니다.";
const SOUND = "현장을 직접 보면 범위가 더 좁혀집니다.";

/** Routing is left to the built-in router by quoting nothing that it would not read itself. */
const modelThatWrites = (...explain) => scriptedModel({ route: [{ intent: "renovation_estimate" }], explain });

it("shows the card, the stage and the repair while the model writes, and labels what it wrote", async () => {
  const model = modelThatWrites(`${SOUND} ${WRONG}`, SOUND);
  const { open, opened } = latch();
  let writes = 0;
  const write = async (...call) => (++writes === 2 && (await opened), model.write(...call));
  const chat = await openChat({ model: { ...model, write } });

  await chat.type(JOB);
  await chat.page.getByText("Auto-repair #1").waitFor();
  expect(await chat.page.locator(".progress").textContent()).toContain("다시 쓰고");
  const [progress, log] = [
    await chat.page.locator(".progress").boundingBox(),
    await chat.page.getByRole("log").boundingBox(),
  ];
  expect(progress.y + progress.height).toBeLessThan(log.y + log.height);
  expect(await chat.page.locator(".by-model").textContent()).toContain(SOUND);
  expect(await chat.page.locator(".card .lead .figure").isVisible()).toBe(true);

  open();
  const reply = await chat.settled(2);
  expect(await reply.locator(".by-model").allTextContents()).toEqual([`AI가 쓴 설명${SOUND}`]);
  expect(await reply.textContent()).not.toContain("사천만");
  expect(await chat.page.locator(".chip").first().textContent()).toContain("0~1크레딧");
  expect(await chat.page.locator(".privacy").textContent()).toMatch(/AI 모델 제공사.*남은 크레딧 199/);
});

it("keeps the card after a fallback, says why, and offers a free step", async () => {
  const chat = await openChat({ model: modelThatWrites(WRONG) });
  const reply = await chat.say(JOB);
  expect(await reply.locator(".repair").allTextContents()).toEqual(["Auto-repair #1", "Auto-repair #2"]);
  expect(await reply.locator(".footnote").textContent()).toContain("기본 안내");
  expect([await reply.locator(".card").count(), await reply.locator(".by-model").count()]).toEqual([1, 0]);
  expect(await chat.page.locator(".chip", { hasText: "상담원 연결" }).textContent()).toContain("무료");
});

it("does not pose as a model when there is none", async () => {
  const chat = await openChat();
  await chat.say(JOB);
  expect(await chat.page.locator(".privacy").textContent()).toContain("90일");
  expect(await chat.page.locator(".panel").textContent()).not.toContain("AI");
});
