import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { onTestFinished } from "vitest";

export const BIN = resolve("dist/cli.js");

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "hardgate-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs a program to its end, with only the settings given. */
export function run(program, args, { env = {}, cwd = scratchFolder(), input = "" } = {}) {
  return new Promise((done) => {
    const options = { cwd, env: { PATH: process.env.PATH, ...env } };
    execFile(program, args, options, (error, stdout, stderr) =>
      done({ code: error?.code ?? 0, stdout, stderr }),
    ).stdin.end(input);
  });
}

export const hardgate = (args, options) => run(process.execPath, [BIN, ...args], options);
