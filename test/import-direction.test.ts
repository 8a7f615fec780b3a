import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";

test("the import check fails on an import that points the wrong way", () => {
  const root = mkdtempSync(join(tmpdir(), "hardgate-imports-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const folder of ["validation", "src/turn"]) mkdirSync(join(root, folder), { recursive: true });
  writeFileSync(join(root, "src/turn/stage.ts"), "export const stage: number = 1;");
  writeFileSync(join(root, "validation/gate.ts"), 'export { stage } from "../src/turn/stage.ts";');

  const args = ["--config", resolve(".dependency-cruiser.cjs"), "src", "validation"];
  const { status, stdout } = spawnSync(resolve("node_modules/.bin/depcruise"), args, { cwd: root, encoding: "utf8" });
  expect(stdout).toContain("validation-stands-alone");
  expect(status).toBe(1);
});
