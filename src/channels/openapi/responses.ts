import { REFUSAL_STATUS, type RefusalCode } from "../../turn/refusal.ts";
import { ref } from "./schemas.ts";

/** What any route under /v1 may answer, and any that takes a body. */
export const GUARDED: RefusalCode[] = ["INVALID_REQUEST", "UNAUTHORIZED", "RATE_LIMITED", "INTERNAL"];
export const WITH_BODY: RefusalCode[] = [...GUARDED, "INVALID_JSON", "BODY_TOO_LARGE", "UNSUPPORTED_MEDIA_TYPE"];

const RETRY_AFTER = { "Retry-After": { description: "Seconds to wait", schema: { type: "integer" } } };

export function json(schema: object): { "application/json": { schema: object } } {
  return { "application/json": { schema } };
}

export function body(schema: object): object {
  return { required: true, content: json(schema) };
}

/** One response for each status among the codes, holding the error to those codes. */
export function refusals(...codes: RefusalCode[]): Record<number, object> {
  const statuses = new Set(codes.map((code) => REFUSAL_STATUS[code]));
  return Object.fromEntries(
    [...statuses].map((status) => {
      const own = codes.filter((code) => REFUSAL_STATUS[code] === status);
      const error = { type: "object", properties: { code: { enum: own } } };
      const content = json({ allOf: [ref("Refusal"), { type: "object", properties: { error } }] });
      return [
        status,
        { description: own.join(", "), content, ...([429, 503].includes(status) && { headers: RETRY_AFTER }) },
      ];
    }),
  );
}
