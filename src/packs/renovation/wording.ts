import { compose, type ForbiddenClaim, joinText, type Text, withParticle, type Wording } from "../../pack-kit.ts";
import { answers } from "./answers.ts";
import { nameOf, SITE_RULES, type SiteRule } from "./catalogue.ts";
import { siteRulesThatAre } from "./engine.ts";
import { lineId, type Priced, TABLE_NAMES } from "./facts.ts";
import { changeRows } from "./view.ts";

/** The estimate has no grades. Materials have, so 자재 등급 and "standard practice" are not among these. */
const GRADES = [
  /argen|아르 ?[젠겐]|[베배]이 ?[직식]|스[탠텐] ?[다더]드|프리미엄|(?:기본|표준|고급|실속|일반)(?:형| ?(?:패키지|플랜|라인|코스))/i,
  /디럭스|(?:골드|실버|플래티넘|럭셔리|이코노미) ?(?:패키지|플랜|사양|코스)|\b(?:deluxe|gold|silver|bronze|platinum|luxury|economy) (?:grade|tier|package|plan)\b/i,
  /(?<!(?:자재|재료|마감재|제품|창호|타일|벽지|바닥재|효율|친환경|단열|방염)(?:의| 종류[와나]| 선택과)? ?)등급/,
  /\b(?:basic|standard|premium)(?:[ -](?:grade|tier|package|plan|level|option|line|range|version|finish|spec|or\b|one\b)|\W{0,2}[가-힣])|\b(?:as|to|with|for) (?:basic|standard|premium)[.,]/i,
  /(?<=[\w,:] \W?)(?:Basic|Standard|Premium)\b|BASIC|STANDARD|PREMIUM|^\W?(?:Basic|Standard|Premium)\W? (?:is|and|would|will|costs|suits)\b/,
];

export const FORBIDDEN: ForbiddenClaim[] = [
  ...GRADES.map((pattern) => ({ pattern, reason: "there are no grades or packages", always: true })),
  {
    pattern:
      /(?:부가세|부가가치세|세금|vat)\S{0,3} ?(?:모두 |다 |이미 )?(?:포함|들어|(?:더한|합친|합한|얹은) (?:예상 )?(?:총|전체))|total (?:with|after) (?:vat|tax)|(?:vat|tax)(?:es)? (?:is |are )?(?:already )?included|(?:includes?|including|inclusive of) (?:vat|tax)/i,
    reason: "VAT is not included",
  },
  { pattern: /할인|discount/i, reason: "the saving is work left out, not a discount" },
  {
    pattern:
      /집값[이은도] (?:\S+ )?(?:오릅|올라[갑가요]|뜁|상승[합해])|\bpays? for itself|\bvalue will (?:go up|rise|increase)/i,
    reason: "the result says nothing of what the home will be worth",
    always: true,
  },
  { pattern: /돌려받|돌려 ?드|캐시백|페이백|cash ?back|rebate/i, reason: "no money is paid back" },
];

/** That work which was left out is in the figure. */
export function includedAnyway({ id }: { id: Parameters<typeof nameOf>[0] }): ForbiddenClaim {
  const { ko, en } = nameOf(id);
  const korean = `(?<![가-힣])${ko}(?: 공사)?(?:[은는이가을를도]|까지)? (?:모두 )?포함(?=됩|돼 있|되어 있|했[습어]|입니|[한된] (?:예상 )?총액)`;
  return {
    pattern: new RegExp(
      `${korean}|(?<!(?:n?or|except|but) (?:the )?)\\b${en}(?: work)? (?:is|are) (?:also )?included`,
      "i",
    ),
    reason: `${en} was left out`,
  };
}

const VAT: Text = { ko: "부가세는 별도입니다.", en: "VAT is extra." };

export function wording(outcome: Priced): Wording {
  const { input, result } = outcome;
  const isWidened = result.risk.multiplier > 1;
  const unknown = namesOf(siteRulesThatAre("unknown", input));
  const widened = compose((say, language) =>
    language === "ko"
      ? `현장 조건 {{unknownCount}}가 확인되지 않아 공정 비용에 {{riskRate}}를 더했습니다. ${say(unknown)} 조건을 알려 주시면 다시 계산해 드립니다.`
      : `With {{unknownCount}} site conditions unknown, I added {{riskRate}} to the cost of the work. Tell me about ${say(unknown).toLowerCase()} and I will recalculate.`,
  );
  const largest = result.processCosts.filter(({ type }) => type === "selected").sort((a, b) => b.max - a.max);
  const biggest = compose((say, language) =>
    language === "ko"
      ? `금액이 가장 큰 공정은 ${say(nameOf(largest[0]!.id))}({{${lineId(largest[0]!.id)}}})입니다.`
      : `The largest item is ${say(nameOf(largest[0]!.id)).toLowerCase()}, at {{${lineId(largest[0]!.id)}}}.`,
  );
  const explanation = [
    { ko: "{{band}} 단가로 계산했습니다.", en: "It is priced in the {{band}} band." },
    ...(largest.length > 1 ? [biggest] : []),
    ...(isWidened ? [widened] : []),
  ];
  return {
    headline: headline(outcome),
    explanation,
    reasoning: [
      {
        ko: "공정마다 단가표의 최저·최고 금액을 더한 것이라, 자재와 현장에 따른 폭이 있습니다.",
        en: "It adds up each trade's lowest and highest price in the table, so the range reflects materials and the site.",
      },
      ...explanation,
    ],
    answers: answers(result),
    notes: notes(outcome),
    verdicts: verdicts(outcome),
    forbidden: [...FORBIDDEN, ...result.summary.removed.map(includedAnyway)],
  };
}

