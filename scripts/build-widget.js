// Bundles the widget into dist/widget/, and fails if the script that every visitor loads has grown too large.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const MAX_GZIPPED_BYTES = 30_000;

const common = { bundle: true, minify: true, target: ["chrome111", "safari16.4", "firefox121"], logLevel: "warning" };

const styles = await build({ ...common, entryPoints: ["widget/styles/index.css"], write: false });
// Without `charset`, Korean is written as escapes, which read the same on a host page in EUC-KR.
await build({
  ...common,
  entryPoints: ["widget/main.tsx"],
  outfile: "dist/widget/widget.js",
  format: "iife",
  define: { STYLES: JSON.stringify(styles.outputFiles[0].text) },
  banner: { js: "/*! Hardgate widget, with Preact (c) Jason Miller. Both under the MIT licence. */" },
});
await build({ ...common, entryPoints: ["widget/source/draw-page.ts"], outdir: "dist/widget", format: "esm" });

const size = gzipSync(readFileSync("dist/widget/widget.js")).length;
if (size > MAX_GZIPPED_BYTES) throw new Error(`widget.js is ${size} bytes gzipped; the limit is ${MAX_GZIPPED_BYTES}`);
