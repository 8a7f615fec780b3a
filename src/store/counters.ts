import type { Database } from "./tables.ts";

export interface Draw {
  name: string;
  day: string;
  amount: number;
  limit: number;
}

/** Takes up to `amount` from a daily allowance that all nodes share, and returns how much it got. */
export async function draw(trx: Database, { name, day, amount, limit }: Draw): Promise<number> {
  const { used } = await trx
    .insertInto("counters")
    .values({ name, day, used: 0 })
    .onConflict((conflict) => conflict.columns(["name", "day"]).doUpdateSet({ day }))
    .returning("used")
    .executeTakeFirstOrThrow();
  const granted = Math.max(0, Math.min(amount, limit - used));
  await trx
    .updateTable("counters")
    .set({ used: used + granted })
    .where("name", "=", name)
    .where("day", "=", day)
    .execute();
  return granted;
}
