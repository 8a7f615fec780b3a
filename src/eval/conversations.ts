import { readFile } from "node:fs/promises";
import { z } from "zod";
import { MAX_MESSAGE_LENGTH } from "../../validation/schema/request.ts";
import { languageSchema } from "../../validation/schema/text.ts";

const fields = z.record(z.string(), z.unknown());
const oneOrAny = z.union([z.string(), z.array(z.string())]);

/** Any other key, such as `payout`, is a field of the card's result. */
const expectationSchema = z.looseObject({
  intent: oneOrAny.optional(),
  status: oneOrAny.optional(),
  inputs: fields.optional(),
  absent: z.array(z.string()).optional(),
});
export type Expectation = z.infer<typeof expectationSchema>;

/** A message, or a form, which skips routing and so tests the explanation alone. */
const turnSchema = z
  .object({
    say: z.string().regex(/\S/).max(MAX_MESSAGE_LENGTH).optional(),
    form: z.object({ tool: z.string(), input: fields }).optional(),
    expect: expectationSchema.default({}),
  })
  .refine(({ say, form }) => Boolean(say) !== Boolean(form), "give either say or form");

const conversationSchema = z.object({
  id: z.string().min(1),
  language: languageSchema.optional(),
  profile: fields.optional(),
  turns: z.array(turnSchema).min(1),
});
export type Conversation = z.infer<typeof conversationSchema>;

export const SHIPPED_CONVERSATIONS = new URL("./conversations.jsonl", import.meta.url);

export async function readConversations(file: string | URL): Promise<Conversation[]> {
  const ids = new Set<string>();
  const isNew = ({ id }: Conversation): boolean => !ids.has(id) && Boolean(ids.add(id));
  return readJsonLines(file, conversationSchema.refine(isNew, { path: ["id"], error: "is used twice" }));
}

/** Rejects with the file, the line and the field at fault. */
export async function readJsonLines<Line>(file: string | URL, schema: z.ZodType<Line>): Promise<Line[]> {
  const lines = (await readFile(file, "utf8")).split("\n").flatMap((line, index) => {
    const place = `${String(file)}, line ${index + 1}`;
    if (line.trim() === "") return [];
    const { data, error } = schema.safeParse(parseJson(line.trim(), place));
    if (!error) return [data];
    const [{ path, message }] = error.issues as [z.core.$ZodIssue];
    throw new Error([place, path.join("."), message].filter(Boolean).join(": "));
  });
  if (lines.length === 0) throw new Error(`${String(file)} is empty`);
  return lines;
}

function parseJson(line: string, place: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    throw new Error(`${place}: not JSON`);
  }
}
