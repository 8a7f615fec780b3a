import { z } from "zod";

export const MAX_MESSAGE_LENGTH = 2000;

const fields = z.record(z.string(), z.unknown());

export const requestSchema = z
  .object({
    message: z
      .string()
      .max(MAX_MESSAGE_LENGTH, `must be at most ${MAX_MESSAGE_LENGTH} characters`)
      .regex(/\S/, "must not be blank")
      .optional(),
    action: z.string().min(1).max(200).optional().describe("An id from the last reply, or `start`"),
    tool: z.string().max(64).optional(),
    input: fields.optional(),
    conversationId: z.string().min(1).max(200).optional(),
    language: z.enum(["ko", "en", "ko-KR", "en-US"]).optional(),
    profile: fields.optional(),
    userId: z.string().min(1).max(200).optional(),
  })
  .refine(
    ({ message, action, tool }) => [message, action, tool].filter((part) => part !== undefined).length === 1,
    "give exactly one of message, action, or tool with input",
  )
  .refine(({ tool, input }) => (tool === undefined) === (input === undefined), "tool and input go together");
export type TurnRequest = z.infer<typeof requestSchema>;
