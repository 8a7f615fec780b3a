import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { hardgate, run, scratchFolder } from "../support/command.ts";

function project(type) {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(resolve("."), join(cwd, "node_modules/hardgate"));
  writeFileSync(join(cwd, "package.json"), JSON.stringify({ type }));
  return { cwd, env: { PACKS: "./my-pack.js,renovation" } };
}

test.each(["module", "commonjs"])(
  "in a %s project, the pack passes its test and the check, and is served",
  async (type) => {
    const options = project(type);
    await hardgate(["init"], options);
    expect(await run(process.execPath, ["--test", "my-pack.test.js"], options)).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/pass 2/),
    });
    expect(await hardgate(["check"], options)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("✓ parcel_fee"),
    });
    expect((await hardgate(["chat", "택배 3kg"], options)).stdout).toContain("택배 요금은 4,500원입니다.");
  },
);

test("never overwrites a file, and the check fails on a mistake in it", async () => {
  const options = project("module");
  await hardgate(["init"], options);
  const file = join(options.cwd, "my-pack.js");
  writeFileSync(file, readFileSync(file, "utf8").replace("{{fee}}입니다", "{{price}}입니다"));
  expect(await hardgate(["init"], options)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("already exists"),
  });
  expect(await hardgate(["check"], options)).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("{{price}} has no fact"),
  });
});

test.each([
  ["./absent.js", /could not be loaded/],
  ["renovations", /neither a path nor one of/],
])("PACKS=%s names the cause", async (PACKS, message) => {
  expect(await hardgate(["check"], { env: { PACKS } })).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(message),
  });
});
