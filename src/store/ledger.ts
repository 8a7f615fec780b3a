import type { Database } from "./tables.ts";

export interface Purse {
  account: string;
  /** The date in Seoul, on which the allowance is renewed. */
  day: string;
  allowance: number;
}

/** The account's balance. Reading it locks the account until the transaction ends. */
export async function lockBalance(trx: Database, { account, day, allowance }: Purse): Promise<number> {
  const { spent } = await trx
    .insertInto("balances")
    .values({ account, day, spent: 0 })
    .onConflict((conflict) => conflict.columns(["account", "day"]).doUpdateSet({ day }))
    .returning("spent")
    .executeTakeFirstOrThrow();
  return Math.max(0, allowance - spent);
}

/** What the account's running turns have set aside. */
export async function reservedBy(trx: Database, account: string): Promise<number> {
  const { total } = await trx
    .selectFrom("claims")
    .select(({ fn }) => fn.sum("reserved").as("total"))
    .where("account", "=", account)
    .executeTakeFirstOrThrow();
  return Number(total ?? 0);
}

export async function charge(trx: Database, purse: Purse, turnId: string, amount: number): Promise<void> {
  await trx.insertInto("ledger").values({ turn_id: turnId, account: purse.account, day: purse.day, amount }).execute();
  await spend(trx, purse, amount);
}

export async function refund(trx: Database, purse: Purse, turnId: string): Promise<void> {
  const entry = await trx.deleteFrom("ledger").where("turn_id", "=", turnId).returning("amount").executeTakeFirst();
  if (entry) await spend(trx, purse, -entry.amount);
}

async function spend(trx: Database, { account, day }: Purse, amount: number): Promise<void> {
  await trx
    .updateTable("balances")
    .set((row) => ({ spent: row("spent", "+", amount) }))
    .where("account", "=", account)
    .where("day", "=", day)
    .execute();
}
