import { expect, test } from "vitest";
import { readSettings } from "../../src/settings.ts";
import { openNode } from "../store/support.ts";
import { listen } from "../support/harness.ts";
import { freshFolder } from "../support/postgres.ts";
import { runCommand, startServer } from "../support/process.ts";
import { PATIENTLY } from "./support.ts";

test.each([
  ["PORT", "80a"],
  ["MAX_REPAIR_ATTEMPTS", "6"],
  ["DATABASE_URL", "mysql://me:hush@localhost/db"],
  ["DATABASE_URL", "postgres://me:hush@localhost:port/db"],
  ["ALLOWED_ORIGINS", "*"],
  ["ALLOWED_ORIGINS", "https://shop.example/chat"],
  ["TRUSTED_PROXIES", "true"],
  ["TRUSTED_PROXIES", "0.0.0.0/0"],
  ["API_KEYS", " , "],
  ["API_KEYS", "열쇠"],
  ["RETENTION_DAYS", "0"],
])("%s=%s is refused by name, and not repeated", (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name} must(?!.*hush)`));
});

test("the demo refuses to listen beyond loopback", async () => {
  const { code, stderr } = await runCommand(["serve"], { HOST: "0.0.0.0", PORT: "0", DATA_DIR: ":memory:" });
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^HOST .* API_KEYS or ALLOWED_ORIGINS/)]);
});

test("a port that is taken is named", async () => {
  const { port } = new URL(await listen(() => {}));
  const { code, stderr } = await runCommand(["serve"], { PORT: port, DATA_DIR: ":memory:" });
  expect([code, stderr]).toEqual([1, expect.stringContaining(`PORT ${port}`)]);
});

test("a server erases what is past RETENTION_DAYS, and a command does not", async () => {
  const env = { DATA_DIR: freshFolder(), RETENTION_DAYS: "30", PACKS: "renovation" };
  let daysAgo = 31;
  const { say, store } = await openNode(env, () => Date.now() - daysAgo * 86_400_000);
  await say("", { conversationId: "old" });
  daysAgo = 29;
  await say("", { conversationId: "recent" });

  expect((await runCommand(["chat", "안녕하세요"], env)).code).toBe(0);
  expect(await store.find("old")).toBeDefined();
  await startServer(env);
  await expect.poll(() => store.find("old"), PATIENTLY).toBeUndefined();
  expect(await store.turns("recent")).toHaveLength(1);
});
