import fc from "fast-check";
import { expect, test } from "vitest";
import { billOf, FACILITIES, RIDERS, sum, VISITS } from "../../src/packs/indemnity/input.ts";
import { GEN4, GEN5, run, table } from "./support.ts";

const check = (property, numRuns = 400) => fc.assert(property, { seed: 7, numRuns });
const won = fc.oneof(fc.constant(0), fc.nat(60_000), fc.nat(600_000), fc.nat(60_000_000));
const sometimes = (value) =>
  fc.oneof({ weight: 2, arbitrary: fc.constant(undefined) }, { weight: 1, arbitrary: value });

const item = fc
  .record({
    visit: fc.constantFrom(...VISITS),
    facility: fc.constantFrom(...FACILITIES),
    covered: won,
    nonCovered: won,
    nhiPaid: won,
    severe: fc.boolean(),
    rider: sometimes(fc.constantFrom(...RIDERS)),
    sessions: sometimes(fc.integer({ min: 1, max: 70 })),
    visitId: sometimes(fc.nat(2)),
    roomDifference: sometimes(fc.nat(500_000)),
    days: fc.integer({ min: 1, max: 9 }),
  })
  .map((line) => ({
    ...line,
    rider: line.visit === "pharmacy" ? undefined : line.rider,
    roomDifference: line.visit === "inpatient" ? line.roomDifference : undefined,
  }));

const inputOf = (maxLength) =>
  fc.constantFrom(...table.generations.filter(({ covers }) => covers.length > 0)).chain(({ id, plans }) =>
    fc.record({
      generation: fc.constant(id),
      plan: fc.constantFrom(...(plans.length > 0 ? plans : [undefined])),
      contract: fc.constant(
        plans.length > 0 ? { perVisitLimit: 250_000, pharmacyLimit: 50_000 } : { perVisitLimit: 150_000 },
      ),
      usedThisYear: fc.record({
        inpatientOwnShare: fc.nat(2_500_000),
        severeOwnShare: fc.nat(6_000_000),
        therapyPaid: fc.nat(4_000_000),
        therapySessions: fc.nat(55),
        nonCoveredPaid: fc.nat(55_000_000),
      }),
      items: fc.array(item, { minLength: 1, maxLength }),
    }),
  );
const input = inputOf(30);

/** What some lines were paid under some covers. */
const paid = (given, result, covers, test = () => true) =>
  sum(
    result.items.flatMap(({ steps }, line) =>
      steps.filter(({ cover }) => covers.includes(cover) && test(given.items[line])).map(({ amount }) => amount),
    ),
  );

test("a line pays whole won, from nothing up to its bill", () => {
  check(
    fc.property(input, (given) => {
      const { items, payout } = run(given);
      items.forEach((line, index) => {
        expect(Number.isInteger(line.payout ?? 0) && (line.payout ?? 0) >= 0).toBe(true);
        expect(line.payout ?? 0).toBeLessThanOrEqual(billOf(given.items[index]));
      });
      expect(payout ?? 0).toBe(sum(items.map((line) => line.payout ?? 0)));
    }),
  );
});

test("the yearly limits hold across the lines and on from earlier claims", () => {
  check(
    fc.property(input, (given) => {
      const result = run(given);
      const { generation, usedThisYear } = given;
      const left = (limit, used) => Math.max(0, limit - used);
      const isMild = ({ severe }) => generation === GEN5 && !severe;
      const isOrdinary = (line) => !isMild(line);
      const limits = [
        [["therapy"], undefined, usedThisYear.therapySessions >= 50 ? 0 : left(3_500_000, usedThisYear.therapyPaid)],
        [["injection"], undefined, 2_500_000],
        [["mri"], isOrdinary, 3_000_000],
        [["mri"], isMild, 2_000_000],
        [["therapy", "injection"], isMild, 0],
        [["covered"], undefined, 50_000_000],
        [["nonCovered", "room"], isMild, 10_000_000],
        [GEN4 <= generation ? ["nonCovered", "room"] : [], isOrdinary, left(50_000_000, usedThisYear.nonCoveredPaid)],
        [GEN4 <= generation ? [] : ["combined", "room"], ({ visit }) => visit === "inpatient", 50_000_000],
      ];
      for (const [covers, which, limit] of limits)
        expect(paid(given, result, covers, which)).toBeLessThanOrEqual(limit);
    }),
  );
});

test("no visit is paid above the contract's limit", () => {
  check(
    fc.property(input, (given) => {
      const result = run(given);
      for (const line of given.items.filter(({ visit }) => visit !== "inpatient")) {
        for (const cover of ["combined", "covered", "nonCovered"]) {
          const isOfVisit = (other) =>
            other === line ||
            (line.visitId !== undefined &&
              other.visitId === line.visitId &&
              (cover === "combined" ? other.visit === line.visit : other.visit !== "inpatient") &&
              (cover !== "nonCovered" || given.generation !== GEN5 || other.severe === line.severe));
          const sessions = Math.max(...given.items.filter(isOfVisit).map((other) => other.sessions ?? 1));
          const limit =
            given.contract[cover === "combined" && line.visit === "pharmacy" ? "pharmacyLimit" : "perVisitLimit"];
          expect(paid(given, result, [cover], isOfVisit)).toBeLessThanOrEqual((limit ?? 0) * sessions);
        }
      }
    }),
    150,
  );
});

test("the inpatient own share stops at its cap", () => {
  check(
    fc.property(input, (given) => {
      const steps = run(given).items.flatMap((line, index) =>
        given.items[index].visit === "inpatient" ? line.steps : [],
      );
      const borne = steps.filter(
        ({ cover, kind }) => /^(combined|covered)$/.test(cover) && /deductible|ownShareCap/.test(kind),
      );
      expect(-sum(borne.map(({ amount }) => amount))).toBeLessThanOrEqual(
        Math.max(0, 2_000_000 - given.usedThisYear.inpatientOwnShare),
      );
    }),
  );
});

test("the same input gives the same answer, and is left as it was", () => {
  check(
    fc.property(input, (given) => {
      const copy = JSON.stringify(given);
      expect(JSON.stringify(run(given))).toBe(JSON.stringify(run(JSON.parse(copy))));
      expect(JSON.stringify(given)).toBe(copy);
    }),
    100,
  );
});

test("an input that is not asked for could not have changed the payout", () => {
  const fields = fc.subarray(["visit", "facility", "severe", "nhiPaid", "days", "plan", "split"], { minLength: 1 });
  let answered = 0;
  check(
    fc.property(inputOf(3), fields, (drawn, hidden) => {
      const given = { ...drawn, items: drawn.items.map(({ visitId, ...line }) => line) };
      const hide = (record) => Object.fromEntries(Object.entries(record).filter(([key]) => !hidden.includes(key)));
      const unsplit = ({ covered, nonCovered, ...line }) => ({ ...line, amount: covered + nonCovered });
      const result = run({
        ...hide(given),
        items: given.items.map((line) => hide(hidden.includes("split") ? unsplit(line) : line)),
      });
      if (result.error) return;
      answered++;
      expect(result.payout).toBe(run(given).payout);
    }),
    1500,
  );
  expect(answered).toBeGreaterThan(200);
});
