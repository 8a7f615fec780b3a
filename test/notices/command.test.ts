import { mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { Command } from "commander";
import PDFDocument from "pdfkit";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { register } from "../../src/cli/commands/notice.ts";
import { createProgress } from "../../src/cli/notice/progress.ts";
import { createHardgate } from "../../src/index.ts";
import { happy } from "./documents.ts";
import { makePdf } from "./make-pdf.ts";

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "hardgate-notices-"));
  vi.stubEnv("DATA_DIR", folder);
  for (const name of ["DATABASE_URL", "OPENAI_API_KEY", "OPENAI_BASE_URL"]) vi.stubEnv(name, undefined);
});
afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
  rmSync(folder, { recursive: true });
});

async function notice(...args: string[]) {
  const [out, err] = (["log", "error"] as const).map((name) =>
    vi
      .spyOn(console, name)
      .mockClear()
      .mockImplementation(() => {}),
  );
  const program = new Command();
  register(program);
  await program.parseAsync(["notice", ...args], { from: "user" });
  const failed = process.exitCode === 1;
  process.exitCode = undefined;
  return { out: out!.mock.calls.join("\n"), err: err!.mock.calls.join("\n"), failed };
}

function file(bytes: Uint8Array | string, name = "공고.pdf") {
  writeFileSync(join(folder, name), bytes);
  return join(folder, name);
}

const pdf = makePdf(happy);
const add = async (...more) => JSON.parse((await notice("add", file(pdf), "--json", ...more)).out);
const stored = async (id) => JSON.parse((await notice("show", id, "--json")).out);

describe("a notice's life", () => {
  it("is seen by customers only while it is approved", async () => {
    const { id } = await add();
    const hardgate = await createHardgate({ env: { DATA_DIR: folder } });
    const isSeen = async () => (await hardgate.turn({ message: "청주 행복주택 공고 찾아줘" })).text.includes("솔바람");
    try {
      expect(await isSeen()).toBe(false);
      await notice("approve", id);
      expect(await isSeen()).toBe(true);
      await notice("withdraw", id);
      expect(await isSeen()).toBe(false);
    } finally {
      await hardgate.close();
    }
    expect((await notice("list")).out).toContain(`${id}  withdrawn`);
  });

  it("shows each figure with its page and quote", async () => {
    expect((await notice("show", (await add()).id)).out).toMatch(/carValueMax +41,200,000 +p\.2 +".*4,120만원 이하/);
  });

  it("takes a correction, finds it on its page and needs approving again", async () => {
    const { id } = await add();
    await notice("approve", id);
    await notice("edit", id, "youth.carValueMax", "4,532만원", "--page", "3");
    const { status, tracks } = await stored(id);
    expect(status).toBe("draft");
    expect(tracks[1].carValueMax).toMatchObject({
      value: 45_320_000,
      page: 3,
      quote: expect.stringContaining("45,320,000원"),
    });
  });

  it.each([
    [["youth.carValueMax", "4,532만원"], /--page/],
    [["youth.carValueMax", "4,532만원", "--page", "9"], /from 1 to 4/],
    [["youth.carValueMax", "비쌈", "--page", "2"], /not a figure/],
    [["young.carValueMax", "none"], /tracks are: student, youth/],
    [["youth.carMax", "none"], /There is no youth.carMax/],
    [["application.closesOn", "2031-02-30"], /application.closesOn/],
    [["status", "approved"], /cannot be edited/],
    [["title"], /path and a value/],
  ])("refuses the edit %j and changes nothing", async (args, message) => {
    const added = await add();
    await expect(notice("edit", added.id, ...args)).rejects.toThrow(message);
    expect(await stored(added.id)).toEqual(added);
  });

  it("takes back its own JSON, as Windows saves it", async () => {
    const added = await add();
    await notice(
      "edit",
      added.id,
      "--from",
      file(Buffer.from(`\ufeff${JSON.stringify({ ...added, title: "새 이름" })}`, "utf16le"), "a.json"),
    );
    expect(await stored(added.id)).toEqual({ ...added, title: "새 이름" });
  });

  it("keeps its edits when the file is added again, unless told to replace them", async () => {
    const { id, title } = await add();
    await notice("edit", id, "title", "새 이름");
    expect(await add()).toMatchObject({ id, title: "새 이름" });
    expect(await add("--again")).toMatchObject({ id, title });
  });
});

describe("a file that cannot be read", () => {
  const drawn = (options, draw) => {
    const document = new PDFDocument(options);
    draw(document);
    document.end();
    return buffer(document);
  };
  const huge = () => {
    truncateSync(file(pdf), 31 * 2 ** 20);
    return join(folder, "공고.pdf");
  };

  it.each([
    ["a scan", async () => file(await drawn({}, (page) => page.rect(9, 9, 99, 99).fill())), /scan.*OCR/],
    [
      "encrypted",
      async () => file(await drawn({ userPassword: "secret" }, (page) => page.text("x"))),
      /encrypted.*password/,
    ],
    ["HWP", () => file(Buffer.from("d0cf11e0a1b11ae10000", "hex")), /HWP.*PDF로 저장/],
    ["HWPX", () => file("PK\x03\x04mimetypeapplication/hwp+zip", "공고.hwpx"), /HWP/],
    ["truncated", () => file(pdf.subarray(0, pdf.length - 900)), /truncated.*again/],
    ["damaged", () => file("%PDF-1.5\nnothing\n%%EOF"), /damaged/],
    ["over-large", huge, /limit of 30 MB/],
    ["over-long", () => file(makePdf(Array(1001).fill([]))), /1001 pages.*limit of 1000/],
    ["empty", () => file(""), /empty/],
    ["a web page", () => file("<html>로그인</html>"), /not a PDF/],
    [
      "about something else",
      () => file(makePdf([["김치찌개를 맛있게 끓이려면 묵은지를 먼저 볶습니다. ".repeat(4)]])),
      /housing notice/,
    ],
    ["missing", () => join(folder, "none.pdf"), /no such file/],
    ["a folder", () => folder, /not a file/],
  ])("%s: says what to do and stores nothing", async (_, make, message) => {
    expect(await notice("add", await make())).toEqual({ out: "", err: expect.stringMatching(message), failed: true });
    expect((await notice("list", "--json")).out).toBe("[]");
  });

  it("does not stop the files after it", async () => {
    expect(await notice("add", file("", "a.pdf"), file(pdf))).toMatchObject({
      out: expect.stringContaining("draft"),
      failed: true,
    });
  });
});

it("reports progress by tenths in a log, and none for a short file", () => {
  const linesFor = (total) => {
    const lines: string[] = [];
    const onPage = createProgress("a.pdf", { write: (text) => lines.push(text) });
    for (let page = 1; page <= total; page++) onPage(page, total);
    return lines;
  };
  expect(linesFor(640)).toHaveLength(10);
  expect(linesFor(640).at(-1)).toBe("Reading a.pdf: page 640 of 640\n");
  expect(linesFor(4)).toEqual([]);
});
