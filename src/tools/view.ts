import type { Row, Section, View } from "../../validation/schema/view.ts";
import type { Text } from "../text/text.ts";
import type { FactDraft, RowDraft, SectionDraft, ViewDraft } from "./drafts.ts";
import type { Sheet } from "./sheet.ts";

export function rowOf({ id, label }: Pick<FactDraft, "id" | "label">): RowDraft {
  return { label, value: `{{${id}}}` };
}

export function defaultView([main, ...others]: FactDraft[]): ViewDraft {
  const rows = others.filter(({ source }) => source.kind !== "term").map(rowOf);
  return { lead: main && rowOf(main), sections: [{ kind: "list", rows }] };
}

export function renderView(draft: ViewDraft & { title: Text }, { write }: Sheet): Omit<View, "inputs" | "notes"> {
  const toRow = ({ label, value, detail, cells, ...rest }: RowDraft): Row => ({
    label: write(label),
    ...(value && { value: write(value) }),
    ...(detail && { detail: write(detail) }),
    ...(cells && { cells: cells.map(write) }),
    ...rest,
  });
  const toSection = ({ title, columns, rows, ...rest }: SectionDraft): Section => ({
    ...rest,
    ...(title && { title: write(title) }),
    ...(columns && { columns: columns.map(write) }),
    rows: rows.map(toRow),
  });
  return {
    title: write(draft.title),
    ...(draft.badge && { badge: write(draft.badge) }),
    ...(draft.lead && { lead: toRow(draft.lead) }),
    sections: draft.sections.filter(({ rows }) => rows.length > 0).map(toSection),
  };
}
