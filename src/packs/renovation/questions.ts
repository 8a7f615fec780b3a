import { type Button, compose, joinText, type Listening, type Question } from "../../pack-kit.ts";
import { nameOf, OPTION_IDS, SITE_RULE_IDS, SITE_RULES } from "./catalogue.ts";
import type { RenovationInput } from "./input.ts";
import type { PriceTable } from "./price-table.ts";

export function ask(path: string, { known, table }: Listening<RenovationInput, PriceTable>): Question | undefined {
  if (path === "options") return askForOptions(table);
  return path === "siteRules" ? askAboutSite(known) : undefined;
}

/** An option with no price is not offered. */
function askForOptions({ rows }: PriceTable): Question {
  const priced = OPTION_IDS.filter((id) => rows.some((row) => row.id === id));
  const names = joinText(priced.map(nameOf), ", ");
  return {
    text: compose(
      (say) =>
        say({ ko: "추가할 옵션이 있나요?", en: "Would you like any options?" }) +
        (priced.length > 0 ? ` (${say(names)})` : ""),
    ),
    buttons: [
      { label: { ko: "옵션 없음", en: "No options" }, set: { options: [] } },
      ...priced.map((id) => ({ label: nameOf(id), set: { options: [id] } })),
    ],
  };
}

function askAboutSite({ siteRules = {} }: RenovationInput): Question {
  const open = SITE_RULE_IDS.filter((rule) => siteRules[rule] === undefined);
  const setting = (rules: string[], state: string): Button["set"] =>
    Object.fromEntries(rules.map((rule) => [`siteRules.${rule}`, state]));
  const names = joinText(
    open.map((rule) => SITE_RULES[rule]),
    ", ",
  );
  const usual = { label: { ko: "엘베·주차 가능", en: "Lift, parking" }, set: setting(["elevator", "parking"], "ok") };
  return {
    text: compose((say, language) =>
      language === "ko"
        ? `현장 조건(${say(names)})을 아시는 만큼 알려 주세요. 모르셔도 괜찮습니다.`
        : `What do you know about the site (${say(names).toLowerCase()})? It is fine not to know.`,
    ),
    buttons: [
      ...(open.includes("elevator") && open.includes("parking") ? [usual] : []),
      { label: { ko: "모두 문제없음", en: "All fine" }, set: setting(open, "ok") },
      { label: { ko: "잘 몰라요", en: "I don't know" }, set: setting(open, "unknown") },
    ],
  };
}
