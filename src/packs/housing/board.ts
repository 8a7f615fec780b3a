// The notices that customers may see: the approved ones on the shelf, and the samples.
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import type { Shelf, TableSource } from "../../pack-kit.ts";
import { getNoticePdf, listNotices, noticeRevision } from "./notice-shelf.ts";
import { type Notice, noticeSchema } from "./notice.ts";
import type { ApplicationState } from "./results.ts";

export interface Board {
  /** The shelf's revision, from which the same notices can be read again. */
  version: string;
  today: string;
  notices: Notice[];
}

export const boardSource: TableSource<Board> = ({ shelf, env }) => {
  const samples = showsSamples(env.HOUSING_SAMPLES) ? readSamples() : [];
  let cached: { revision: number; notices: Notice[] } | undefined;

  return async ({ today, version }) => {
    const revision = version === undefined ? await noticeRevision(shelf) : Number(version);
    if (cached?.revision !== revision) {
      const stored = await listNotices(shelf, revision);
      const unreplaced = samples.filter((sample) => !stored.some(({ id }) => id === sample.id));
      cached = { revision, notices: [...stored, ...unreplaced].filter(({ status }) => status === "approved") };
    }
    return { version: String(revision), today, notices: cached.notices };
  };
};

export function noticeOn({ notices }: Board, id: string | undefined): Notice | undefined {
  return notices.find((notice) => notice.id === id);
}

export function applicationState({ application }: Notice, today: string): ApplicationState {
  const { opensOn, closesOn, alwaysOpen } = application;
  if (closesOn !== null && today > closesOn) return "closed";
  if (opensOn !== null && today < opensOn) return "upcoming";
  return alwaysOpen || closesOn !== null ? "open" : "unknown";
}

export async function pdfOf(notice: Notice, shelf: Shelf): Promise<Uint8Array | undefined> {
  return (await getNoticePdf(shelf, notice)) ?? (notice.sample ? readFile(dataFile(`${notice.id}.pdf`)) : undefined);
}

export function pdfPath({ id }: Notice): string {
  return `/v1/housing/notices/${id}/pdf`;
}

function showsSamples(setting: string | undefined): boolean {
  if (!setting || setting === "on") return true;
  if (setting === "off") return false;
  throw new Error(`HOUSING_SAMPLES must be "on" or "off", not "${setting}"`);
}

function readSamples(): Notice[] {
  return noticeSchema.array().parse(JSON.parse(readFileSync(dataFile("samples.json"), "utf8")));
}

function dataFile(name: string): URL {
  return new URL(`./data/${name}`, import.meta.url);
}
