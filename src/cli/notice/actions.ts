import { readFile, stat } from "node:fs/promises";
import { basename } from "node:path";
import type { Notice } from "../../packs/housing/notice.ts";
import { getNotice, listNotices, saveNotice } from "../../packs/housing/notice-shelf.ts";
import { checkNotice, editNotice } from "../../packs/housing/reading/edit-notice.ts";
import { checkSize } from "../../packs/housing/reading/pdf/check-file.ts";
import { readNotice } from "../../packs/housing/reading/read-notice.ts";
import type { Services } from "../../turn/services.ts";
import { describeNotice, doubtsOf, summarize } from "./describe.ts";
import { createPointer } from "./point-with-model.ts";
import { createProgress } from "./progress.ts";

interface Output {
  json?: boolean;
}

/** A file that cannot be read is reported, and the others are still added. */
export async function add(services: Services, files: string[], options: Output & { again?: boolean }): Promise<void> {
  for (const file of files) {
    try {
      const notice = await addOne(services, file, options.again);
      console.log(
        options.json
          ? JSON.stringify(withoutPassages(notice))
          : [summarize(notice), ...doubtsOf(notice), nextStep(notice)].join("\n  "),
      );
    } catch (error) {
      console.error(`${file}: ${(error as Error).message}`);
      process.exitCode = 1;
    }
  }
}

export async function list({ store }: Services, { json }: Output): Promise<void> {
  const notices = await listNotices(store.shelf);
  if (json) console.log(JSON.stringify(notices.map(withoutPassages)));
  else
    console.log(
      notices.map(summarize).join("\n") || "No notice has been added. Add one with: hardgate notice add FILE",
    );
}

export async function show(services: Services, id: string, { json }: Output): Promise<void> {
  const notice = await find(services, id);
  console.log(json ? JSON.stringify(withoutPassages(notice), null, 2) : describeNotice(notice));
}

export async function edit(
  services: Services,
  id: string,
  path: string | undefined,
  value: string | undefined,
  { page, from }: { page?: number; from?: string },
): Promise<void> {
  const notice = await find(services, id);
  let edited: Notice;
  if (from !== undefined && path === undefined) edited = checkNotice(await readJson(from), notice);
  else if (from === undefined && path !== undefined && value !== undefined)
    edited = editNotice(notice, { path, value, page });
  else throw new Error("Give either a path and a value, or --from FILE.");
  await saveNotice(services.store.shelf, edited);
  const hidden = notice.status === "approved" ? ["Customers no longer see it."] : [];
  console.log([summarize(edited), ...doubtsOf(edited), ...hidden, nextStep(edited)].join("\n  "));
}

export async function approve(services: Services, id: string): Promise<void> {
  const notice = await saveNotice(services.store.shelf, { ...(await find(services, id)), status: "approved" });
  console.log([summarize(notice), ...doubtsOf(notice)].join("\n  "));
}

export async function withdraw(services: Services, id: string): Promise<void> {
  console.log(
    summarize(await saveNotice(services.store.shelf, { ...(await find(services, id)), status: "withdrawn" })),
  );
}

async function addOne(services: Services, file: string, again = false): Promise<Notice> {
  const bytes = await load(file);
  // macOS spells Korean file names letter by letter.
  const name = basename(file).normalize("NFC");
  const draft = await readNotice(bytes, {
    name,
    onPage: createProgress(name, process.stderr),
    point: createPointer(services),
  });
  const known = (await listNotices(services.store.shelf)).find((one) => one.file.sha256 === draft.file.sha256);
  if (!known || again) return saveNotice(services.store.shelf, { ...draft, id: known?.id ?? draft.id }, bytes);
  console.error(`${file} was added before and is kept as it is. Use --again to replace it.`);
  return known;
}

async function load(file: string): Promise<Uint8Array> {
  const info = await stat(file).catch(() => undefined);
  if (!info) throw new Error("There is no such file.");
  if (!info.isFile()) throw new Error("This is not a file. For a folder, name the PDFs in it: FOLDER/*.pdf");
  checkSize(info.size);
  return readFile(file);
}

async function readJson(file: string): Promise<object> {
  try {
    // Windows saves text with a byte order mark, and PowerShell's `>` in UTF-16.
    const bytes = await readFile(file);
    return JSON.parse(
      new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-8", { fatal: true }).decode(bytes),
    ) as object;
  } catch (cause) {
    throw new Error(`${file} cannot be read as JSON in UTF-8: ${(cause as Error).message}`, { cause });
  }
}

async function find({ store }: Services, id: string): Promise<Notice> {
  const notice = await getNotice(store.shelf, id);
  if (!notice) throw new Error(`There is no notice ${id}. See: hardgate notice list`);
  return notice;
}

function nextStep({ id, status }: Notice): string {
  return status === "approved"
    ? "Customers can see it."
    : `Review with: hardgate notice show ${id}; then: hardgate notice approve ${id}`;
}

function withoutPassages({ passages: _passages, ...notice }: Notice): Omit<Notice, "passages"> {
  return notice;
}
