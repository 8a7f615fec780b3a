import { UnreadableNotice } from "../unreadable.ts";

const MAX_MEGABYTES = 30;
const HANGUL_ADVICE = "Download the agency's PDF, or open this file in Hangul and choose 파일 > PDF로 저장하기.";

/** Separate from `checkFile`, so that a caller can refuse a file before loading it. */
export function checkSize(bytes: number): void {
  if (bytes === 0) throw new UnreadableNotice("empty", "The file is empty. Download it again.");
  if (bytes <= MAX_MEGABYTES * 2 ** 20) return;
  throw new UnreadableNotice(
    "too_large",
    `The file is over the limit of ${MAX_MEGABYTES} MB. Save it with smaller images, or without its floor plans.`,
  );
}

/** Judges by content, since a download's name often has the wrong ending. */
export function checkFile(bytes: Uint8Array): void {
  checkSize(bytes.length);
  const decoder = new TextDecoder("latin1");
  const head = decoder.decode(bytes.subarray(0, 1024));
  if (isHangul(bytes, head)) throw new UnreadableNotice("hwp", `This is an HWP file, not a PDF. ${HANGUL_ADVICE}`);
  if (!head.includes("%PDF-") || head.startsWith("PK")) {
    throw new UnreadableNotice("not_pdf", "This is not a PDF. Download the notice (공고문) as a PDF and add that.");
  }
  // pdf.js mends a file that has lost its end, and would silently give only the pages that are left.
  if (!decoder.decode(bytes.subarray(-4096)).includes("%%EOF")) {
    throw new UnreadableNotice("damaged", "The PDF is truncated: its end is missing. Download it again.");
  }
}

function isHangul(bytes: Uint8Array, head: string): boolean {
  if (head.startsWith("HWP Document File") || head.includes("application/hwp+zip")) return true;
  const isCompoundFile = [0xd0, 0xcf, 0x11, 0xe0].every((byte, index) => bytes[index] === byte);
  // Old Word and Excel files share that container, and name their stream in UTF-16.
  const names = isCompoundFile ? new TextDecoder("utf-16le").decode(bytes) : "";
  return isCompoundFile && !/WordDocument|Workbook/.test(names);
}
