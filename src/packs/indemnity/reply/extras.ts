import type { Button, Extras } from "../../../pack-kit.ts";
import type { Estimated } from "./facts.ts";

const ASK_A_PERSON: Button = {
  label: { ko: "상담원 연결", en: "Talk to a person" },
  tool: "handoff",
  cost: { min: 0, max: 0 },
};

/** One tap undoes the assumptions that customers most often need to. */
export function extras({ input, result }: Estimated): Extras {
  const { assumptions, generation, payout, status } = result;
  const apart: Button = {
    label: { ko: "서로 다른 날이에요", en: "Different days" },
    set: { items: input.items?.map(({ visitId, ...item }) => item) },
  };
  const convertedTo = (["GEN4_2021_07", "GEN5"] as const)
    .filter((later) => later > generation)
    .map((later): Button => ({
      label:
        later === "GEN5"
          ? { ko: "5세대로 전환했어요", en: "Converted to 5th gen" }
          : { ko: "4세대로 전환했어요", en: "Converted to 4th gen" },
      set: {
        generation: later,
        enrolledOn: null,
        convertedOn: null,
        plan: null,
        "contract.perVisitLimit": null,
        "contract.pharmacyLimit": null,
      },
    }));
  const mayHaveConverted =
    status === "unavailable" || assumptions.includes("not_converted") || assumptions.includes("reentry_due");
  return {
    status: payout === null ? "unavailable" : "answered",
    buttons: [
      ...(assumptions.includes("one_visit") ? [apart] : []),
      ...(mayHaveConverted ? convertedTo : []),
      ...(status === "complete" ? [] : [ASK_A_PERSON]),
    ],
  };
}
