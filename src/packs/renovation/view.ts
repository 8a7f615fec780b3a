import { joinText, type RowDraft, type ViewDraft } from "../../pack-kit.ts";
import { nameOf } from "./catalogue.ts";
import { lineId, type Priced, TABLE_NAMES } from "./facts.ts";
import type { Estimate } from "./result.ts";

export function view({ result, table }: Priced): ViewDraft {
  const saving = { label: { ko: "절감액", en: "Saving" }, value: "{{saving}}" };
  return {
    badge: TABLE_NAMES[table.source],
    lead: { label: { ko: "예상 총액", en: "Estimated total" }, value: "{{total}}" },
    sections: [
      { kind: "list", title: { ko: "변화 요약", en: "What changes the total" }, rows: [saving, ...changeRows(result)] },
      {
        kind: "ranges",
        title: { ko: "공정별 비용", en: "Cost by trade" },
        collapsed: result.processCosts.length > 6,
        rows: result.processCosts
          .filter(({ type }) => type === "selected")
          .map(({ id }) => ({ label: nameOf(id), value: `{{${lineId(id)}}}` })),
      },
    ],
  };
}

/** What each removal takes off, and each option adds. */
export function changeRows({
  summary,
  optionDeltas,
}: Estimate): Required<Pick<RowDraft, "label" | "value" | "tone">>[] {
  return [
    ...summary.removed.map(({ id }) => ({
      label: joinText([nameOf(id), { ko: "제외", en: "left out" }], " "),
      value: `−{{${lineId(id)}}}`,
      tone: "subtract" as const,
    })),
    ...optionDeltas.map(({ id }) => ({
      label: joinText([nameOf(id), { ko: "추가", en: "added" }], " "),
      value: `+{{${lineId(id)}}}`,
      tone: "add" as const,
    })),
  ];
}
