import type { SentenceGate } from "../validation/gate.ts";
import type { TurnOutput } from "../validation/schema/output.ts";
import type { Model } from "./model/model.ts";
import { TableFault } from "./observability/table-fault.ts";
import { loadPacks } from "./packs/index.ts";
import { type Environment, readSettings, type Settings } from "./settings.ts";
import { openStore } from "./store/store.ts";
import { openCatalog, verifyPacks } from "./tools/catalog.ts";
import { type Pack, toPack } from "./tools/define-pack.ts";
import type { Tool } from "./tools/define-tool.ts";
import type { PackHost } from "./tools/table.ts";
import { createCallAllowance } from "./turn/call-allowance.ts";
import { createExplanationCache } from "./turn/explanation-cache.ts";
import { builtInGates } from "./turn/learned-claims.ts";
import type { Services } from "./turn/services.ts";

export interface HardgateOptions {
  /** Settings, by their environment names. The default is `process.env`. */
  env?: Environment;
  /** Packs or single tools, in place of those that `PACKS` names. */
  packs?: (Pack | Tool)[];
  /** Checks of your own on each sentence that the model writes. */
  gates?: SentenceGate[];
  /** For tests: a `scriptedModel`, in place of the model that the settings name. */
  model?: Model;
  /** For tests: the clock that dates go by. */
  now?: () => number;
  onTurn?: (report: {
    output: TurnOutput;
    durationMs: number;
    audit: { violations: { rule: string; stage: string }[] };
  }) => void;
  /** Something failed, and Hardgate went on without it. `where` is a short label. */
  onError?: (where: string, error: unknown) => void;
}

/** Hardgate's own observers read the whole audit record, whose shape is not public. */
type ServiceOptions = Omit<HardgateOptions, "onTurn"> & Partial<Pick<Services, "onTurn">>;

export interface OpenServices extends Services {
  /**
   * Erases what is older than `RETENTION_DAYS`, now and every hour. It is for a server to call: a command may have
   * been run without the server's settings.
   */
  enforceRetention: () => void;
  /** Lets running turns finish first. */
  close: () => Promise<void>;
}

const HOUR_MS = 3_600_000;

/** Reads the settings and opens the store, the packs and the model. It rejects with the cause if any is unsound. */
export async function openServices(options: ServiceOptions = {}): Promise<OpenServices> {
  const { env = process.env, now = Date.now, onTurn = () => {}, onError = () => {} } = options;
  const settings = readSettings(env);
  const packs = (options.packs ?? (await loadPacks(settings.packs))).map(toPack);
  const model = options.model ?? (await openModel(settings, env));
  const store = await openStore({ ...settings, now, onError });

  const closers = [store.close];
  const close = async (): Promise<void> => {
    await store.drain();
    for (const closer of closers.splice(0).reverse()) await closer();
  };
  const sweep = (): void =>
    void store.sweep(now() - settings.retentionDays * 24 * HOUR_MS).catch((error) => onError("retention", error));
  const enforceRetention = (): void => {
    const hourly = setInterval(sweep, HOUR_MS).unref();
    closers.push(() => Promise.resolve(clearInterval(hourly)));
    sweep();
  };

  try {
    const host: PackHost = {
      shelf: store.shelf,
      env,
      onError: (where, error) => onError(where, new TableFault(error)),
      onClose: (closer) => closers.push(closer),
    };
    const catalog = openCatalog(packs, host, now);
    const faults = await verifyPacks(catalog);
    if (faults.length > 0) throw new Error(faults.join("\n"));
    return {
      settings,
      store,
      catalog,
      model,
      permitModelCall: createCallAllowance(store, settings.dailyModelCalls, now),
      explanations: settings.explanationCache === "on" ? createExplanationCache() : undefined,
      sentenceGates: [...builtInGates, ...(options.gates ?? [])],
      now,
      onTurn,
      onError,
      enforceRetention,
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}

async function openModel(
  { openaiApiKey, openaiBaseUrl, openaiModel }: Settings,
  env: Environment,
): Promise<Model | undefined> {
  if (!openaiApiKey && !openaiBaseUrl) return undefined;
  const { createOpenAiModel } = await import("./model/openai-model.ts");
  return createOpenAiModel({ apiKey: openaiApiKey, baseUrl: openaiBaseUrl, model: openaiModel, env });
}
