import type { RowDraft, ViewDraft } from "../../pack-kit.ts";
import { nameOf, type OptionId, type ProcessId } from "./catalogue.ts";
import { lineId, type Priced, TABLE_NAMES } from "./facts.ts";

export function view({ result, table }: Priced): ViewDraft {
  const rowOf = ({ id }: { id: ProcessId | OptionId }, sign = ""): RowDraft => ({
    label: nameOf(id),
    value: `${sign}{{${lineId(id)}}}`,
  });
  return {
    badge: TABLE_NAMES[table.source],
    lead: { label: { ko: "예상 총액", en: "Estimated total" }, value: "{{total}}" },
    sections: [
      {
        kind: "list",
        title: { ko: "변화 요약", en: "What changes the total" },
        rows: [
          ...result.summary.removed.map((line): RowDraft => ({ ...rowOf(line, "−"), tone: "subtract" })),
          ...result.optionDeltas.map((line): RowDraft => ({ ...rowOf(line, "+"), tone: "add" })),
          { label: { ko: "절감액", en: "Saving" }, value: "{{saving}}", tone: "total" },
        ],
      },
      {
        kind: "ranges",
        title: { ko: "공정별 비용", en: "Cost by trade" },
        collapsed: result.processCosts.length > 6,
        rows: result.processCosts.filter(({ type }) => type === "selected").map((line) => rowOf(line)),
      },
    ],
  };
}
