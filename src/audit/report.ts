import { slotName } from "../slots/slot.ts";
import type { TurnRecord } from "../store/records.ts";
import type { AuditRecord } from "../turn/audit.ts";

type Tally = Record<string, number>;

/** Where conversations go wrong. Every figure is a count of turns. */
export interface Report {
  turns: number;
  modelTurns: number;
  repaired: number;
  /** By rule: the turns in which it refused something, and those of them that ended in a fallback. */
  rules: Record<string, { refused: number; fellBack: number }>;
  fallbacks: Tally;
  /** By question: how often it was asked, and how often it was the last thing said or led to a handoff. */
  questions: Record<string, { asked: number; givenUp: number }>;
  notUnderstood: Tally;
}

/** A customer who has been quiet for less than this may still answer. */
const PATIENCE_MS = 30 * 60_000;
const MAX_DISTINCT_MESSAGES = 10_000;

export async function buildReport(records: AsyncIterable<TurnRecord>, now: number): Promise<Report> {
  const report: Report = {
    turns: 0,
    modelTurns: 0,
    repaired: 0,
    rules: {},
    fallbacks: {},
    questions: {},
    notUnderstood: {},
  };
  const messages = new Map<string, number>();
  const open = new Map<string, { tool: string; questions: string[] }>();

  for await (const { conversationId, isLast, createdAt, message, output, audit: stored } of records) {
    const audit = stored as AuditRecord;
    const { intent, fallback, repairAttempts, status, missing } = output;
    report.turns++;
    if (audit.model) report.modelTurns++;
    if (repairAttempts > 0) report.repaired++;
    if (fallback) report.fallbacks[fallback] = (report.fallbacks[fallback] ?? 0) + 1;
    for (const rule of new Set(audit.violations.map((violation) => violation.rule))) {
      const tally = (report.rules[rule] ??= { refused: 0, fellBack: 0 });
      tally.refused++;
      if (fallback === "repair_exhausted" || fallback === "rule_violation") tally.fellBack++;
    }

    const earlier = open.get(conversationId);
    // A question that is put again after a stray message is still its tool's.
    const tool = intent === "unknown" ? (earlier?.tool ?? intent) : intent;
    const questions = status === "needs_input" ? [...new Set(missing.map((path) => `${tool}: ${slotName(path)}`))] : [];
    for (const question of questions) (report.questions[question] ??= { asked: 0, givenUp: 0 }).asked++;
    const abandoned =
      intent === "handoff" ? (earlier?.questions ?? []) : isLast && now - createdAt > PATIENCE_MS ? questions : [];
    for (const question of abandoned) report.questions[question]!.givenUp++;
    if (questions.length > 0 && !isLast) open.set(conversationId, { tool, questions });
    else open.delete(conversationId);

    const isLost = intent === "unknown" && message && !fallback;
    for (const words of isLost ? [message.trim().slice(0, 200)] : (audit.unread ?? [])) {
      if (messages.has(words) || messages.size < MAX_DISTINCT_MESSAGES)
        messages.set(words, (messages.get(words) ?? 0) + 1);
    }
  }
  return { ...report, notUnderstood: Object.fromEntries(messages) };
}
