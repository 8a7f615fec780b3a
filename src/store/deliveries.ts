// For a channel that can lose an answer on its way, and must offer it again from any node.
import type { TurnOutput } from "../../validation/schema/output.ts";
import type { Database } from "./tables.ts";

export interface RecentTurn {
  output: TurnOutput;
  isDelivered: boolean;
}

export async function recentTurns(db: Database, conversationId: string, count: number): Promise<RecentTurn[]> {
  const rows = await db
    .selectFrom("turns")
    .select(["output", "delivered"])
    .where("conversation_id", "=", conversationId)
    .orderBy("position", "desc")
    .limit(count)
    .execute();
  return rows
    .reverse()
    .map((row) => ({ output: JSON.parse(row.output) as TurnOutput, isDelivered: row.delivered === 1 }));
}

export async function markDelivered(trx: Database, turnIds: string[]): Promise<void> {
  if (turnIds.length > 0) await trx.updateTable("turns").set({ delivered: 1 }).where("id", "in", turnIds).execute();
}
