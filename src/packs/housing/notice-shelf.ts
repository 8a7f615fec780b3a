// Notices in the database, where every node sees them.
import type { Shelf } from "../../pack-kit.ts";
import { type Notice, type NoticeDraft, noticeSchema } from "./notice.ts";

const KIND = "housing-notice";

/** Stores a notice, or a new state of one, together with its PDF if given: all or nothing. Throws if it is invalid. */
export async function saveNotice(shelf: Shelf, draft: NoticeDraft, pdf?: Uint8Array): Promise<Notice> {
  const notice = noticeSchema.parse(draft);
  await shelf.put(KIND, notice.id, notice, pdf && { [fileKey(notice)]: pdf });
  return notice;
}

/** Every notice whatever its status, as of `revision` if one is given. */
export async function listNotices(shelf: Shelf, revision?: number): Promise<Notice[]> {
  return (await shelf.snapshot(KIND, revision)).map(({ value }) => noticeSchema.parse(value));
}

export async function getNotice(shelf: Shelf, id: string): Promise<Notice | undefined> {
  const newest = (await shelf.history(KIND, id)).at(-1);
  return newest && noticeSchema.parse(newest.value);
}

export function getNoticePdf(shelf: Shelf, notice: Notice): Promise<Uint8Array | undefined> {
  return shelf.file(fileKey(notice));
}

/** Rises whenever any notice is saved. */
export function noticeRevision(shelf: Shelf): Promise<number> {
  return shelf.revision(KIND);
}

function fileKey({ file }: Notice): string {
  return `${KIND}/${file.sha256}.pdf`;
}
