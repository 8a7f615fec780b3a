import { buffer } from "node:stream/consumers";
import PDFDocument from "pdfkit";
import { definePack, defineTool, figures, slots, z } from "../../src/index.ts";

export const MARKUP = "<img src=x onerror=alert()>";

/** Two blank pages, but for a blue block on the second, just where the cited box is. */
function rulesPdf() {
  const pdf = new PDFDocument({ size: [500, 1000] });
  pdf.addPage().rect(100, 700, 200, 50).fill("#0000ff").end();
  return buffer(pdf);
}

const source = {
  kind: "document",
  document: `열람 규정 ${MARKUP}`,
  quote: `연체료는 하루 100원 ${MARKUP}`,
  page: 2,
  box: [700, 200, 750, 600],
  url: "/v1/library/rules",
};

/** A pack that the widget has never heard of, with every kind of section. */
export const libraryPack = definePack({
  name: "library",
  resources: { rules: async () => ({ contentType: "application/pdf", bytes: await rulesPdf() }) },
  tools: [
    defineTool({
      name: "late_fee",
      title: "연체료",
      description: "A library's late fee.",
      keywords: ["연체"],
      examples: ["책을 7일 연체했어요"],
      input: z.object({ days: z.int().min(1).max(365) }),
      slots: { days: slots.number({ label: "연체 일수", unit: "일", ownUnits: ["일"] }) },
      engine: ({ days }) => ({ fee: days * 100 }),
      facts: ({ result }) => [
        {
          id: "fee",
          label: "연체료",
          ...figures.won(result.fee),
          source: { kind: "engine", formula: "일수 × 하루 요금" },
        },
        { id: "rate", label: "하루 요금", ...figures.won(100), source },
      ],
      wording: () => ({ headline: "연체료는 {{fee}}입니다.", notes: ["하루 {{rate}} 기준입니다."] }),
      view: () => ({
        lead: { label: "연체료", value: "{{fee}}" },
        sections: [
          { kind: "list", title: "{{input.days}} 내역", collapsed: true, rows: [{ label: "합계", value: "{{fee}}" }] },
          { kind: "breakdown", rows: [{ label: "낼 돈", value: "{{fee}}", detail: "하루 {{rate}}", tone: "total" }] },
          { kind: "ranges", rows: ["fee", "rate"].map((id) => ({ label: "금액", value: `{{${id}}}` })) },
          { kind: "checklist", rows: ["met", "unmet", "unknown"].map((status) => ({ label: "대출 조건", status })) },
          { kind: "table", columns: ["하루", "전체"], rows: [{ label: "요금", cells: ["{{rate}}", "{{fee}}"] }] },
          { kind: "quotes", rows: [{ label: "규정", value: "하루 {{rate}}을 낸다" }] },
        ],
      }),
    }),
  ],
});