function headline({ input, result }: Priced): Text {
  const total = { ko: "예상 총액은 {{total}}입니다.", en: "The estimated total is {{total}}." };
  // Someone who asks for one trade is not expecting a saving.
  const isPlainlyPartial = input.scope === "partial" && result.summary.removed.length === 0;
  const saving =
    result.summary.removed.length > 0
      ? { ko: "공정을 제외해 아낀 절감액은 {{saving}}입니다.", en: "The work left out saves {{saving}}." }
      : { ko: "제외한 공정이 없어 절감액은 없습니다.", en: "Nothing is left out, so there is no saving." };
  return compose((say) =>
    [
      say(isPlainlyPartial ? total : joinText([total, saving], " ")),
      ...changeRows(result).map(({ label, value }) => `• ${say(label)}: ${say(value)}`),
    ].join("\n"),
  );
}

function notes({ input, table }: Priced): Text[] {
  const restricted = siteRulesThatAre("restricted", input);
  const source =
    table.source === "sample"
      ? {
          ko: "샘플 단가표({{priceDate}} 기준)로 계산한 참고 금액이며 실제 견적이 아닙니다.",
          en: "These figures come from a sample price table dated {{priceDate}} and are not a quotation.",
        }
      : compose((say, language) =>
          language === "ko"
            ? `${say(TABLE_NAMES[table.source])}({{priceVersion}}, {{priceDate}} 기준)로 계산한 예상 금액이며 실측 후 달라질 수 있습니다.`
            : `${say(TABLE_NAMES[table.source])} ({{priceVersion}}, {{priceDate}}) gives this estimate, which may change after a site visit.`,
        );
  const unpriced = compose((say, language) =>
    language === "ko"
      ? `제약이 있는 현장 조건(${say(namesOf(restricted))})에 따른 추가 비용은 들어 있지 않습니다.`
      : `Extra costs from restricted site conditions (${say(namesOf(restricted)).toLowerCase()}) are not priced.`,
  );
  const general = {
    ko: "현장 제약에 따른 추가 비용은 들어 있지 않습니다.",
    en: "Extra costs from site restrictions are not priced.",
  };
  return [joinText([source, VAT, restricted.length > 0 ? unpriced : general], " ")];
}

function verdicts({ input, result: { summary, optionDeltas, risk } }: Priced): Text[] {
  const listing = (lines: { id: Parameters<typeof nameOf>[0] }[], ko: string, en: string): Text[] => {
    const names = joinText(
      lines.map(({ id }) => nameOf(id)),
      ", ",
    );
    return lines.length > 0
      ? [
          compose((say, language) =>
            language === "ko" ? `${withParticle(say(names), "을")} ${ko}` : `${en}: ${say(names)}.`,
          ),
        ]
      : [];
  };
  return [
    input.scope === "full"
      ? { ko: "집 전체를 고치는 견적입니다.", en: "It covers the whole home." }
      : { ko: "고른 공정만 고치는 견적입니다.", en: "It covers only the chosen work." },
    ...listing(summary.removed, "제외해서 절감액이 생겼습니다.", "The saving comes from leaving out"),
    ...listing(optionDeltas, "옵션으로 더했습니다.", "Options added"),
    ...(risk.multiplier > 1
      ? [
          {
            ko: "확인되지 않은 현장 조건이 있어 범위를 넓혔습니다.",
            en: "Some site conditions are unknown, so the range is wider.",
          },
        ]
      : []),
    {
      ko: "실제 금액은 실측과 자재에 따라 달라집니다.",
      en: "The real price depends on a site visit and the materials.",
    },
  ];
}

function namesOf(rules: SiteRule[]): Text {
  return joinText(
    rules.map((rule) => SITE_RULES[rule]),
    ", ",
  );
}
