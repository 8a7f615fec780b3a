import type { Services } from "../turn/services.ts";

/** Opens the store and the packs for one command, and closes them whatever happens. */
export async function withServices<Result>(work: (services: Services) => Promise<Result>): Promise<Result> {
  const { openServices } = await import("../open-services.ts");
  const services = await openServices({
    onError: (where, error) => console.error(`(${where}: ${(error as Error).message})`),
  });
  try {
    return await work(services);
  } finally {
    await services.close();
  }
}
