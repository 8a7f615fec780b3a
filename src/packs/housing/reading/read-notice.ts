import { createHash } from "node:crypto";
import { type Notice, noticeSchema } from "../notice.ts";
import { gatherFindings } from "./criteria/findings.ts";
import { readTrack } from "./criteria/read-track.ts";
import { criteriaOf, findScopes } from "./criteria/scopes.ts";
import type { Block } from "./layout/block.ts";
import { layOut } from "./layout/lay-out.ts";
import { findChapters } from "./layout/outline.ts";
import { readAnnouncementDate, readApplication, readJudgedOn } from "./particulars/dates.ts";
import { readAliases, readIssuer, readRegions, readSubject, readTitle } from "./particulars/identity.ts";
import { cutPassages } from "./passages.ts";
import { readPages } from "./pdf/read-pages.ts";
import { fillByPointing, type Point } from "./pointing.ts";
import { UnreadableNotice } from "./unreadable.ts";

interface ReadOptions {
  /** The file's name, which citations show. */
  name: string;
  onPage?: (done: number, total: number) => void;
  /** Asked about the figures that the rules did not find. */
  point?: Point;
}

/** Reads an agency's PDF into a draft. It stores nothing, and rejects with an `UnreadableNotice`. */
export async function readNotice(bytes: Uint8Array, { name, onPage, point }: ReadOptions): Promise<Notice> {
  const blocks: Block[] = [];
  let pages = 0;
  for await (const { page, total } of readPages(bytes)) {
    layOut(page, blocks);
    pages = total;
    onPage?.(page.number, total);
  }
  checkText(blocks, pages);

  const title = readTitle(blocks) ?? name.replace(/\.pdf$/i, "");
  const subject = readSubject(blocks, title);
  const chapters = findChapters(blocks);
  const criteria = criteriaOf(chapters);
  const front = blocks.slice(0, criteria[0]?.index);
  const findings = gatherFindings(blocks, criteria, front);
  const announcementDate = readAnnouncementDate(blocks);
  const sha256 = createHash("sha256").update(bytes).digest("hex");
  const tracks = [];
  for (const scope of findScopes(criteria, chapters, subject)) {
    const track = readTrack(scope, findings);
    tracks.push(point ? await fillByPointing(track, scope, findings, point) : track);
  }
  return noticeSchema.parse({
    id: `${announcementDate ?? "undated"}-${sha256.slice(0, 6)}`,
    title,
    ...readIssuer(blocks, subject),
    aliases: readAliases(front),
    regions: readRegions(chapters),
    announcementDate,
    judgedOn: readJudgedOn([...front, ...criteria]),
    application: readApplication(blocks, title, announcementDate),
    file: { name, sha256, pages },
    tracks,
    passages: cutPassages(chapters),
  });
}

function checkText(blocks: Block[], pages: number): void {
  const text = blocks.map(({ dense }) => dense).join("");
  // A scanner may stamp a line of real text on each page of pictures.
  if (text.replace(/[^\p{L}]/gu, "").length < Math.min(pages, 10) * 30) {
    const advice = "Download the agency's own PDF, or run it through Korean OCR and check every figure.";
    throw new UnreadableNotice("no_text", `The PDF has no text, so it is probably a scan. ${advice}`);
  }
  if (!/모집|공고/.test(text) || !/주택|임대|입주/.test(text)) {
    const advice =
      "Add the 입주자 모집공고 itself; if this is it, its text cannot be copied, so save it as a PDF again.";
    throw new UnreadableNotice("not_a_notice", `The PDF does not read as a Korean housing notice. ${advice}`);
  }
}
