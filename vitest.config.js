import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const source = (path) => fileURLToPath(new URL(`./src/${path}`, import.meta.url));

export default defineConfig({
  // The examples import the package by name, as a user's pack does.
  resolve: {
    alias: {
      "hardgate/testing": source("testing/index.ts"),
      "hardgate/client": source("client/index.ts"),
      hardgate: source("index.ts"),
    },
  },
  test: { include: ["test/**/*.test.ts"], testTimeout: 60_000, hookTimeout: 60_000 },
});
