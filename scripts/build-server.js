// Bundles the command and the library into dist/. Node 20 takes about a millisecond to load each module, and
// unbundled there are a thousand.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { relative } from "node:path";
import { build } from "esbuild";

// These come as many small files, and users never hold their objects. All others stay for npm to update.
const INLINED = ["cockatiel", "commander", "kysely", "openai", "prom-client", "zod-to-json-schema"];

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));

/** A module finds its data files from its own address, so it is given the one it would have unbundled. */
const keepAddresses = {
  name: "keep-addresses",
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.ts$/ }, ({ path }) => {
      const address = relative(".", path).replaceAll("\\", "/").replace(/ts$/, "js");
      const source = readFileSync(path, "utf8");
      return {
        loader: "ts",
        contents: source.replaceAll("import.meta.url", `new URL("${address}", import.meta.url).href`),
      };
    }),
};

const { metafile } = await build({
  entryPoints: { cli: "src/cli/main.ts", index: "src/index.ts", testing: "src/testing/index.ts" },
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  mainFields: ["module", "main"],
  external: Object.keys(dependencies).filter((name) => !INLINED.includes(name)),
  plugins: [keepAddresses],
  // For the inlined packages that are CommonJS.
  banner: { js: 'const require = process.getBuiltinModule("module").createRequire(import.meta.url);' },
  metafile: true,
  logLevel: "warning",
});

// The client shares nothing with them, since it also runs in browsers.
await build({
  entryPoints: { client: "src/client/index.ts" },
  outdir: "dist",
  bundle: true,
  format: "esm",
  logLevel: "warning",
});

const folders = Object.keys(metafile.inputs).flatMap((path) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
const licences = [...new Set(folders)].map((folder) => {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  return `${folder.replace(/.*node_modules\//, "")}\n\n${readFileSync(`${folder}/${file}`, "utf8")}`;
});
writeFileSync("dist/THIRD-PARTY-LICENSES.txt", licences.join("\n\n"));
