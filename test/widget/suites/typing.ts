import { expect, it } from "vitest";
import { openChat } from "../browser.ts";

const ENTER = { key: "Enter", code: "Enter", windowsVirtualKeyCode: 13 };
const COMPOSING = { windowsVirtualKeyCode: 229 };

/** Types through Chromium's own input method interface, and leaves the last syllable open. */
async function compose({ page, box }, syllables) {
  const input = await page.context().newCDPSession(page);
  await box.focus();
  for (const [index, steps] of syllables.entries()) {
    for (const text of steps) await input.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
    if (index < syllables.length - 1) await input.send("Input.insertText", { text: steps.at(-1) });
  }
  return {
    down: (key) => input.send("Input.dispatchKeyEvent", { type: "keyDown", ...ENTER, ...key }),
    up: () => input.send("Input.dispatchKeyEvent", { type: "keyUp", ...ENTER }),
    commit: () => input.send("Input.insertText", { text: syllables.at(-1).at(-1) }),
  };
}

// What one press of Enter looks like while a syllable is open.
const PRESSES = {
  "repeats the key after the syllable": ({ down, commit, up }) => [
    () => down(COMPOSING),
    commit,
    () => down({ text: "\r" }),
    up,
  ],
  "calls the key Process": ({ down, commit, up }) => [
    () => down({ ...COMPOSING, key: "Process" }),
    commit,
    () => down({ text: "\r" }),
    up,
  ],
  "sends the key only once": ({ down, commit, up }) => [() => down(COMPOSING), commit, up],
  "ends the syllable before the key": ({ down, commit, up }) => [commit, () => down(COMPOSING), up],
  "never ends the syllable": ({ down, up }) => [() => down({ text: "\r" }), up],
};

it.each(Object.keys(PRESSES))(
  "sends 견적 주세요 once and empties the box, where the input method %s",
  async (style) => {
    const chat = await openChat();
    const keys = await compose(
      chat,
      ["ㄱ겨견", "ㅈ저적", " ", "ㅈ주", "ㅅ세", "ㅇ요"].map((steps) => [...steps]),
    );
    expect(await chat.box.inputValue()).toBe("견적 주세요");
    await chat.turn(async () => {
      for (const step of PRESSES[style](keys)) await step();
    });
    expect([await chat.said(), await chat.box.inputValue()]).toEqual([["견적 주세요"], ""]);
  },
);

it("sends an open syllable with the button too", async () => {
  const chat = await openChat();
  await compose(chat, [["견"], ["저", "적"]]);
  await chat.turn(() => chat.button("보내기").click());
  expect([await chat.said(), await chat.box.inputValue()]).toEqual([["견적"], ""]);
});

it("does not send on the Enter that picks a Japanese candidate, on Shift+Enter, or when blank", async () => {
  const chat = await openChat();
  await chat.type("   ");
  const { down, commit, up } = await compose(chat, [["み", "見"]]);
  for (const step of [() => down(COMPOSING), commit, up]) await step();
  await chat.box.press("Shift+Enter");
  expect([await chat.said(), await chat.box.inputValue()]).toEqual([[], "見\n"]);
});

it("keeps a message that is too long, and says why", async () => {
  const chat = await openChat();
  await chat.type("가".repeat(2001));
  expect(await chat.page.getByRole("alert").textContent()).toContain("2,000자");
  expect([await chat.said(), (await chat.box.inputValue()).length]).toEqual([[], 2001]);
});

it("shows markup in a message or a name as text, before and after a reload", async () => {
  const markup = '<img src="x" onerror="document.title=`run`"></title><b>굵게</b>';
  const chat = await openChat({ env: { BUSINESS_NAME: markup } });
  await chat.say(markup);
  for (const step of [() => undefined, () => chat.page.reload()]) {
    await step();
    await chat.settled(2);
    expect(await chat.said()).toEqual([markup]);
    expect(await chat.page.locator("img").count()).toBe(0);
    expect(await chat.page.title()).toBe(`${markup} 상담`);
  }
});

it("follows a first message in English, and switches language on request", async () => {
  const chat = await openChat();
  await chat.say("How much would it cost to remodel my apartment?");
  await chat.button("한국어").click();
  const reply = await chat.say("34 pyeong");
  expect(await reply.locator(".reply").textContent()).toContain("34평");

  await chat.button("English").click();
  await chat.page.reload();
  await chat.button("Send").waitFor();
});
