import { dirname, join } from "node:path";
import { createRequire } from "node:module";
import type { PDFPageProxy } from "pdfjs-dist";
import { UnreadableNotice } from "../unreadable.ts";
import { checkFile } from "./check-file.ts";
import { apply, type Matrix, multiply } from "./matrix.ts";
import type { Page, Run } from "./page.ts";
import { findRules } from "./rules.ts";

const MAX_PAGES = 1000;

/** Gives each page's text and lines with their positions, one page at a time. */
export async function* readPages(bytes: Uint8Array): AsyncGenerator<{ page: Page; total: number }> {
  checkFile(bytes);
  const { getDocument, OPS } = await import("pdfjs-dist/legacy/build/pdf.mjs");
  const home = dirname(createRequire(import.meta.url).resolve("pdfjs-dist/package.json"));
  const task = getDocument({
    // A copy, since pdf.js takes the buffer away from its caller.
    data: new Uint8Array(bytes),
    // Without the character maps, a Korean font that is not embedded gives empty text and no error.
    cMapUrl: `${join(home, "cmaps")}/`,
    cMapPacked: true,
    standardFontDataUrl: `${join(home, "standard_fonts")}/`,
    isEvalSupported: false,
    // No picture is looked at, so none is decoded.
    maxImageSize: 1,
    verbosity: 0,
  });
  try {
    const { numPages: total } = await task.promise;
    if (total > MAX_PAGES) {
      const advice = "Save the notice without its appendices.";
      throw new UnreadableNotice("too_long", `The PDF has ${total} pages, over the limit of ${MAX_PAGES}. ${advice}`);
    }
    for (let number = 1; number <= total; number++) {
      const source = await (await task.promise).getPage(number);
      const { width, height, transform } = source.getViewport({ scale: 1 });
      const runs = await runsOf(source, transform as Matrix);
      const rules = runs.length > 0 ? findRules(await source.getOperatorList(), OPS, transform as Matrix) : [];
      source.cleanup();
      yield { page: { number, width, height, runs, rules }, total };
    }
  } catch (error) {
    throw explain(error);
  } finally {
    await task.destroy();
  }
}

async function runsOf(page: PDFPageProxy, view: Matrix): Promise<Run[]> {
  const { items } = await page.getTextContent();
  return items.flatMap((item) => {
    if (!("str" in item) || !item.str.trim()) return [];
    const matrix = multiply(view, item.transform as Matrix);
    // Slanted text is a watermark, and upright text a margin tab.
    if (matrix[0] <= 0 || Math.abs(matrix[1]) > matrix[0] / 10) return [];
    const [left, baseline] = apply(matrix, 0, 0);
    const size = Math.abs(matrix[3]);
    return {
      text: item.str,
      left,
      right: left + item.width,
      top: baseline - size * 0.85,
      bottom: baseline + size * 0.15,
    };
  });
}

function explain(cause: unknown): UnreadableNotice {
  if (cause instanceof UnreadableNotice) return cause;
  if ((cause as Error).name === "PasswordException") {
    const advice = "Open it with its password, save a copy without one and add that.";
    return new UnreadableNotice("encrypted", `The PDF is encrypted. ${advice}`, { cause });
  }
  return new UnreadableNotice("damaged", "The PDF is damaged and cannot be opened. Download it again.", { cause });
}
