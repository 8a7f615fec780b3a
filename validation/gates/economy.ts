import type { Fault, Gate } from "../gate.ts";
import type { TurnOutput } from "../schema/output.ts";

/** What the ledger holds for this account, and how much of it this turn has reserved. */
export interface LedgerView {
  balance: number;
  reserved: number;
}

export const economyGate: Gate<TurnOutput, { ledger: LedgerView }> = {
  rule: "economy",
  check({ economy: { cost, balanceBefore, balanceAfter }, actions, fallback, stored }, { ledger }) {
    const faults: Fault[] = [];
    const expect = (holds: boolean, path: string, reason: string): void => {
      if (!holds) faults.push({ path, reason });
    };
    expect(balanceBefore === ledger.balance, "economy.balanceBefore", "differs from the ledger");
    expect(balanceAfter === balanceBefore - cost, "economy.balanceAfter", "is not the balance less the cost");
    expect(balanceAfter >= 0, "economy.balanceAfter", "is negative");
    expect(cost >= 0 && cost <= ledger.reserved, "economy.cost", "is not covered by the reservation");
    expect(cost === 0 || (stored && !fallback), "economy.cost", "a degraded turn is free");
    actions.forEach(({ cost: { min, max } }, index) => {
      expect(min >= 0 && min <= max, `actions.${index}.cost`, "is not a cost estimate");
    });
    return faults;
  },
};
