import { once } from "node:events";
import type { AddressInfo } from "node:net";
import type { Command } from "commander";

export function register(program: Command): void {
  program.command("serve").description("start the server").action(serve);
}

async function serve(): Promise<void> {
  const [{ default: express }, { createRouter }, { openServices }] = await Promise.all([
    import("express"),
    import("../../channels/http/router.ts"),
    import("../../open-services.ts"),
  ]);
  const services = await openServices({ onError: (where, error) => console.error(where, error) });
  const { host, port } = services.settings;
  const server = express().use(createRouter(services)).listen(port, host);
  await once(server, "listening");
  console.log(`Hardgate is serving at http://${host}:${(server.address() as AddressInfo).port}`);
}
