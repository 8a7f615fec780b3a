import type { SentenceGate } from "../../validation/gate.ts";
import type { Model } from "../model/model.ts";
import type { Settings } from "../settings.ts";
import type { Store } from "../store/store.ts";
import type { Catalog } from "../tools/catalog.ts";
import type { FinishedTurnReport } from "./audit.ts";
import type { ExplanationCache } from "./explanation-cache.ts";

/** What every turn of one server shares. */
export interface Services {
  settings: Settings;
  store: Store;
  catalog: Catalog;
  model?: Model;
  /** Takes one call from today's allowance. */
  permitModelCall: () => Promise<boolean>;
  explanations?: ExplanationCache;
  sentenceGates: readonly SentenceGate[];
  now: () => number;
  onTurn: (report: FinishedTurnReport) => void;
  /** Something failed and the turn went on without it. `where` is a fixed label. */
  onError: (where: string, error: unknown) => void;
}
