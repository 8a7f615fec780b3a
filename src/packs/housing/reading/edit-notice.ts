// Corrections to a draft, by whoever reviews it.
import { z } from "zod";
import { findQuantities } from "../../../pack-kit.ts";
import { type Figure, type Notice, noticeSchema } from "../notice.ts";

interface Edit {
  /** Dotted, with a track named by its id: `youth.carValueMax`, `application.closesOn`. */
  path: string;
  value: string;
  /** The PDF page that prints a figure. */
  page?: number;
}

const FIGURE = /(?:^|\.)(?:age(?:Min|Max)|\w+Max|incomeLimit|noHomeYears|limit|\w+ByHousehold\.\d+)$/;
const FIXED = ["id", "status", "file", "sample"];

/** Returns the notice as a draft again, or throws with what is wrong. */
export function editNotice(notice: Notice, { path, value, page }: Edit): Notice {
  const edited = structuredClone(notice);
  const [head = "", ...rest] = path.split(".");
  if (FIXED.includes(head)) throw new Error(`${head} cannot be edited.`);
  const at = notice.tracks.findIndex(({ track }) => track === head);
  const keys = at < 0 ? [head, ...rest] : ["tracks", String(at), ...rest];
  const unknown = new Error(
    `There is no ${path}. This notice's tracks are: ${notice.tracks.map(({ track }) => track).join(", ") || "none"}.`,
  );

  const parent = keys.slice(0, -1).reduce(childOf, edited);
  const key = keys.at(-1)!;
  if (typeof parent !== "object" || parent === null || key in Object.prototype) throw unknown;
  Object.assign(parent, { [key]: FIGURE.test(path) ? figureOf(value, page, notice) : jsonOrText(value) });

  const checked = checkNotice(edited, notice);
  // The schema drops what it does not know, so a misspelt name would otherwise change nothing and say nothing.
  if (keys.reduce(childOf, checked) === undefined) throw unknown;
  return checked;
}

/** A whole notice, as `notice show --json` prints it, in place of the stored one. */
export function checkNotice(edited: object, { id, file, passages }: Notice): Notice {
  const result = noticeSchema.safeParse({ passages, ...edited, id, file, status: "draft" });
  if (!result.success) throw new Error(`Nothing was changed:\n${z.prettifyError(result.error)}`);
  return result.data;
}

function figureOf(text: string, page: number | undefined, { file, passages }: Notice): Figure {
  if (page !== undefined && !(Number.isInteger(page) && page >= 1 && page <= file.pages)) {
    throw new Error(`--page must be a page of the PDF, from 1 to ${file.pages}.`);
  }
  const note = "Set by a reviewer.";
  if (text === "none" || text === "waived" || text === "uncertain") {
    return { state: text, value: null, page: page ?? null, quote: null, box: null, note };
  }
  const [quantity, ...others] = findQuantities(text);
  const value =
    quantity?.text === text.trim() && quantity.max === undefined && others.length === 0 ? quantity.value : null;
  if (value === null)
    throw new Error(`"${text}" is not a figure. Give a number (45630000, 4,563만원), none, waived or uncertain.`);
  if (page === undefined) throw new Error("Give --page too: customers are shown the page that a figure comes from.");

  const prints = (line: string): boolean => findQuantities(line).some((one) => one.value === value);
  const passage = passages.find((one) => one.page === page && one.text.split("\n").some(prints));
  const quote = passage?.text.split("\n").find(prints) ?? null;
  return {
    state: "stated",
    value,
    page,
    quote,
    box: passage?.box ?? null,
    note: passage ? note : "Set by a reviewer, and not found on that page.",
  };
}

function childOf(parent: unknown, key: string): unknown {
  return typeof parent === "object" && parent !== null && Object.hasOwn(parent, key)
    ? Reflect.get(parent, key)
    : undefined;
}

function jsonOrText(value: string): unknown {
  if (!/^(?:[[{"].*[\]}"]|true|false|null|-?\d+)$/s.test(value)) return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}
