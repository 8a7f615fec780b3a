import { expect, it } from "vitest";
import { JOB, openChat, PHONE } from "../browser.ts";
import { embed } from "../embed.ts";

it("estimates a renovation, with bars whose figures show their table row", async () => {
  const chat = await openChat();
  const card = (await chat.say(JOB)).locator(".card");
  expect(await card.locator(".bar").count()).toBe(3);
  await chat.button("전체 보기").click();
  await card.locator(".ranges li", { hasText: "도배" }).locator(".figure").click();
  expect(await chat.dialog.textContent()).toMatch(/계산식.*×.*도배 · 30평대/);
});

it("breaks a bill down to its payout, and edits one line of the receipt", async () => {
  const chat = await openChat({ browser: { viewport: PHONE } });
  const first = await chat.say("4세대 실손인데 동네 의원 통원했고 급여 2만 원, 비급여 20만 원 나왔어요");
  const amounts = (reply) => reply.locator(".breakdown .row-value").allTextContents();
  expect(await amounts(first)).toEqual(["20,000원", "−10,000원", "200,000원", "−60,000원", "150,000원"]);

  await chat.button("비급여 수정").click();
  await chat.dialog.getByRole("textbox").fill("150,000");
  const second = await chat.turn(() => chat.page.keyboard.press("Enter"));
  expect(await amounts(second)).toEqual(["20,000원", "−10,000원", "150,000원", "−45,000원", "115,000원"]);
  await second.locator(".inputs .figure", { hasText: "2만 원" }).click();
  expect(await chat.dialog.textContent()).toContain("말씀하신 내용");
});

it("checks a notice against the host site's profile, and shows a limit on the notice's own page", async () => {
  const profile = JSON.stringify({ age: 31, income: 4_100_000, marital_status: "unmarried" });
  const chat = await embed({ attributes: `data-open data-profile='${profile}'` });
  await chat.settled(1);
  const checklist = (await chat.say("마포공덕 행복주택 자격 봐 주세요")).locator(".checklist").first();
  const row = (name) => checklist.locator("li", { hasText: name });
  const marks = ["연령", "소득", "무주택"].map((name) => row(name).getByRole("img").getAttribute("aria-label"));
  expect(await Promise.all(marks)).toEqual(["충족", "미충족", "확인 필요"]);
  expect(await chat.page.evaluate(() => localStorage.length)).toBe(0);

  await row("소득").locator(".detail .figure").click();
  expect(await chat.dialog.textContent()).toContain("회원 정보");
  await chat.page.keyboard.press("Escape");
  await row("소득").locator(".row-value .figure").click();
  await chat.button("원문에서 보기").click();
  expect(await chat.dialog.locator(".mark").getAttribute("aria-label")).toContain("360만 원");
});

it("answers each of its own examples with a card in which every digit can be tapped", async () => {
  const chat = await openChat();
  for (const title of ["인테리어", "실손", "임대주택"]) {
    const reply = await chat.tryExample(title);
    expect(await reply.locator(".card").count()).toBe(1);
    const untraced = await reply.evaluate((exchange) => {
      const copy = exchange.cloneNode(true);
      for (const traced of copy.querySelectorAll(".figure, .said, summary")) traced.remove();
      return copy.textContent;
    });
    expect(untraced).not.toMatch(/\d/);
  }
});
