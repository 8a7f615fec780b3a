import { resolve } from "node:path";
import { expect, test } from "vitest";
import { run } from "../support/command.ts";
import { expectSoundTurn, listen, openHardgate } from "../support/harness.ts";

const serve = async () => listen((await openHardgate()).router());

test("curl prints a whole turn", async () => {
  const { stdout } = await run("sh", [resolve("examples/stream/curl.sh"), await serve()]);
  expectSoundTurn(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  );
  expect(stdout).toContain("180만~300만 원");
});

test("the typed client prints the text and its sources", async () => {
  const { stdout } = await run(process.execPath, [resolve("examples/stream/client.js"), await serve()]);
  expect(stdout).toMatch(/^예상 총액은 180만~300만 원입니다[^]*180만~300만 원 ← \{"kind":"engine"/);
});
