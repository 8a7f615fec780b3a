// The suites are gathered in one file so that they share one browser.
import { afterAll, describe, it } from "vitest";
import { closeBrowser, executablePath } from "./browser.ts";

const MISSING = "Chromium was not found. Put it on PATH, or set CHROMIUM_PATH.";

if (executablePath) {
  afterAll(closeBrowser);
  for (const suite of ["cards", "packs", "typing", "model", "connection", "embedding", "accessibility"]) {
    describe(suite, () => import(`./suites/${suite}.ts`));
  }
} else {
  it("drives the widget in Chromium", ({ skip }) => {
    if (process.env.CI) throw new Error(MISSING);
    process.stderr.write(`Skipping the widget's browser tests. ${MISSING}\n`);
    skip(MISSING);
  });
}
