#!/usr/bin/env node
import { existsSync, readdirSync } from "node:fs";
import { Command } from "commander";

if (existsSync(".env")) process.loadEnvFile();

const program = new Command("hardgate").description(
  "A chatbot backend in which every number can show where it came from.",
);

// Each file in commands/ registers one command, and imports what it needs only when that command runs.
const folder = new URL("./commands/", import.meta.url);
for (const file of readdirSync(folder).filter((name) => name.endsWith(".js"))) {
  const { register } = (await import(new URL(file, folder).href)) as { register: (program: Command) => void };
  register(program);
}

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
