import type { TurnOutput } from "../../validation/schema/output.ts";
import { admit, type TurnOptions } from "./admit.ts";
import { commit } from "./commit.ts";
import { compute } from "./compute.ts";
import { explain } from "./explain.ts";
import { ground } from "./ground.ts";
import { release } from "./release.ts";
import { repeat } from "./repeat.ts";
import { route } from "./route.ts";
import type { Services } from "./services.ts";
import { OutOfTime } from "./tables.ts";
import { degrade } from "./turn.ts";

const PING_INTERVAL_MS = 5000;

/** One turn. It rejects with a `Refusal` before the first event, or else always ends with `final`. */
export async function runTurn(services: Services, request: unknown, options: TurnOptions): Promise<TurnOutput> {
  const admission = await admit(services, request, options);
  if ("repeatOf" in admission) return repeat(services, admission.repeatOf, options);

  const { turn } = admission;
  turn.emit({ type: "start", conversationId: turn.claim.conversationId });
  const pings = setInterval(() => turn.emit({ type: "ping" }), PING_INTERVAL_MS);
  try {
    const routed = await route(turn);
    const understood = ground(turn, routed);
    const reply = await compute(turn, understood);
    const released = release(turn, reply);
    if (released) await explain(turn, released);
  } catch (error) {
    services.onError(turn.stage?.name ?? "turn", error);
    degrade(turn, error instanceof OutOfTime ? "deadline" : "internal");
  }
  const output = await commit(turn);
  clearInterval(pings);
  turn.emit({ type: "final", output });
  return output;
}
