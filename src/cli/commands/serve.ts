import { once } from "node:events";
import type { AddressInfo } from "node:net";
import type { Command } from "commander";

export function register(program: Command): void {
  program.command("serve").description("start the server").action(serve);
}

async function serve(): Promise<void> {
  const [{ createApp }, { isDemo }, { isLoopback }, { openServices }, { readSettings }] = await Promise.all([
    import("../../channels/http/app.ts"),
    import("../../channels/http/access.ts"),
    import("../../channels/http/addresses.ts"),
    import("../../open-services.ts"),
    import("../../settings.ts"),
  ]);
  const settings = readSettings(process.env);
  const { host, port } = settings;
  if (isDemo(settings) && !isLoopback(host))
    throw new Error("HOST is open to other machines, so set API_KEYS or ALLOWED_ORIGINS to say who may call.");
  const services = await openServices({ onError: (where, error) => console.error(where, error) });
  const server = createApp(services).listen(port, host);
  await once(server, "listening");
  console.log(`Hardgate is serving at http://${host}:${(server.address() as AddressInfo).port}`);
}
