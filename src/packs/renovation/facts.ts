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

/** Each of `firsts` before each of `seconds`. */
const pairs = (firsts: string, seconds: string): string[] =>
  firsts.split(",").flatMap((first) => seconds.split(",").map((second) => `${first} ${second}`));

// 비용 or "cost" alone could be any part of the price, so it names the total only with a word for the whole.
export const TOTAL_NAMES = [
  ..."총,총액,합계,합산,공사비,시공비,견적,견적가,견적액,예상액,통틀어".split(","),
  ...pairs("총,전체,전체적인,예상,예상되는,최종,견적,공사,시공,리모델링,인테리어,공사에 드는", "금액,비용,예산,가격"),
  ...pairs("전체를,집을", "고치는 데,손보는 데,수리하는 데,리모델링하는 데,고치는 비용,고치시는 데"),
  ...pairs("이번,전체", "공사에,리모델링에"),
  ...pairs("계산된,계산한,산출된,산출한,합산한", "금액,비용"),
  ...pairs("모두,전부,다", "합쳐,합치면,합친,합하면,합해,합한,더하면,더해,더한"),
  ..."공사에 드는 돈,total,estimate,altogether,all in all,in all,all told,adds up,add up".split(","),
  ...pairs("overall,full,whole,estimated,expected,projected,renovation,project", "cost,price,bill,budget,amount"),
  ...pairs("whole,entire,your,this", "job,project,renovation"),
  ...pairs("job,project,renovation,work", "should cost,will cost,would cost,costs,comes to"),
];
/** Rooms and fittings that have no line of their own. The trades need no listing, since each is a fact. */
export const TOTAL_PARTS = [
  ..."거실,안방,작은방,작은 방,침실,베란다,발코니,현관,화장실,부엌,싱크대,조명,샷시,새시,섀시,마루,장판,천장".split(
    ",",
  ),
  ..."living room,dining room,bedroom,balcony,hall,floors,walls,ceiling".split(","),
];
export const SAVING_NAMES = [
  ..."절감,절약,세이브,아낄,아끼,아낀,아껴,아꼈,아낍,줄어,줄었,줄일,줄였,줄인,줄이,줄여,줄입,감소,낮아,낮췄,내려가,내려갔,내려갑,굳었,굳는,굳습".split(
    ",",
  ),
  ..."덜 드,덜 듭,덜 들,덜어,덜게,덜 수".split(","),
  ..."saving,save,reduc,lower,cuts,trims,knocks,shaves,less than,cheaper".split(","),
];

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
      parts: TOTAL_PARTS,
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
