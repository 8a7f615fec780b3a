import { copyFileSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { hardgate, scratchFolder } from "../support/command.ts";

const JOB = "포장이사 5톤";
const EXAMPLES = ["피아노", "에어컨"].flatMap((thing) => [
  `${JOB} [${thing}-]는 당근에 올릴 거예요`,
  `${JOB} [${thing}+]도 따라와요`,
  `${JOB} [${thing}+]도 실어요 [전부 손으로 날라요=elevator-]`,
  `${JOB} [엘베+] 있어요 날씨 좋네요`,
]);

/** The moving example, with lessons of its own. */
function project(lines) {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(resolve("."), join(cwd, "node_modules/hardgate"));
  const pack = readFileSync("examples/moving/pack.js", "utf8");
  const lessons = 'lessons: new URL("./lessons.json", import.meta.url), unsupported:';
  writeFileSync(join(cwd, "pack.mjs"), pack.replace("unsupported:", lessons));
  writeFileSync(join(cwd, "examples.txt"), lines.join("\n"));
  return { cwd, env: { PACKS: "./pack.mjs" } };
}

test("a pack reads as its examples taught it", async () => {
  const options = project(Array(10).fill(EXAMPLES).flat());
  expect(await hardgate(["learn", "moving_quote", "examples.txt"], options)).toMatchObject({ code: 0 });
  const costOf = async (words) => (await hardgate(["chat", `${JOB} ${words}`], options)).stdout.match(/[\d,]{9}원/)[0];
  expect(await costOf("엘베 있어요 피아노는 당근에 올릴 거예요")).toBe("1,500,000원");
  expect(await costOf("엘베 있어요 피아노도 따라와요")).toBe("1,650,000원");
  expect(await costOf("피아노도 실어요 전부 손으로 날라요")).toBe("1,800,000원");
});

test("lessons that an earlier release wrote still read", async () => {
  const options = project([]);
  copyFileSync("test/cli/lessons-format-1.json", join(options.cwd, "lessons.json"));
  const { stdout } = await hardgate(["chat", `${JOB} 피아노도 실어요 전부 손으로 날라요`], options);
  expect(stdout).toContain("1,800,000원");
});

test("a trial scores held-back lines and writes nothing", async () => {
  const options = project(Array(10).fill(EXAMPLES).flat());
  const { stdout } = await hardgate(["learn", "moving_quote", "examples.txt", "--trial"], options);
  expect(stdout).toMatch(/subjects: (\d+) of \1 right/);
  expect(await hardgate(["check"], options)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/hardgate learn/),
  });
});

test.each([
  [["moving_quote"], ["[피아노+]요", "[계단뿐=stairs-]"], /examples\.txt:2: "stairs" is neither a flag nor a choice/],
  [["moving_quote"], ["[피아노]요"], /examples\.txt:1: .*no sign/],
  [["moving_quote"], ["", "# nothing yet"], /no examples in examples\.txt/],
  [["moving_quote"], ["이사요", "안녕하세요"], /marks nothing that the tool knows/],
  [["piano_quote"], EXAMPLES, /no.*tool named "piano_quote"|No pack .* "piano_quote"/],
])("%s with %j names the fault", async (args, lines, fault) => {
  const { code, stderr } = await hardgate(["learn", ...args, "examples.txt"], project(lines));
  expect([code, stderr]).toEqual([1, expect.stringMatching(fault)]);
});

test("examples may come from Windows, but not in its older encoding", async () => {
  const options = project([]);
  const learnFrom = (bytes) => {
    writeFileSync(join(options.cwd, "examples.txt"), bytes);
    return hardgate(["learn", "moving_quote", "examples.txt"], options);
  };
  expect(await learnFrom(`\uFEFF# [a comment]\r\n${EXAMPLES.join("\r\n")}`)).toMatchObject({ code: 0 });
  expect((await learnFrom(iconv.encode(EXAMPLES.join("\n"), "cp949"))).stderr).toMatch(/not UTF-8/);
});
