import { readFileSync } from "node:fs";
import { z } from "zod";
import type { Point } from "../../packs/housing/reading/pointing.ts";
import type { Services } from "../../turn/services.ts";

const PROMPT = readFileSync(new URL("../../../prompts/point.txt", import.meta.url), "utf8");
const answerSchema = z.strictObject({ mentions: z.array(z.strictObject({ field: z.string(), quote: z.string() })) });

/** `undefined` with no model. A model that fails is reported once and not asked again; the draft does without. */
export function createPointer({
  model,
  settings,
  permitModelCall,
}: Pick<Services, "model" | "settings" | "permitModelCall">): Point | undefined {
  if (!model) return undefined;
  const { $schema: _dialect, ...parameters } = z.toJSONSchema(answerSchema);
  let hasFailed = false;
  return async (request) => {
    if (hasFailed) return [];
    try {
      const { call } = await model.route(
        {
          messages: [
            { role: "system", content: PROMPT },
            { role: "user", content: JSON.stringify(request) },
          ],
          functions: [{ name: "point", description: "Quotes the words that state each field.", parameters }],
        },
        {
          signal: AbortSignal.timeout(settings.turnDeadlineMs),
          deadlineAt: performance.now() + settings.turnDeadlineMs,
          permit: permitModelCall,
          onUsage: () => {},
        },
      );
      return call ? answerSchema.parse(call.arguments).mentions : [];
    } catch (error) {
      hasFailed = true;
      const why = error instanceof z.ZodError ? "its answer has the wrong shape" : (error as Error).message;
      console.error(`The model could not help (${why}), so the notice is read by the rules alone.`);
      return [];
    }
  };
}
