import { type EngineError, insufficient, invalid } from "../../../pack-kit.ts";
import type { GenerationId, Input } from "../input.ts";
import type { Generation, Table } from "../table/schema.ts";

/** The generation whose terms apply: the one given, or the one on sale at conversion or else at enrolment. */
export function resolveGeneration(input: Input, table: Table): Generation | EngineError {
  const { generation, enrolledOn, convertedOn } = input;
  const future = (["enrolledOn", "convertedOn"] as const).find((field) => (input[field] ?? "") > table.today);
  if (future) return invalid(future, { ko: "아직 오지 않은 날짜입니다.", en: "That date is in the future." });
  if (enrolledOn && convertedOn && lastDayOf(convertedOn) < enrolledOn) {
    return invalid("convertedOn", {
      ko: "전환일이 가입일보다 빠릅니다.",
      en: "The conversion date is before the enrolment date.",
    });
  }

  const date = convertedOn ?? enrolledOn;
  const find = (id: GenerationId): Generation => table.generations.find((each) => each.id === id)!;
  if (generation) {
    if (!date || agrees(generation, date, table)) return find(generation);
    return invalid("generation", {
      ko: "말씀하신 세대와 날짜가 서로 맞지 않습니다. 나중에 전환하셨다면 지금의 세대를 알려 주세요.",
      en: "The generation does not match the date. If you converted the policy later, give its current generation.",
    });
  }
  if (!date) return insufficient(["enrolledOn"]);
  const candidates = generationsOn(date, table).map(find);
  const isSettled = candidates.length === 1 || candidates.every(({ covers }) => covers.length === 0);
  if (isSettled) return candidates.at(-1)!;
  return insufficient([isDisputed(date, table) ? "generation" : convertedOn ? "convertedOn" : "enrolledOn"]);
}

/** The generations that a year, a month or a day could mean, oldest first. */
export function generationsOn(date: string, { generations, windows }: Table): GenerationId[] {
  const [first, last] = [firstDayOf(date), lastDayOf(date)];
  const disputed = windows.filter(
    ({ from, until, disputed }) => disputed && from.value <= last && first <= until.value,
  );
  return generations
    .filter(({ id, from }, index) => {
      const next = generations.slice(index + 1).find((later) => later.from)?.from;
      const wasOnSale = (!from || from.value <= last) && (!next || first < next.value);
      return wasOnSale || disputed.some(({ alsoSold }) => alsoSold === id);
    })
    .map(({ id }) => id);
}

export function agrees(generation: GenerationId, date: string, table: Table): boolean {
  const wasAlsoSold = table.windows.some(
    ({ from, until, alsoSold }) =>
      alsoSold === generation && from.value <= lastDayOf(date) && firstDayOf(date) <= until.value,
  );
  return wasAlsoSold || generationsOn(date, table).includes(generation);
}

/** Whether even the exact day would not settle the generation. */
function isDisputed(date: string, { windows }: Table): boolean {
  const month = date.slice(0, 7);
  return windows.some(
    ({ from, until, disputed }) =>
      disputed && from.value <= lastDayOf(month) && `${month}-01` <= until.value && date.length > 4,
  );
}

// ISO dates sort as text, so the 31st can stand for the end of any month.
const firstDayOf = (date: string): string => `${date}-01-01`.slice(0, 10);
const lastDayOf = (date: string): string => date + "-12-31".slice(date.length - 4);
