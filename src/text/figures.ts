import type { Fact, Range } from "../../validation/schema/fact.ts";
import { compose, type Text } from "./text.ts";

/** A value together with how it is written, so that the two cannot drift apart. */
export interface Figure {
  value: Fact["value"];
  display: Text;
  /** Writes another amount the same way. It lets a changed result show its difference. */
  rewrite?: (amount: Range) => Figure;
}

const MAN = 10_000;
const EOK = 100_000_000;

/** To the won: 1,234,500원. */
export function won(value: number): Figure {
  return { value, display: { ko: `${grouped(value)}원`, en: `₩${grouped(value)}` }, rewrite: ({ min }) => won(min) };
}

/** As it is spoken, still exact: 3억 원, 1억 2,345만 원. An amount with small change is written to the won. */
export function spokenWon(value: number): Figure {
  if (value <= 0 || value % MAN !== 0) return won(value);
  return {
    value,
    display: { ko: `${inMan(value)} 원`, en: `₩${grouped(value)}` },
    rewrite: ({ min }) => spokenWon(min),
  };
}

/** A range in 만원, rounded outwards so that it never looks narrower than it is. */
export function wonRange({ min, max }: Range): Figure {
  const [low, high] = [Math.floor(min / MAN) * MAN, Math.ceil(max / MAN) * MAN];
  const display =
    low === high
      ? spokenWon(low).display
      : { ko: `${inMan(low)}~${inMan(high)} 원`, en: `₩${grouped(low)}–₩${grouped(high)}` };
  return { value: { min, max }, display, rewrite: wonRange };
}

/** A number and its unit, joined as given: `amount(3, { ko: "개", en: " rooms" })`. */
export function amount(value: number, unit: Text = ""): Figure {
  return {
    value,
    display: compose((say) => grouped(value) + say(unit)),
    rewrite: ({ min }) => amount(min, unit),
  };
}

export function percent(value: number): Figure {
  return amount(value, "%");
}

/** `YYYY`, `YYYY-MM` or `YYYY-MM-DD`. */
export function date(value: string): Figure {
  const units = ["년", "월", "일"];
  const ko = value.split("-").map((part, index) => `${Number(part)}${units[index]}`);
  return { value, display: { ko: ko.join(" "), en: value } };
}

/** Words that stand as a fact: a name, a verdict, a quoted passage. */
export function words(display: Text, value?: Fact["value"]): Figure {
  return { value: value ?? (typeof display === "string" ? display : display.ko), display };
}

function inMan(value: number): string {
  const [eok, man] = [Math.floor(value / EOK), (value % EOK) / MAN];
  return [eok > 0 && `${grouped(eok)}억`, man > 0 && `${grouped(man)}만`].filter(Boolean).join(" ") || "0";
}

/** Intl.NumberFormat gives the same text, but is slow to load and to call. */
function grouped(value: number): string {
  const text = String(Number.isInteger(value) ? value : Number(value.toFixed(4)));
  const point = text.indexOf(".");
  let end = point < 0 ? text.length : point;
  let rest = text.slice(end);
  for (; end > (value < 0 ? 4 : 3); end -= 3) rest = `,${text.slice(end - 3, end)}${rest}`;
  return text.slice(0, end) + rest;
}
