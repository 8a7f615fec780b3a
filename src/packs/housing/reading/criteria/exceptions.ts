// Other ways to meet a limit. One that is missed becomes a wrong "no", so whatever is noticed is recorded, with an
// uncertain limit or an unverifiable circumstance if its terms cannot be read.
import type { Circumstance, ConditionId, Exception } from "../../notice.ts";
import { type Block, cite, findAll, findFirst, type Place } from "../layout/block.ts";
import { labelsOf } from "../layout/neighbours.ts";
import { DATE, isoDate } from "../particulars/dates.ts";
import { agreed, unvalued } from "./figures.ts";
import type { Income } from "./income.ts";
import type { WealthLimit } from "./wealth.ts";

export const UNVERIFIABLE: Circumstance[] = [{ is: "unverifiable" }];

const DUAL = /맞벌이|배우자가?(?:모두)?소득이?있/;
const DUAL_PERCENT = new RegExp(`(?:${DUAL.source})[^%퍼\\d]{0,16}(\\d{3}|[5-9]\\d)(?:%|퍼센트)`);

export function exception(to: ConditionId, label: string, when: Circumstance[], place?: Place): Exception {
  return { to, label, when, lowerRank: false, ...(place ? cite(place) : { page: null, quote: null, box: null }) };
}

export function lowerRank(to: ConditionId, when: Circumstance[], place?: Place): Exception {
  return { ...exception(to, "입주자격 완화", when, place), lowerRank: true };
}

/** One step of the birth add-on. */
export interface BirthStep {
  births: 1 | 2;
  when: Circumstance[];
  /** Percentage points on the income limit. */
  points?: number;
  place: Place;
}

export function findBirthSteps(blocks: Block[]): BirthStep[] {
  const since = findFirst(
    blocks,
    new RegExp(`${DATE.source}\\.?\\)?이후(?:\\(당일포함\\))?에?(?:출산|출생)(?:한|하였|\\(|자녀)`),
  );
  const place = findFirst(blocks, /출[산생]자녀.{0,30}가산/) ?? since;
  if (!place) return [];
  const date = since && isoDate(since.match);
  const born: Circumstance[] = date ? [{ is: "born_since", date }] : [{ is: "children", min: 1 }, ...UNVERIFIABLE];
  return ([1, 2] as const).map((births) => {
    const said = findFirst(blocks, new RegExp(`자녀(?:수)?${births}(?:인|명)(?:이상)?:?\\(?(\\d\\d)%`));
    // A table of its own may give them: 1명 | 0명 | 10%p.
    const listed = [...new Set(findAll(blocks, /^(\d\d)%p$/).map(({ match }) => Number(match[1])))].sort();
    const points = said ? Number(said.match[1]) : listed.length === 2 ? listed[births - 1] : undefined;
    return { births, when: births === 1 ? born : [...born, { is: "children", min: 2 }], points, place: said ?? place };
  });
}

export function incomeExceptions(income: Income, own: Block[], steps: BirthStep[], isCouple: boolean): Exception[] {
  const raise = (label: string, when: Circumstance[], percent: number, place: Place): Exception => ({
    ...exception("income", label, when, place),
    ...(percent ? { limitByHousehold: income.at(percent) } : { limit: unvalued("uncertain", place) }),
  });
  const dual = isCouple ? (findFirst(own, DUAL_PERCENT) ?? findFirst(own, DUAL)) : undefined;
  const dualPercent = Number(dual?.match[1]);
  const both: Circumstance = { is: "dual_income" };
  return [
    ...(dual ? [raise("맞벌이", [both], dualPercent, dual)] : []),
    ...steps.flatMap(({ when, points = NaN, place }) => [
      raise("출산 가산", when, (income.percent ?? NaN) + points, place),
      ...(dual ? [raise("맞벌이·출산 가산", [both, ...when], dualPercent + points, place)] : []),
    ]),
  ];
}

export function wealthExceptions(
  of: "assets" | "car",
  base: number | null,
  found: WealthLimit[],
  steps: BirthStep[],
): Exception[] {
  return steps.map(({ births, when, place }) => {
    // A table that disagrees with the ordinary limit cannot be trusted for the raised ones.
    const raised = found.filter((one) => one.births === births && base !== null && one.value > base);
    return { ...exception(of, "출산 가산", when, place), limit: agreed(raised) };
  });
}

/** Homes and cars that do not count. Only the agency can tell whether one is such. */
export function exemptions(blocks: Block[]): Exception[] {
  const home = findFirst(blocks, /무주택으로(?:인정|보는|봄|간주)|소유(?:하지(?:아니한|않은)것으로|한것으로보지)/);
  const car = findFirst(blocks, /장애인(?:사용|용)자동차|보철용/);
  return [
    ...(home ? [exception("no_home", "무주택으로 인정되는 주택", UNVERIFIABLE, home)] : []),
    ...(car ? [exception("car", "장애인·국가유공자 차량", UNVERIFIABLE, car)] : []),
  ];
}

/** Where only special supply has a means test, its limits rule nobody out of general supply. */
export function openSupply(blocks: Block[]): Exception[] {
  return findAll(blocks, /(?:제한|기준)없음|무관/).flatMap((place) => {
    const { dense, cell } = place.block;
    const context = [dense.slice(0, place.start), ...labelsOf(cell).map(({ text }) => text)].join("|");
    if (!context.includes("일반공급")) return [];
    return (["income", "assets"] as const)
      .filter((limit) => context.includes(limit === "income" ? "소득" : "자산"))
      .map((limit) => exception(limit, "일반공급", UNVERIFIABLE, place));
  });
}
