import { compose, type FactDraft, figures, joinText, type Outcome, type Range, type Text } from "../../pack-kit.ts";
import { bandOf } from "./band.ts";
import { nameOf, type OptionId, type ProcessId } from "./catalogue.ts";
import { sum, unitsOf } from "./engine.ts";
import type { RenovationInput } from "./input.ts";
import { findPrice, type PriceTable } from "./price-table.ts";
import type { Estimate } from "./result.ts";

export type Priced = Outcome<RenovationInput, Estimate, PriceTable>;

export const TABLE_NAMES: Record<PriceTable["source"], Text> = {
  sample: { ko: "샘플 단가표", en: "Sample price table" },
  local: { ko: "업체 단가표", en: "Our price table" },
  database: { ko: "업체 단가 DB", en: "Our price database" },
};

export const TOTAL_NAMES = (
  "총액,총 금액,총 비용,총비용,총 공사비,전체 비용,전체 금액,전체 공사비,공사비,공사 비용,예상 금액,예상 비용,총,견적,견적 금액,견적가," +
  "전체 견적,합계,total,overall cost,overall price,estimated cost,estimate,whole job,altogether"
).split(",");
export const SAVING_NAMES = (
  "절감,절약,아낄,아끼,아낀,아껴,아꼈,줄어,줄었,줄일,줄였,덜 드,덜 듭," +
  "saving,save,saved,reduction,reduces the cost,lowers the cost,cuts the cost"
).split(",");

export function facts(outcome: Priced): FactDraft[] {
  const { result, table } = outcome;
  const { summary, processCosts, optionDeltas, risk } = result;
  const engine = (formula: Text): FactDraft["source"] => ({
    kind: "engine",
    formula,
    table: TABLE_NAMES[table.source],
    version: table.version,
  });
  const riskSource = engine({
    ko: "미확인 현장 조건 수에 따른 고정 가산율",
    en: "A fixed allowance for the number of unknown site conditions",
  });
  return [
    {
      id: "total",
      label: { ko: "예상 총액", en: "Estimated total" },
      synonyms: TOTAL_NAMES,
      ...figures.wonRange(summary.total),
      source: engine(totalFormula(result)),
    },
    {
      id: "saving",
      label: { ko: "절감액", en: "Saving" },
      synonyms: SAVING_NAMES,
      ...figures.wonRange(summary.saving),
      source: engine({ ko: "제외한 공정의 합계", en: "The sum of the work left out" }),
    },
    ...processCosts.map((line) => lineFact(outcome, line, risk.multiplier)),
    ...optionDeltas.map((line) => lineFact(outcome, line, 1)),
    {
      id: "riskRate",
      label: { ko: "현장 조건 가산율", en: "Site allowance" },
      synonyms: ["가산율", "가중치"],
      ...figures.percent(Math.round(risk.multiplier * 100) - 100),
      source: riskSource,
      minor: true,
    },
    {
      id: "unknownCount",
      label: { ko: "미확인 현장 조건", en: "Unknown site conditions" },
      ...figures.amount(risk.unknownCount, { ko: "개", en: "" }),
      source: engine({ ko: "현장 조건 중 미확인인 항목의 수", en: "The site conditions that are not known" }),
      minor: true,
    },
    {
      id: "band",
      label: { ko: "적용 평형대", en: "Price band" },
      ...figures.amount(bandOf(outcome.input)!, { ko: "평대", en: "-odd pyeong" }),
      source: engine({ ko: "공급면적 기준 평형을 10평 단위로 구분", en: "The supply area in pyeong, in bands of ten" }),
      minor: true,
    },
    {
      id: "priceDate",
      label: { ko: "단가표 기준일", en: "Price table date" },
      ...figures.date(table.date),
      source: engine(TABLE_NAMES[table.source]),
      minor: true,
    },
    {
      id: "priceVersion",
      label: { ko: "단가표 버전", en: "Price table version" },
      ...figures.words(table.version),
      source: engine(TABLE_NAMES[table.source]),
      minor: true,
    },
  ];
}

export function lineId(id: ProcessId | OptionId): string {
  return `cost.${id}`;
}

function totalFormula({ processCosts, optionDeltas }: Estimate): Text {
  const work = joinText(
    [{ ko: "선택한 공정", en: "Chosen work" }, toTheWon(sum(processCosts.filter(({ type }) => type === "selected")))],
    " ",
  );
  const options = joinText([{ ko: "옵션", en: "options" }, toTheWon(sum(optionDeltas))], " ");
  return optionDeltas.length > 0 ? joinText([work, options], " + ") : work;
}

function toTheWon({ min, max }: Range): Text {
  return joinText([figures.won(min).display, figures.won(max).display], "~");
}

function lineFact(
  { input, table }: Priced,
  { id, min, max }: Range & { id: ProcessId | OptionId },
  multiplier: number,
): FactDraft {
  const row = findPrice(table, id, bandOf(input)!)!;
  const units = unitsOf(row, input);
  const base = toTheWon(row);
  const per = row.per === "room" ? { ko: "방", en: "rooms" } : { ko: "욕실", en: "bathrooms" };
  const formula = compose((say) =>
    [
      say(base),
      row.per && `${say(per)} ${units}`,
      multiplier > 1 && `${say({ ko: "현장 가산", en: "site allowance" })} ${multiplier}`,
    ]
      .filter(Boolean)
      .join(" × "),
  );
  const rowName = compose(
    (say) =>
      say(nameOf(id)) +
      (row.band === undefined ? "" : say({ ko: ` · ${row.band}평대`, en: ` · ${row.band}-odd pyeong` })),
  );
  return {
    id: lineId(id),
    label: nameOf(id),
    ...figures.wonRange({ min, max }),
    source: { kind: "engine", table: TABLE_NAMES[table.source], version: table.version, row: rowName, formula },
    minor: true,
  };
}
