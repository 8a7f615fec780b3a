import type { Pack } from "../../tools/define-pack.ts";
import type { Tool } from "../../tools/define-tool.ts";
import type { Services } from "../../turn/services.ts";
import { body, GUARDED, json, refusals, WITH_BODY } from "./responses.ts";
import { ref, schemasOf } from "./schemas.ts";

const TEXT = { type: "string" };

/** This server's API in OpenAPI 3.1: the fixed routes, and those of the packs that it serves. */
export function describeApi({ catalog, settings }: Services): object {
  return {
    openapi: "3.1.0",
    info: {
      title: "Hardgate",
      version: "1",
      description: "A chatbot backend in which every number can show where it came from.",
    },
    // A page in ALLOWED_ORIGINS and the local demo need no key.
    security: [{ apiKey: [] }, {}],
    paths: {
      "/v1/turns": { post: TURN },
      "/v1/conversations/{id}": CONVERSATION,
      "/v1/tools": { get: TOOL_LIST },
      ...Object.fromEntries([...catalog.tools.map(toolPath), ...catalog.packs.flatMap(resourcePaths)]),
      ...(settings.kakaoSecret !== undefined && { "/v1/kakao/skill": { post: KAKAO } }),
      "/healthz": { get: health("checkAlive", "The process is running") },
      "/readyz": { get: health("checkReady", "The server takes turns", refusals("STORE_UNAVAILABLE", "OVERLOADED")) },
    },
    components: {
      schemas: schemasOf(catalog.tools),
      securitySchemes: {
        apiKey: { type: "http", scheme: "bearer", description: "One of API_KEYS" },
        kakaoSecret: { type: "apiKey", in: "header", name: "X-Kakao-Secret" },
      },
    },
  };
}

const TURN = {
  operationId: "takeTurn",
  summary: "Send a message, an action or a form",
  parameters: [
    {
      name: "Idempotency-Key",
      in: "header",
      description: "A repeat within 24 hours gets the same turn, and is not charged again",
      schema: { ...TEXT, minLength: 16, maxLength: 255 },
    },
  ],
  requestBody: body(ref("TurnRequest")),
  responses: {
    200: {
      description: "One event a line, from `start` to `final`. With `Accept: application/json`, the output alone",
      content: { "application/x-ndjson": { schema: ref("TurnEvent") }, ...json(ref("TurnOutput")) },
    },
    ...refusals(
      ...WITH_BODY,
      "CONVERSATION_NOT_FOUND",
      "TOOL_NOT_FOUND",
      "CONVERSATION_BUSY",
      "STALE_ACTION",
      "INVALID_INPUT",
      "IDEMPOTENCY_KEY_REUSED",
      "OVERLOADED",
      "STORE_UNAVAILABLE",
    ),
  },
};

const CONVERSATION_REFUSALS = refusals(...GUARDED, "CONVERSATION_NOT_FOUND", "STORE_UNAVAILABLE");
const CONVERSATION = {
  parameters: [
    { name: "id", in: "path", required: true, schema: TEXT },
    { name: "userId", in: "query", description: "With a key, open only this user's conversations", schema: TEXT },
  ],
  get: {
    operationId: "readConversation",
    summary: "Read a conversation",
    responses: { 200: { description: "Oldest first", content: json(ref("Conversation")) }, ...CONVERSATION_REFUSALS },
  },
  delete: {
    operationId: "eraseConversation",
    summary: "Erase a conversation's messages, inputs and replies",
    responses: { 204: { description: "Erased" }, ...CONVERSATION_REFUSALS },
  },
};

const TOOL_LIST = {
  operationId: "listTools",
  summary: "List the tools",
  responses: {
    200: { description: "Each with its input schema", content: json(ref("ToolList")) },
    ...refusals(...GUARDED),
  },
};

const KAKAO = {
  operationId: "answerKakaoSkill",
  summary: "Answer a KakaoTalk chatbot's skill request",
  security: [{ kakaoSecret: [] }],
  requestBody: body(ref("KakaoSkillRequest")),
  responses: {
    200: { description: "Bubbles, or the promise of a callback", content: json(ref("KakaoSkillResponse")) },
    ...refusals("UNAUTHORIZED"),
  },
};

function toolPath({ name, description }: Tool): [string, object] {
  const post = {
    operationId: `run_${name}`,
    summary: `Run the ${name} engine alone`,
    description,
    requestBody: body(ref(`${name}_input`)),
    responses: {
      200: {
        description: "The result, or why there is none",
        content: json({ anyOf: [ref(`${name}_result`), ref("NoResult")] }),
      },
      ...refusals(...WITH_BODY, "INVALID_INPUT", "ENGINE_UNAVAILABLE"),
    },
  };
  return [`/v1/tools/${name}`, { post }];
}

function resourcePaths({ name, resources = {} }: Pack): [string, object][] {
  return Object.keys(resources).map((path) => {
    const get = {
      operationId: `read_${name}_${path.replace(/\W+/g, "_")}`,
      summary: `Read a resource of the ${name} pack`,
      parameters: [...path.matchAll(/:(\w+)/g)].map(([, name]) => ({ name, in: "path", required: true, schema: TEXT })),
      responses: {
        200: { description: "JSON or a file", content: { "*/*": {} } },
        ...refusals(...GUARDED, "NOT_FOUND"),
      },
    };
    return [`/v1/${name}/${path.replace(/:(\w+)/g, "{$1}")}`, { get }];
  });
}

function health(operationId: string, summary: string, failures = {}): object {
  return {
    operationId,
    summary,
    security: [],
    responses: { 200: { description: "Yes", content: json(ref("Health")) }, ...failures },
  };
}
