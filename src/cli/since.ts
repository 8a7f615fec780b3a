import { InvalidArgumentError, Option } from "commander";

export function sinceOption(): Option {
  return new Option("--since <date>", "only turns from this day in Seoul on, as YYYY-MM-DD")
    .argParser(startOfDay)
    .default(0, "all that are stored");
}

function startOfDay(date: string): number {
  const time = Date.parse(`${date}T00:00:00+09:00`);
  // Date.parse rolls 02-30 over into March.
  if (Number.isNaN(time) || new Date(`${date}T00:00:00Z`).toISOString().slice(0, 10) !== date) {
    throw new InvalidArgumentError("Give a real date as YYYY-MM-DD.");
  }
  return time;
}
