// A bundle of its own, which the widget loads, with pdf.js, the first time that a page is opened.
import type * as PdfJs from "pdfjs-dist";

export interface OpenDocument {
  pageCount: number;
  /** A new canvas each time, so a slow page can never paint over a later one. */
  draw: (page: number, pixelsWide: number) => Promise<HTMLCanvasElement>;
  close: () => void;
}

const { search: RETRY } = new URL(import.meta.url);
const PDF_JS = new URL("pdfjs/", import.meta.url).href;

export async function openDocument(url: string): Promise<OpenDocument> {
  const [pdfJs, response] = await Promise.all([
    import(`${PDF_JS}legacy/build/pdf.min.mjs${RETRY}`) as Promise<typeof PdfJs>,
    fetch(url),
  ]);
  if (!response.ok) throw new Error(`The document answered ${response.status}`);
  pdfJs.GlobalWorkerOptions.workerSrc = `${PDF_JS}legacy/build/pdf.worker.min.mjs`;
  const pdf = await pdfJs.getDocument({
    data: await response.arrayBuffer(),
    // Without the character maps, Korean in a font that is not embedded is left blank.
    cMapUrl: `${PDF_JS}cmaps/`,
    standardFontDataUrl: `${PDF_JS}standard_fonts/`,
    wasmUrl: `${PDF_JS}wasm/`,
    iccUrl: `${PDF_JS}iccs/`,
    isEvalSupported: false,
  }).promise;

  return {
    pageCount: pdf.numPages,
    async draw(number, pixelsWide) {
      const page = await pdf.getPage(number);
      const viewport = page.getViewport({ scale: pixelsWide / page.getViewport({ scale: 1 }).width });
      const canvas = Object.assign(document.createElement("canvas"), {
        width: viewport.width,
        height: viewport.height,
      });
      await page.render({ canvas, viewport }).promise;
      return canvas;
    },
    close: () => void pdf.destroy(),
  };
}
