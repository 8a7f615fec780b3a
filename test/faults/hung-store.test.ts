import { expect, onTestFinished, test } from "vitest";
import { openServices } from "../../src/open-services.ts";
import { privateCaller } from "../../src/turn/caller.ts";
import { runTurn } from "../../src/turn/run-turn.ts";
import { listen } from "../support/harness.ts";

test("a handoff does not wait past the deadline for its transcript", async () => {
  const HANDOFF_WEBHOOK_URL = await listen((_request, response) => response.end());
  const env = { DATA_DIR: ":memory:", PACKS: "renovation", TURN_DEADLINE_MS: "100", HANDOFF_WEBHOOK_URL };
  const services = await openServices({ env });
  onTestFinished(services.close);
  services.store.turns = () => new Promise(() => {});
  const { text } = await runTurn(services, { action: "handoff" }, { caller: privateCaller("test") });
  expect(text).toContain("전달하지 못했습니다");
});
