import type { Command } from "commander";

const STOP_SIGNALS = ["SIGTERM", "SIGINT"];
/** Time for a last callback or webhook to go out, once all turns are over. */
const LINGER_MS = 10_000;

export function register(program: Command): void {
  program.command("serve").description("start the server").action(serve);
}

async function serve(): Promise<void> {
  const [{ listen }, { createLog, describeError }, { createMetrics }, { createObservers }, { openServices }] =
    await Promise.all([
      import("../../channels/http/server.ts"),
      import("../../observability/log.ts"),
      import("../../observability/metrics.ts"),
      import("../../observability/observers.ts"),
      import("../../open-services.ts"),
    ]);
  const [log, metrics] = [createLog(), createMetrics()];
  const services = await openServices(createObservers(log, metrics));
  log.level = services.settings.logLevel;
  try {
    const server = await listen(services, metrics);
    // Node would print the error's message, which may quote a customer.
    process.on("uncaughtException", (error) => {
      log.fatal({ error: describeError(error) }, "crash");
      process.exit(1);
    });
    const stopping = stopSignal();
    services.enforceRetention();
    if (process.stdout.isTTY) console.log(`Hardgate is serving at ${server.url}`);
    else log.info({ model: services.model?.name ?? null }, `Hardgate is serving at ${server.url}`);

    log.info({ signal: await stopping, turns: services.store.inFlight() }, "stopping");
    await server.stop();
  } finally {
    await services.close();
  }
  setTimeout(() => process.exit(), LINGER_MS).unref();
}

/** Later signals are ignored: npm and a terminal each pass on the same Ctrl+C, and the deadline bounds the wait. */
function stopSignal(): Promise<string> {
  return new Promise((resolve) => STOP_SIGNALS.forEach((signal) => process.on(signal, resolve)));
}
