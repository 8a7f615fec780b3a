import express from "express";
import { expect, it } from "vitest";
import { listen, openHardgate } from "../../support/harness.ts";
import { JOB, PHONE, visit } from "../browser.ts";
import { embed } from "../embed.ts";

it("runs on a second origin from one script tag, untouched by that page's styles", async () => {
  const chat = await embed();
  await chat.button("상담하기").waitFor();
  expect(chat.requests).toEqual(["/widget.js"]);

  await chat.button("상담하기").click();
  await chat.settled(1);
  const reply = await chat.say(JOB);
  const style = await reply.locator(".reply").evaluate((element) => {
    const { color, fontSize, textTransform } = getComputedStyle(element);
    return [color, fontSize, textTransform];
  });
  expect(style).toEqual(["rgb(23, 30, 43)", "15px", "none"]);
  expect(chat.requests.filter((path) => /pdf|draw-page/.test(path))).toEqual([]);

  await chat.page.reload();
  await chat.settled(2);
  expect(await chat.said()).toEqual([JOB]);
});

it("opens and closes from the keyboard, and keeps a draft and its keys to itself", async () => {
  const chat = await embed();
  await chat.page.evaluate(() => addEventListener("keydown", ({ key }) => (document.title += key)));
  await chat.button("상담하기").press("Enter");
  await chat.page.locator("textarea:focus").waitFor();
  await chat.page.keyboard.type("draft");
  await chat.page.keyboard.press("Escape");
  await chat.page.locator(".launcher:focus").press("Enter");
  expect([await chat.box.inputValue(), await chat.page.title()]).toEqual(["draft", ""]);
});

it("fills a phone's screen", async () => {
  const chat = await embed({ attributes: "data-open", browser: { viewport: PHONE } });
  expect(await chat.page.locator(".panel").boundingBox()).toEqual({ x: 0, y: 0, ...PHONE });
});

it("takes its place, language and theme from the tag", async () => {
  const chat = await embed({ attributes: 'data-target="#help" data-language="en" data-theme="dark"' });
  const greeting = await chat.settled(1);
  expect(await greeting.textContent()).toContain("Hello");
  const scheme = await chat.page.locator("#help .panel").evaluate((panel) => getComputedStyle(panel).colorScheme);
  expect(scheme).toBe("dark");
});

it("works where the browser refuses storage", async () => {
  const chat = await embed({ attributes: "data-open" });
  await chat.page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, {
        get: () => {
          throw new DOMException("Denied", "SecurityError");
        },
      });
  });
  await chat.page.reload();
  await chat.settled(1);
  expect(await (await chat.say(JOB)).locator(".card").count()).toBe(1);
});

it("serves its own page under a path, with or without the last slash", async () => {
  const hardgate = await openHardgate();
  const chat = await visit(`${await listen(express().use("/help/bot", hardgate.router()))}/help/bot?from=mail`);
  await chat.settled(1);
  expect(chat.page.url()).toMatch(/\/help\/bot\/\?from=mail$/);
});
