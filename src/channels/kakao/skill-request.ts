import { z } from "zod";
import { languageSchema } from "../../../validation/schema/text.ts";

/** What one of our buttons carries. Kakao hands it back as `clientExtra`. */
const extraSchema = z.object({
  language: languageSchema.optional(),
  /** The id of an action to take. */
  action: z.string().min(1).max(200).optional(),
  /** The id of a stored turn to show again: as it was sent, or with `page`, in full. */
  show: z.string().optional(),
  page: z.int().min(0).optional(),
});
export type Extra = z.infer<typeof extraSchema>;

/** Payloads vary by age and surface, so a part that is absent or odd counts as not sent. */
const lenient = <Schema extends z.ZodType>(schema: Schema): z.ZodCatch<z.ZodOptional<Schema>> =>
  schema.optional().catch(undefined);

export const skillRequestSchema = z.object({
  bot: lenient(z.object({ id: z.string() })),
  userRequest: z.object({
    user: z.object({ id: z.string().min(1) }),
    utterance: lenient(z.string()),
    callbackUrl: lenient(z.string()),
    params: lenient(z.object({ media: lenient(z.object({})) })),
  }),
  action: lenient(z.object({ clientExtra: lenient(extraSchema), params: lenient(z.record(z.string(), z.unknown())) })),
});

export interface Incoming {
  botId: string;
  userId: string;
  utterance: string;
  /** `wordless` is an emoticon, a bare link or nothing at all. */
  content: "words" | "photo" | "wordless";
  extra: Extra;
  callbackUrl?: string;
}

const LINK = /https?:\/\/\S+/g;
const EMOTICON = /\(이모티콘\)|^이모티콘$/g;
const PICTURE_LINK = /https?:\/\/\S+\.(?:jpe?g|png|gif|heic|webp)\b/i;

/** Gives `undefined` for a body that names no user. */
export function readSkillRequest(body: unknown): Incoming | undefined {
  const { data } = skillRequestSchema.safeParse(body);
  if (!data) return undefined;
  const { user, utterance = "", callbackUrl, params } = data.userRequest;
  const hasWords = /[\p{L}\p{N}?]/u.test(utterance.replace(LINK, "").replace(EMOTICON, ""));
  const hasPhoto =
    params?.media !== undefined ||
    Object.values(data.action?.params ?? {}).some((value) => JSON.stringify(value).includes("secureUrls")) ||
    (!hasWords && PICTURE_LINK.test(utterance));
  return {
    botId: data.bot?.id ?? "",
    userId: user.id,
    utterance: utterance.trim(),
    content: hasPhoto ? "photo" : hasWords ? "words" : "wordless",
    extra: data.action?.clientExtra ?? {},
    callbackUrl,
  };
}
