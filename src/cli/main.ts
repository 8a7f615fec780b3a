#!/usr/bin/env node
import { existsSync } from "node:fs";
import { Command } from "commander";
import * as audit from "./commands/audit.ts";
import * as chat from "./commands/chat.ts";
import * as check from "./commands/check.ts";
import * as evaluate from "./commands/eval.ts";
import * as init from "./commands/init.ts";
import * as learn from "./commands/learn.ts";
import * as notice from "./commands/notice.ts";
import * as prices from "./commands/prices.ts";
import * as report from "./commands/report.ts";
import * as serve from "./commands/serve.ts";

if (existsSync(".env")) process.loadEnvFile();

const program = new Command("hardgate").description(
  "A chatbot backend in which every number can show where it came from.",
);

// A command imports what it needs only when it runs.
for (const { register } of [serve, chat, init, check, learn, notice, prices, audit, report, evaluate])
  register(program);

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
