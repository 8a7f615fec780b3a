import { type Slot, slots, type Text, type Word } from "../../../pack-kit.ts";
import { years } from "./quantities.ts";
import { reading } from "./reader.ts";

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

export function duration(label: Text, question: Text, cues: Word[], says?: Parameters<typeof years>[0]): Slot {
  return reading({ ...slots.number({ label, question, cues, unit: YEARS }), reach: 8 }, years(says));
}
