import type { Logger } from "pino";
import type { Services } from "../turn/services.ts";
import { describeError, describeTurn } from "./log.ts";
import type { Metrics } from "./metrics.ts";

export function createObservers(log: Logger, metrics: Metrics): Pick<Services, "onTurn" | "onError"> {
  return {
    onTurn(report) {
      log.info(describeTurn(report), "turn");
      metrics.countTurn(report);
    },
    onError(where, error) {
      log.warn({ where, error: describeError(error) }, "failure");
      metrics.countError(where);
    },
  };
}
