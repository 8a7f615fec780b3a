import { definePack, defineTool } from "../../pack-kit.ts";
import { estimate } from "./engine/estimate.ts";
import { inputSchema, sum } from "./input.ts";
import { interpret, KEYWORDS, relevance } from "./reading/interpret.ts";
import { indemnitySlots, UNSUPPORTED } from "./reading/slots.ts";
import { extras } from "./reply/extras.ts";
import { facts } from "./reply/facts.ts";
import { ask } from "./reply/questions.ts";
import { view } from "./reply/view.ts";
import { wording } from "./reply/wording.ts";
import { tableSource } from "./table/load.ts";
import { publish } from "./table/publish.ts";
import { type Result, resultSchema } from "./engine/result.ts";
import type { Input } from "./input.ts";
import type { Table } from "./table/schema.ts";

export const indemnityEstimate = defineTool<Input, Result, Table>({
  name: "indemnity_estimate",
  title: { ko: "실손 보험금 계산", en: "Medical insurance payout" },
  description: "Estimates what indemnity medical insurance (실손, 실비) pays back for a hospital or pharmacy bill.",
  keywords: KEYWORDS,
  examples: [
    {
      ko: "4세대 실손이고 의원 통원으로 급여 본인부담금 3만 원, 비급여 12만 원을 냈어요.",
      en: "I have 4th generation medical insurance. Outpatient at a clinic: covered 30,000 won, non-covered 120,000 won.",
    },
    {
      ko: "2019년 5월에 가입한 실비인데 도수치료 5회에 비급여 60만 원 나왔어요.",
      en: "I enrolled in my medical insurance in May 2019 and had 5 sessions of manual therapy, non-covered 600,000 won.",
    },
  ],
  input: inputSchema,
  result: resultSchema,
  lines: "items",
  slots: indemnitySlots,
  unsupported: UNSUPPORTED,
  hearsOthers: true,
  interpret,
  relevance,
  ask,
  table: tableSource,
  engine: estimate,
  rules: {
    "a line pays whole won, from nothing up to its bill": ({ result }) =>
      result.items.every(
        ({ payout, billed }) => payout === null || (Number.isInteger(payout) && 0 <= payout && payout <= billed),
      ),
    "a line's steps lead to its payout": ({ result }) =>
      result.items.every(({ payout, steps }) => (payout ?? 0) === sum(steps.map(({ amount }) => amount))),
    "the payout is the sum of the lines, or null if none has one": ({ result }) => {
      const payouts = result.items.flatMap(({ payout }) => payout ?? []);
      return result.payout === (payouts.length > 0 ? sum(payouts) : null);
    },
    "an excluded line says why, and leaves the result incomplete": ({ result }) =>
      result.items.every(
        ({ status, publicReason }) =>
          status === "CALCULATED" || (publicReason !== null && result.status !== "complete"),
      ),
  },
  facts,
  view,
  wording,
  extras,
});

export default definePack({
  name: "indemnity",
  tools: [indemnityEstimate],
  verify: async ({ read }) => (await read(tableSource)).faults,
  resources: {
    table: async (_, { read }) => ({ json: publish(await read(tableSource)) }),
    source: async (_, { read }) => ({
      contentType: "text/plain; charset=utf-8",
      bytes: new TextEncoder().encode((await read(tableSource)).sourceText),
    }),
  },
});
