import { expect, it } from "vitest";
import { JOB, openChat } from "../browser.ts";
import { embed } from "../embed.ts";
import { libraryPack, MARKUP } from "../library-pack.ts";

it("draws every kind of section for a pack that it has never seen", async () => {
  const chat = await openChat({ packs: [libraryPack] });
  const card = (await chat.tryExample("연체료")).locator(".card");

  expect(await card.locator(".list li").isVisible()).toBe(false);
  await card.locator("summary").click();
  expect(await card.locator(".list li").innerText()).toBe("합계\n700원");
  expect(await card.locator(".breakdown .total").innerText()).toContain("하루 100원");
  expect(await card.locator("th, td").allTextContents()).toEqual(["", "하루", "전체", "요금", "100원", "700원"]);
  expect(await card.locator(".quotes blockquote").textContent()).toBe("하루 100원을 낸다");
  const marks = await card.locator(".checklist .status").evaluateAll((all) => all.map((mark) => mark.ariaLabel));
  expect(marks).toEqual(["충족", "미충족", "확인 필요"]);
  const bars = await card.locator(".bar i").evaluateAll((all) => all.map(({ style }) => parseInt(style.width)));
  expect(bars).toEqual([100, 14]);
  expect(await card.locator(".notes").textContent()).toBe("하루 100원 기준입니다.");
});

it("draws the cited page with its box, on a second origin, and shows a document's markup as text", async () => {
  const chat = await embed({ attributes: "data-open", packs: [libraryPack] });
  const reply = await chat.tryExample("연체료");
  await reply.locator(".quotes .figure").click();
  expect(await chat.dialog.locator("blockquote").textContent()).toContain(MARKUP);

  await chat.page.route("**/v1/library/rules", (route) => route.abort(), { times: 1 });
  await chat.button("원문에서 보기").click();
  await chat.button("다시 시도").click();
  const mark = chat.dialog.locator(".mark");
  const [box, paper] = [await mark.boundingBox(), await chat.dialog.locator("canvas").boundingBox()];
  const across = [-4, 4, box.width - 4, box.width + 4].map((x) => [x, box.height / 2]);
  const down = [-4, 4, box.height - 4, box.height + 4].map((y) => [box.width / 2, y]);
  const points = [...across, ...down].map(([x, y]) => [
    (box.x + x - paper.x) / paper.width,
    (box.y + y - paper.y) / paper.height,
  ]);
  const isBlue = await chat.dialog
    .locator("canvas")
    .evaluate(
      (canvas, points) =>
        points.map(
          ([x, y]) => canvas.getContext("2d").getImageData(x * canvas.width, y * canvas.height, 1, 1).data[0] === 0,
        ),
      points,
    );
  expect(isBlue).toEqual([false, true, true, false, false, true, true, false]);
  expect(box.y).toBeLessThan(chat.page.viewportSize().height);
  expect(await chat.page.locator("img").count()).toBe(0);

  await chat.button("이전 쪽").click();
  await mark.waitFor({ state: "detached" });
});

it("recalculates from an edited input, greys the old card, and keeps the customer's words for the rest", async () => {
  const chat = await openChat();
  await chat.say(JOB);
  await chat.button("평형 수정").click();
  const field = chat.dialog.getByRole("textbox");
  await field.fill("4,5");
  await field.press("Enter");
  expect(await chat.dialog.getByRole("alert").textContent()).toContain("숫자");
  await field.fill("45");
  await chat.turn(() => field.press("Enter"));
  expect(await chat.page.locator(".log:focus").count()).toBe(1);

  await chat.button("옵션 수정").click();
  await chat.dialog.getByLabel("중문").check();
  const reply = await chat.turn(() => chat.dialog.getByRole("button", { name: "다시 계산" }).click());
  expect((await chat.said()).slice(1)).toEqual(["평형: 45평", "옵션: 비데, 중문"]);
  expect(await reply.locator(".inputs").textContent()).toMatch(/45평.*비데.*중문/);
  expect([
    await chat.page.locator(".card.stale").count(),
    await chat.page.locator(".stale .icon-button").count(),
  ]).toEqual([2, 0]);

  await reply.locator(".inputs .figure", { hasText: "아파트" }).click();
  expect(await chat.dialog.textContent()).toContain("“아파트”");
});

it("says when an edited value is refused, and keeps the card editable", async () => {
  const chat = await openChat({ packs: [libraryPack] });
  await chat.tryExample("연체료");
  await chat.button("연체 일수 수정").click();
  await chat.dialog.getByRole("textbox").fill("9,999");
  const reply = await chat.turn(() => chat.page.keyboard.press("Enter"));
  expect(await reply.locator(".failure").textContent()).toContain("값을 다시 확인");
  expect(await chat.button("연체 일수 수정").isVisible()).toBe(true);
});
