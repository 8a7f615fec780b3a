import { z } from "zod";

// Kakao's published limits, stated apart from the channel's own so that a slip in those shows here.
const text = (max) =>
  z
    .string()
    .max(max)
    .regex(/\S/)
    .refine((value) => value.isWellFormed(), "half a character")
    .refine((value) => !/\*\*|```|^#+ |\]\(http|\{\{/m.test(value), "markup");

const quickReply = z.strictObject({
  action: z.literal("message"),
  label: text(14),
  messageText: z.string().min(1),
  extra: z.looseObject({}),
});

const textCard = z
  .strictObject({
    title: text(50).optional(),
    description: text(400).optional(),
    buttons: z
      .array(z.strictObject({ action: z.literal("operator"), label: text(14) }))
      .max(3)
      .optional(),
  })
  .refine(({ title = "", description = "" }) => title + description !== "" && (title + description).length <= 400);

const itemCard = z.strictObject({
  head: z.strictObject({ title: text(50) }),
  itemList: z
    .array(z.strictObject({ title: text(6), description: text(30) }))
    .min(1)
    .max(10),
  itemListAlignment: z.enum(["left", "right"]),
});

const bubble = z
  .union([
    z.strictObject({ simpleText: z.strictObject({ text: text(1000) }) }),
    z.strictObject({ textCard }),
    z.strictObject({ itemCard }),
  ])
  .refine((value) => Buffer.byteLength(JSON.stringify(value)) <= 30_720);

export const withinLimits = z.strictObject({
  version: z.literal("2.0"),
  template: z.strictObject({
    outputs: z.array(bubble).min(1).max(3),
    quickReplies: z.array(quickReply).min(1).max(10).optional(),
  }),
});

/** A response as its reader sees it. It throws if the response breaks a limit. */
export function read(response) {
  const { outputs, quickReplies = [] } = withinLimits.parse(JSON.parse(JSON.stringify(response))).template;
  const lines = outputs.flatMap(({ simpleText, textCard, itemCard }) => [
    simpleText?.text,
    textCard?.title,
    textCard?.description,
    itemCard?.head.title,
    ...(itemCard?.itemList.map(({ title, description }) => `${title}: ${description}`) ?? []),
  ]);
  return {
    outputs,
    quickReplies,
    labels: quickReplies.map(({ label }) => label),
    text: lines.filter(Boolean).join("\n"),
  };
}
