// Compiles the source into dist/, copies the files it reads at run time beside it, and bundles the widget.
import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, rmSync } from "node:fs";
import { createRequire } from "node:module";

const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");

rmSync("dist", { recursive: true, force: true });
// Types are checked by `npm run typecheck`; skipping them here keeps an install quick.
execFileSync(process.execPath, [tsc, "--noCheck"], { stdio: "inherit" });
for (const folder of ["prompts", "src"]) {
  cpSync(folder, `dist/${folder}`, { recursive: true, filter: (path) => !path.endsWith(".ts") });
}
chmodSync("dist/src/cli/main.js", 0o755);
await import("./build-widget.js");
