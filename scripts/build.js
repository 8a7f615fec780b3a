// Makes dist/: the code, its type declarations, the files it reads at run time, and the widget.
import { execFileSync } from "node:child_process";
import { cpSync, rmSync } from "node:fs";
import { createRequire } from "node:module";

const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");

rmSync("dist", { recursive: true, force: true });
// Types are checked by `npm run typecheck`; skipping them here keeps an install quick.
execFileSync(process.execPath, [tsc, "--noCheck", "--emitDeclarationOnly"], { stdio: "inherit" });
for (const folder of ["prompts", "src"]) {
  cpSync(folder, `dist/${folder}`, { recursive: true, filter: (path) => !path.endsWith(".ts") });
}
await import("./build-server.js");
await import("./build-widget.js");
