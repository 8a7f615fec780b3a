import type { Fact, Range } from "../../../validation/schema/fact.ts";
import { compose, joinText, type Text } from "../../text/text.ts";
import type { FactDraft } from "../../tools/drafts.ts";
import type { Sheet } from "../../tools/sheet.ts";
import type { ShownCard } from "../state.ts";

/** Says how the main fact moved since the last card: before, after and the difference. */
export function describeChange(sheet: Sheet, before: ShownCard["main"], after: FactDraft): Text | undefined {
  if (before.id !== after.id) return undefined;
  if (JSON.stringify(before.value) === JSON.stringify(after.value)) {
    return {
      ko: "바뀐 내용을 반영했으며, 결과는 이전과 같습니다.",
      en: "I have applied the change, and the result is the same as before.",
    };
  }
  const label = compose((say, language) =>
    language === "ko" ? `이전 ${say(after.label)}` : `${say(after.label)}, before`,
  );
  sheet.add([{ ...before, id: "change.before", label }]);
  const moved = difference(sheet, before.value, after);
  return compose(
    (say) => `${say({ ko: "변경 전후", en: "Before and after" })}: {{change.before}} → {{${after.id}}}${say(moved)}`,
  );
}

function difference(sheet: Sheet, before: Fact["value"], { value, rewrite }: FactDraft): Text {
  const [from, to] = [asRange(before), asRange(value)];
  if (!from || !to || !rewrite) return "";
  const [low, high] = [to.min - from.min, to.max - from.max];
  const add = (id: string, ...deltas: number[]): Text => {
    const sizes = deltas.map(Math.abs);
    const source = {
      kind: "engine",
      formula: { ko: "변경 후와 변경 전의 차이", en: "The difference between after and before" },
    } as const;
    sheet.add([
      {
        id,
        label: { ko: "차이", en: "Difference" },
        ...rewrite({ min: Math.min(...sizes), max: Math.max(...sizes) }),
        source,
      },
    ]);
    return deltas.some((delta) => delta > 0)
      ? { ko: `{{${id}}} 증가`, en: `up {{${id}}}` }
      : { ko: `{{${id}}} 감소`, en: `down {{${id}}}` };
  };
  if (low * high >= 0) return joinText([" (", add("change.difference", low, high), ")"], "");
  const [atLow, atHigh] = [add("change.difference.min", low), add("change.difference.max", high)];
  return compose((say, language) =>
    language === "ko"
      ? ` (하한 ${say(atLow)}, 상한 ${say(atHigh)})`
      : ` (low end ${say(atLow)}, high end ${say(atHigh)})`,
  );
}

function asRange(value: Fact["value"]): Range | undefined {
  if (typeof value === "number") return { min: value, max: value };
  return typeof value === "object" && value !== null && "min" in value ? value : undefined;
}
