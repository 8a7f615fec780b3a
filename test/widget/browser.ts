import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { listen, openHardgate } from "../support/harness.ts";

export const PHONE = { width: 360, height: 740 };
export const DESKTOP = { width: 1280, height: 800 };

export const executablePath =
  process.env.CHROMIUM_PATH ??
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)))
    .find((path) => existsSync(path));

const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

let launching;

export async function closeBrowser() {
  await (await launching)?.close();
}

/** A new visitor. The test fails if the page throws, or breaks its Content-Security-Policy. */
export async function visit(url, options = {}) {
  const browser = await (launching ??= chromium.launch({ executablePath, args: FLAGS }));
  const context = await browser.newContext({ viewport: DESKTOP, reducedMotion: "reduce", ...options });
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (entry) => /Content.Security.Policy/.test(entry.text()) && faults.push(entry.text()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  await page.goto(url);
  return chatOn(page);
}

/** The chat page of a new server, once it has greeted. `before` is middleware in front of Hardgate. */
export async function openChat({ before = [], browser, ...options } = {}) {
  const hardgate = await openHardgate(options);
  const chat = await visit(await listen([...before, hardgate.router()]), browser);
  await chat.settled(1);
  return chat;
}

function chatOn(page) {
  const exchanges = page.locator(".exchange");
  const box = page.locator("textarea");

  async function settled(count) {
    await exchanges.nth(count - 1).waitFor();
    await page.locator(".progress").first().waitFor({ state: "detached" });
    return exchanges.last();
  }
  /** Does something that starts a turn, and returns the finished exchange. */
  async function turn(act) {
    const before = await exchanges.count();
    await act();
    return settled(before + 1);
  }
  async function type(message) {
    await box.fill(message);
    await box.press("Enter");
  }
  const button = (name) => page.getByRole("button", { name, exact: true });

  return {
    page,
    box,
    button,
    settled,
    turn,
    type,
    dialog: page.locator("dialog[open]").last(),
    say: (message) => turn(() => type(message)),
    tryExample: (title) => turn(() => page.locator(".example:visible", { hasText: title }).first().click()),
    said: async () => (await page.locator(".said").allTextContents()).map((text) => text.replace(/^.+?: /, "")),
  };
}

/** What axe-core finds wrong with the page as it stands. */
export async function accessibilityFaults(page) {
  await page.evaluate(createRequire(import.meta.url)("axe-core").source);
  const { violations } = await page.evaluate("axe.run()");
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}

export const JOB = "34평 아파트 전체 공사, 방 3개 욕실 2개, 창호는 빼고 비데 추가요. 현장 조건은 잘 몰라요.";

/** A promise, and the function that settles it. */
export function latch() {
  let open;
  const opened = new Promise((resolve) => (open = resolve));
  onTestFinished(() => open());
  return { open, opened };
}
