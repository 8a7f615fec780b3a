// Makes this release's database for later releases to open. Run it once, when releasing:
//   npx tsx test/store/make-fixture.ts
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Libsql from "libsql";
import { openServices } from "../../src/open-services.ts";
import { scriptedModel } from "../../src/testing/index.ts";
import { privateCaller } from "../../src/turn/caller.ts";
import { runTurn } from "../../src/turn/run-turn.ts";

const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));
const target = join(import.meta.dirname, "releases", version);
const folder = mkdtempSync(join(tmpdir(), "hardgate-"));

const madeAt = Date.parse("2026-12-01T10:00:00+09:00");
const key = "key-of-the-fixture";
const model = scriptedModel({ explain: ["예상 총액은 {{total}}입니다."] });
const services = await openServices({ env: { DATA_DIR: folder }, model, now: () => madeAt });

const requests = [];
async function send(request) {
  const idempotencyKey = `request-number-${requests.length}`;
  const output = await runTurn(services, request, { caller: privateCaller(key), idempotencyKey });
  requests.push({ request, idempotencyKey, output });
  return output;
}

const tool = "renovation_estimate";
const job = { pyeong: 34, housingType: "apartment", roomCount: 3, bathroomCount: 2, scope: "full", options: [] };
const { conversationId } = await send({ tool, input: job });
await send({ conversationId, tool, input: { siteRules: { elevator: "ok", parking: "ok" } } });
await send({ message: "27평 빌라 도배 견적이요" });
await services.store.shelf.put("fixture", "note", { text: "보관" }, { "note.bin": Uint8Array.of(0, 255) });
await services.close();

rmSync(target, { recursive: true, force: true });
mkdirSync(target, { recursive: true });
new Libsql(join(folder, "hardgate.db")).prepare("vacuum into ?").run([join(target, "hardgate.db")]);
const turns = requests.map(({ output: { turnId, conversationId, text, economy }, ...sent }) => ({
  ...sent,
  output: { turnId, conversationId, text, economy },
}));
writeFileSync(join(target, "contents.json"), `${JSON.stringify({ madeAt, key, turns }, null, 2)}\n`);
rmSync(folder, { recursive: true });
