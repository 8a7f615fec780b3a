import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { outputSchema } from "../../validation/schema/output.ts";
import { bearer, openApp } from "../http/support.ts";
import { freshFolder } from "../support/postgres.ts";

const RELEASES = join(import.meta.dirname, "releases");

test.each(readdirSync(RELEASES))("a database made by release %s is read, and carried on", async (release) => {
  const DATA_DIR = freshFolder();
  cpSync(join(RELEASES, release), DATA_DIR, { recursive: true });
  const { madeAt, key, turns } = JSON.parse(readFileSync(join(DATA_DIR, "contents.json"), "utf8"));
  const app = await openApp({ DATA_DIR, API_KEYS: key }, { now: () => madeAt + 60_000 });

  for (const { request, idempotencyKey, output } of turns) {
    const repeated = await app.turn(request, { ...bearer(key), "idempotency-key": idempotencyKey });
    expect(outputSchema.parse(repeated.body)).toMatchObject(output);
    expect((await app.services.store.record(output.turnId)).audit.gates).toHaveProperty("schema");
  }

  const { conversationId } = turns[0].output;
  const next = (await app.turn({ conversationId, message: "욕실은 1개예요" }, bearer(key))).body;
  expect(next).toMatchObject({ status: "answered", inputs: { pyeong: 34, bathroomCount: 1 } });
  expect(next.economy.balanceBefore).toBe(199);
  expect((await app.get(`/v1/conversations/${conversationId}`, bearer(key))).body.turns).toHaveLength(3);
  expect(await app.services.store.shelf.file("note.bin")).toEqual(Uint8Array.of(0, 255));
});
