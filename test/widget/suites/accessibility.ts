import { expect, it } from "vitest";
import { scriptedModel } from "../../../src/testing/index.ts";
import { accessibilityFaults, DESKTOP, JOB, openChat, PHONE } from "../browser.ts";
import { libraryPack } from "../library-pack.ts";

const SCREENS = [
  ["light", DESKTOP],
  ["dark", PHONE],
];

it.each(SCREENS)(
  "passes axe-core on a conversation in the %s theme, and never scrolls sideways",
  async (colorScheme, viewport) => {
    const route = [{ intent: "renovation_estimate" }];
    const model = scriptedModel({ route, explain: ["오백만 원입니다.", "현장을 보면 더 정확해집니다."] });
    const chat = await openChat({ model, browser: { colorScheme, viewport } });
    const faults = await accessibilityFaults(chat.page);
    await chat.say(JOB);
    await chat.turn(() => chat.page.locator(".chip").first().click());
    // axe-core judges contrast only for what is on the screen.
    await chat.page.setViewportSize({ ...viewport, height: 4000 });
    faults.push(...(await accessibilityFaults(chat.page)));
    await chat.button("옵션 수정").click();
    faults.push(...(await accessibilityFaults(chat.page)));
    expect(faults).toEqual([]);
    expect(await chat.page.getByRole("log").evaluate((log) => log.scrollWidth - log.clientWidth)).toBe(0);
  },
);

it.each(SCREENS)(
  "passes axe-core on every section, a source and a page in the %s theme",
  async (colorScheme, viewport) => {
    const chat = await openChat({
      packs: [libraryPack],
      browser: { colorScheme, viewport: { ...viewport, height: 1200 } },
    });
    const reply = await chat.tryExample("연체료");
    const faults = await accessibilityFaults(chat.page);
    await reply.locator(".quotes .figure").click();
    faults.push(...(await accessibilityFaults(chat.page)));
    await chat.button("원문에서 보기").click();
    await chat.dialog.locator(".mark").waitFor();
    faults.push(...(await accessibilityFaults(chat.page)));
    expect(faults).toEqual([]);
  },
);

it("announces a reply, opens a source from the keyboard, and gives the focus back", async () => {
  const chat = await openChat({ packs: [libraryPack] });
  await chat.say("책을 7일 연체했어요");
  expect(await chat.page.getByRole("status").textContent()).toContain("연체료는 700원입니다.");

  await chat.page.locator(".lead .figure").press("Space");
  expect(await chat.dialog.textContent()).toContain("일수 × 하루 요금");
  await chat.page.keyboard.press("Escape");
  await chat.dialog.waitFor({ state: "detached" });
  expect(await chat.page.locator(".lead .figure:focus").count()).toBe(1);
});

it("shows a long reply from its main figure, with a way down to the rest", async () => {
  const chat = await openChat({ browser: { viewport: PHONE } });
  const reply = await chat.say(JOB);
  const { y } = await reply.locator(".lead").boundingBox();
  expect(y > 0 && y < PHONE.height / 2).toBe(true);
  await chat.button("아래 내용 보기").click();
  expect((await reply.locator(".lead").boundingBox()).y).toBeLessThan(0);
});
