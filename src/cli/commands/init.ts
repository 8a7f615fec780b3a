import { existsSync, readFileSync, writeFileSync } from "node:fs";
import type { Command } from "commander";

export function register(program: Command): void {
  program
    .command("init")
    .description("write a working pack and its test into this folder")
    .argument("[name]", "the pack's file name", "my-pack")
    .action(init);
}

function init(given: string): void {
  const name = given.replace(/\.js$/, "");
  if (!/^[\p{L}\p{N}_-]+$/u.test(name)) throw new Error(`"${given}" cannot name a pack: use letters, digits, _ and -.`);
  const files = {
    [`${name}.js`]: starter("pack"),
    [`${name}.test.js`]: starter("test").replace("./pack.js", `./${name}.js`),
  };
  const taken = Object.keys(files).find((file) => existsSync(file));
  if (taken)
    throw new Error(`${taken} already exists, so nothing was written. Choose another name: hardgate init NAME`);

  for (const [file, source] of Object.entries(files)) writeFileSync(file, usesModules() ? source : toCommonJs(source));
  console.log(
    [
      `Wrote ${Object.keys(files).join(" and ")}. In a project that has installed Hardgate:`,
      "",
      `  node --test ${name}.test.js`,
      `  PACKS=./${name}.js npx hardgate check`,
      `  PACKS=./${name}.js npx hardgate serve`,
    ].join("\n"),
  );
}

function starter(name: string): string {
  return readFileSync(new URL(`../starter/${name}.js`, import.meta.url), "utf8");
}

function usesModules(): boolean {
  return (
    !existsSync("package.json") ||
    (JSON.parse(readFileSync("package.json", "utf8")) as { type?: string }).type === "module"
  );
}

function toCommonJs(source: string): string {
  return source
    .replace(/^import (.+) from (".+");$/gm, "const $1 = require($2);")
    .replace("export default ", "module.exports = ");
}
