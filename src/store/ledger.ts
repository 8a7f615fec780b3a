import { prepared } from "./prepared.ts";
import type { Database } from "./tables.ts";

export interface Purse {
  account: string;
  /** The date in Seoul, on which the allowance is renewed. */
  day: string;
  allowance: number;
}

/** The account's balance. Reading it locks the account until the transaction ends. */
export async function lockBalance(trx: Database, purse: Purse): Promise<number> {
  const { spent } = (await touchBalance(trx, purse))!;
  return Math.max(0, purse.allowance - spent);
}

/** What the account's running turns have set aside. */
export async function reservedBy(trx: Database, purse: Purse): Promise<number> {
  return Number((await sumReserved(trx, purse))?.total ?? 0);
}

export async function charge(trx: Database, { account, day }: Purse, turnId: string, amount: number): Promise<void> {
  const entry = { turnId, account, day, amount };
  await addEntry(trx, entry);
  await spend(trx, entry);
}

export async function refund(trx: Database, { account, day }: Purse, turnId: string): Promise<void> {
  const entry = await trx.deleteFrom("ledger").where("turn_id", "=", turnId).returning("amount").executeTakeFirst();
  if (entry) await spend(trx, { turnId, account, day, amount: -entry.amount });
}

interface Entry extends Pick<Purse, "account" | "day"> {
  turnId: string;
  amount: number;
}

const touchBalance = prepared((db, { account, day }: Purse) =>
  db
    .insertInto("balances")
    .values({ account, day, spent: 0 })
    .onConflict((conflict) =>
      conflict.columns(["account", "day"]).doUpdateSet({ spent: (row) => row.ref("balances.spent") }),
    )
    .returning("spent"),
);

const sumReserved = prepared((db, { account }: Purse) =>
  db
    .selectFrom("claims")
    .select(({ fn }) => fn.sum("reserved").as("total"))
    .where("account", "=", account),
);

const addEntry = prepared((db, { turnId, account, day, amount }: Entry) =>
  db.insertInto("ledger").values({ turn_id: turnId, account, day, amount }),
);

const spend = prepared((db, { account, day, amount }: Entry) =>
  db
    .updateTable("balances")
    .set((row) => ({ spent: row("spent", "+", amount) }))
    .where("account", "=", account)
    .where("day", "=", day),
);
