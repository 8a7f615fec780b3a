import { expect, it } from "vitest";
import { loseFinal } from "../../client/lose-final.ts";
import { JOB, latch, openChat } from "../browser.ts";

/** What the server holds for the conversation that this page remembers. */
async function stored({ page }) {
  const id = await page.evaluate(() => JSON.parse(localStorage[`hardgate:${location.origin}:conversationId`]));
  const url = new URL(`v1/conversations/${id}`, page.url());
  const messages = async () => (await (await fetch(url)).json()).turns?.map(({ message }) => message);
  return { url, messages };
}

/** Holds back turns, from when `hold` is called until the latch opens. */
function slowServer() {
  const { open, opened } = latch();
  let isHolding = false;
  const before = async ({ method }, _response, next) => next(isHolding && method === "POST" ? await opened : undefined);
  return { before: [before], hold: () => (isHolding = true), open };
}

it("restores messages, tapped buttons, stale cards and quick replies after a reload", async () => {
  const chat = await openChat();
  await chat.say(JOB);
  await chat.turn(() => chat.page.locator(".chip").first().click());
  const before = await chat.page.getByRole("log").innerText();

  await chat.page.reload();
  await chat.settled(3);
  expect(await chat.page.getByRole("log").innerText()).toBe(before);
  expect(await chat.page.locator(".card.stale").count()).toBe(1);
});

it("erases the conversation on the server, and says so if it could not", async () => {
  const chat = await openChat();
  await chat.say(JOB);
  const { url } = await stored(chat);
  await chat.button("대화 지우기").click();

  await chat.page.context().setOffline(true);
  await chat.button("모두 지우기").click();
  expect(await chat.dialog.getByRole("alert").textContent()).toContain("지우지 못했습니다");
  expect(await chat.said()).toEqual([JOB]);

  await chat.page.context().setOffline(false);
  await chat.button("모두 지우기").click();
  await chat.page.getByText("대화를 모두 지웠습니다").waitFor();
  expect([await chat.said(), (await fetch(url)).status]).toEqual([[], 404]);
});

it("offers a retry after a lost connection, leaves the box open, and runs the turn only once", async () => {
  let isDown = false;
  const chat = await openChat({ before: [loseFinal(() => isDown)] });
  isDown = true;
  const reply = await chat.say(JOB);
  expect(await reply.locator(".failure").textContent()).toContain("연결이 끊겨");
  await chat.box.fill("아직 쓸 수 있어요");

  isDown = false;
  await chat.button("다시 시도").click();
  await chat.page.locator(".chip").first().waitFor();
  expect([await chat.page.locator(".card").count(), await chat.page.locator(".failure").count()]).toEqual([1, 0]);
  expect(await (await stored(chat)).messages()).toEqual([null, JOB]);
  expect(await chat.box.inputValue()).toBe("아직 쓸 수 있어요");
});

it("picks up a turn that a reload cut off, without showing or running it twice", async () => {
  let isDown = false;
  const chat = await openChat({ before: [loseFinal(() => isDown, { staysOpen: true })] });
  isDown = true;
  await chat.type(JOB);
  await chat.page.locator(".card").waitFor();
  await chat.page.goto("about:blank");
  isDown = false;
  await chat.page.goBack();
  await chat.page.locator(".chip").first().waitFor();
  expect([await chat.said(), await (await stored(chat)).messages()]).toEqual([[JOB], [null, JOB]]);
});

it("answers in order, so a slow answer never lands on a newer one", async () => {
  const { before, hold, open } = slowServer();
  const chat = await openChat({ before });
  hold();
  await chat.type(JOB);
  await chat.type("아니 45평이에요");
  expect(await chat.said()).toHaveLength(2);
  open();
  await chat.settled(3);
  expect(await chat.page.locator(".card.stale .inputs").textContent()).toContain("34평");
  expect(await chat.page.locator(".card:not(.stale) .inputs").textContent()).toContain("45평");
});

it("drops an answer that arrives after the conversation was erased", async () => {
  const { before, hold, open } = slowServer();
  const chat = await openChat({ before });
  hold();
  await chat.type(JOB);
  await chat.button("대화 지우기").click();
  await chat.button("모두 지우기").click();
  await chat.page.getByText("대화를 모두 지웠습니다").waitFor();
  open();
  await chat.settled(1);
  expect([await chat.said(), await chat.page.locator(".card").count()]).toEqual([[], 0]);
});

it("offers the current choices for a button that another tab has made stale", async () => {
  const chat = await openChat();
  await chat.say(JOB);
  const { url } = await stored(chat);
  const elsewhere = await fetch(new URL("../turns", url), {
    method: "POST",
    headers: { "content-type": "application/json", accept: "application/json" },
    body: JSON.stringify({ conversationId: url.pathname.split("/").at(-1), action: "reset" }),
  });
  const { actions } = await elsewhere.json();

  const reply = await chat.turn(() => chat.page.locator(".chip").first().click());
  expect(await reply.locator(".failure").textContent()).toContain("지난 답변의 버튼");
  expect(await chat.page.locator(".chip").allTextContents()).toEqual(actions.map(({ label }) => label));
});

it("carries a message over into a new conversation when the old one has expired", async () => {
  const chat = await openChat();
  await fetch((await stored(chat)).url, { method: "DELETE" });
  await chat.type(JOB);
  await chat.page.locator(".chip", { hasText: "빼고" }).first().waitFor();
  expect(await (await stored(chat)).messages()).toEqual([JOB]);
});

it("keeps the conversation when its history cannot be loaded", async () => {
  const chat = await openChat();
  await chat.say(JOB);
  await chat.page.route("**/v1/conversations/*", (route) => route.abort(), { times: 1 });
  await chat.page.reload();
  await chat.button("다시 시도").click();
  await chat.settled(2);
  expect(await chat.said()).toEqual([JOB]);
});
