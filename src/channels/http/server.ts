import { once } from "node:events";
import { createServer } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import type { Metrics } from "../../observability/metrics.ts";
import type { Services } from "../../turn/services.ts";
import { isDemo } from "./access.ts";
import { isLoopback } from "./addresses.ts";
import { createApp } from "./app.ts";

export interface RunningServer {
  url: string;
  /** Takes no more connections, and resolves once running turns are finished and sent. */
  stop: () => Promise<void>;
}

/** How long a client may take to send its request, or leave its answer unread. */
const SLOW_CLIENT_MS = 30_000;
/** Longer than the minute for which most proxies reuse a connection. */
const KEEP_ALIVE_MS = 65_000;
const LAST_READ_MS = 3000;

export async function listen(services: Services, metrics?: Metrics): Promise<RunningServer> {
  const { host, port, turnDeadlineMs } = services.settings;
  if (isDemo(services.settings) && !isLoopback(host))
    throw new Error("HOST is open to other machines, so set API_KEYS or ALLOWED_ORIGINS to say who may call.");

  const limits = { requestTimeout: SLOW_CLIENT_MS, keepAliveTimeout: KEEP_ALIVE_MS, connectionsCheckingInterval: 5000 };
  const server = createServer(limits, createApp(services, metrics)).setTimeout(turnDeadlineMs + SLOW_CLIENT_MS);
  await once(server.listen({ host, port, backlog: 4096 }), "listening").catch((cause: NodeJS.ErrnoException) => {
    const reason = cause.code === "EADDRINUSE" ? "another program is using it" : cause.code;
    throw new Error(`Cannot listen on PORT ${port} of HOST ${host}: ${reason}`, { cause });
  });

  return {
    url: `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    async stop() {
      const closed = once(server.close(), "close");
      const closeIdle = setInterval(() => server.closeIdleConnections(), 50);
      await services.store.drain();
      const closeRest = setTimeout(() => server.closeAllConnections(), LAST_READ_MS);
      await closed;
      clearInterval(closeIdle);
      clearTimeout(closeRest);
    },
  };
}
