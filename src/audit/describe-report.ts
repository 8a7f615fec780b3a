import type { Report } from "./report.ts";

const ROWS_SHOWN = 20;

interface Row {
  weight: number;
  text: string;
}

export function describeReport(report: Report): string {
  const { turns, modelTurns, repaired } = report;
  const rules = Object.entries(report.rules).map(([rule, { refused, fellBack }]) => ({
    weight: refused,
    text: `${rule}: ${share(refused, turns)}; ended in a fallback: ${share(fellBack, turns)}`,
  }));
  const fallbacks = Object.entries(report.fallbacks).map(([reason, count]) => ({
    weight: count,
    text: `${reason}: ${share(count, turns)}`,
  }));
  const questions = Object.entries(report.questions).map(([question, { asked, givenUp }]) => ({
    weight: givenUp,
    text: `${question}: ${share(givenUp, asked)} of ${asked} asked`,
  }));
  const messages = Object.entries(report.notUnderstood).map(([words, count]) => ({
    weight: count,
    text: `${count} × ${JSON.stringify(words)}`,
  }));
  return [
    `${turns} turns; ${share(modelTurns, turns)} with a model; ${share(repaired, turns)} repaired`,
    section("Refusals by rule", rules),
    section("Fallbacks by reason", fallbacks),
    section("Questions at which people give up", questions),
    section("Not understood", messages),
  ].join("\n\n");
}

function section(title: string, rows: Row[]): string {
  const heaviest = rows
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight)
    .slice(0, ROWS_SHOWN)
    .map(({ text }) => text);
  return [title, ...(heaviest.length > 0 ? heaviest : ["none"])].join("\n  ");
}

function share(part: number, whole: number): string {
  return `${part} (${whole === 0 ? 0 : ((100 * part) / whole).toFixed(1)}%)`;
}
