import { type Slot, slots, type Text } from "../../../pack-kit.ts";
import { years } from "./quantities.ts";
import { about } from "./reader.ts";
import type { Topic } from "./topics.ts";

const YEARS = { ko: "년", en: " years" };
export const text = (ko: string, en: string): Text => ({ ko, en });

export function yesOrNo(
  label: Text,
  question: Text,
  [yes, no]: [Text, Text] = [text("예", "Yes"), text("아니요", "No")],
): Slot {
  return slots.flag({
    label,
    question,
    choices: [
      { value: true, label: yes },
      { value: false, label: no },
    ],
  });
}

export function duration(topic: Topic, label: Text, question: Text, reader = years): Slot {
  return about(topic, { ...slots.number({ label, question, unit: YEARS }), show: yearsAndMonths }, reader);
}

function yearsAndMonths(length: number): Text {
  const inMonths = Math.round(length * 12);
  const [whole, months] = [Math.floor(inMonths / 12), inMonths % 12];
  const say = (year: string, month: string): string =>
    [(whole > 0 || months === 0) && `${whole}${year}`, months > 0 && `${months}${month}`].filter(Boolean).join(" ");
  return text(say("년", "개월"), say(whole === 1 ? " year" : " years", months === 1 ? " month" : " months"));
}
