// Typesets a notice and notes where each line lands, so that its data cites true boxes.
import { createHash } from "node:crypto";
import { buffer } from "node:stream/consumers";
import PDFDocument from "pdfkit";
import type { Citation, Figure, Notice, Passage } from "../../src/packs/housing/notice.ts";

export interface Writer {
  page: () => void;
  heading: (text: string) => void;
  line: (text: string) => Citation;
  /** A heading and its lines, kept together as one passage. */
  section: (heading: string, ...lines: string[]) => Citation[];
  finish: (name: string) => Promise<{ pdf: Buffer; file: Notice["file"]; passages: Passage[] }>;
}

export const NO_LIMIT = { state: "none" } as const;

export function stated(value: number, citation: Citation): Figure {
  return { state: "stated", value, ...citation };
}

const FONT = process.env.SAMPLE_FONT ?? "/usr/share/fonts/truetype/nanum/NanumGothic.ttf";
const BANNER = "[샘플] 시연을 위해 지어낸 가상의 공고입니다. 실제로 신청할 수 없습니다.";
const MARGIN = 56;
const PADDING = 2;

export function createWriter(title: string): Writer {
  // A fixed date keeps the bytes, and so the hash, the same from run to run.
  const info = { Title: title, CreationDate: new Date("2026-01-05T00:00:00Z") };
  const doc = new PDFDocument({ size: "A4", margin: MARGIN, autoFirstPage: false, font: FONT, info });
  const passages: Passage[] = [];
  let pages = 0;
  let current: Passage | undefined;
  let heading = "";

  const page = (): void => {
    doc.addPage().fontSize(9).fillColor("#b3261e").text(`${BANNER}  - ${++pages} -`, { align: "center" });
    doc.fillColor("black").moveDown();
    if (pages === 1) doc.moveDown(2).fontSize(22).text(title, { align: "center" }).moveDown();
  };

  const line = (text: string): Citation => {
    const { width, height } = doc.page;
    const top = doc.y;
    const right = Math.min(MARGIN + doc.fontSize(10.5).widthOfString(text), width - MARGIN);
    doc.text(text, MARGIN, top, { lineGap: 2 });
    const scale = (points: number, whole: number): number => Math.round((points / whole) * 1000);
    const box: Citation["box"] = [
      scale(top - PADDING, height),
      scale(MARGIN - PADDING, width),
      scale(doc.y + PADDING, height),
      scale(right + PADDING, width),
    ];
    doc.moveDown(0.45);
    if (current?.box) {
      current.text += `\n${text}`;
      current.box = [current.box[0], box[1], box[2], Math.max(current.box[3], box[3])];
    } else passages.push((current = { heading, text, page: pages, box }));
    return { page: pages, quote: text, box };
  };

  const writeHeading = (text: string): void => {
    [heading, current] = [text, undefined];
    doc.moveDown(0.7).fontSize(13).fillColor("#1a4480").text(text, MARGIN).fillColor("black").moveDown(0.4);
  };

  return {
    page,
    line,
    heading: writeHeading,
    section(text, ...lines) {
      writeHeading(text);
      return lines.map(line);
    },
    async finish(name) {
      doc.end();
      const pdf = await buffer(doc);
      return { pdf, passages, file: { name, pages, sha256: createHash("sha256").update(pdf).digest("hex") } };
    },
  };
}
