import { anyOf, type Reading, type Site } from "./reading.ts";
import { readUnit } from "./units.ts";
import { endsWord, startsWord } from "./word-end.ts";

const DAYS = "하루 이틀 사흘 나흘 닷새 엿새 이레 여드레 아흐레 열흘".split(" ");

/** Quantities that are words of their own rather than a numeral and a counter. */
const WORDS = new Map<string, Omit<Reading, "length">>([
  ...DAYS.map((word, index) => [word, { value: index + 1, unit: "일" }] as const),
  ...DAYS.slice(0, 9).map((word, index) => [`열${word}`, { value: index + 11, unit: "일" }] as const),
  ...Object.entries({
    보름: { value: 15, unit: "일" },
    스무날: { value: 20, unit: "일" },
    서른날: { value: 30, unit: "일" },
    사나흘: { value: 3, max: 4, unit: "일" },
    대엿새: { value: 5, max: 6, unit: "일" },
    여남은: { value: null },
    하루이틀: { value: 1, max: 2, unit: "일" },
    반나절: { value: null, unit: "일" },
    한나절: { value: null, unit: "일" },
    열댓: { value: 14, max: 16 },
    달포: { value: null, unit: "개월" },
    반년: { value: 0.5, unit: "년" },
    유월: { value: 6, unit: "월" },
    시월: { value: 10, unit: "월" },
    절반: { value: 0.5 },
    반값: { value: 0.5 },
    반액: { value: 0.5 },
    반절: { value: 0.5 },
    반반: { value: 0.5 },
    과반: { value: null },
    반의반: { value: 0.25 },
    곱절: { value: 2, unit: "배" },
    갑절: { value: 2, unit: "배" },
  }),
]);

const WORD = new RegExp(
  `^(?:${anyOf(WORDS.keys())}|반(?=[을이은만도씩의쯤]|으로|밖에|입니| (?:이상|이하|정도|넘|가까이)))`,
);
const VAGUE = /^(?:(?:수|몇 ?)(?:[십백천]{1,2} ?[만억]?|[만억])|기[십백천][만억]|수(?=개월|년|차례|배))/;

export const WORD_START = `${anyOf(WORDS.keys())}|반|[수몇기] ?[십백천만억개년차배]`;

export function readWord({ before, rest }: Site): Reading | undefined {
  const word = WORD.exec(rest)?.[0];
  if (word) {
    if (word === "반" && /(?:우리|같은|옆|다른) $/.test(before)) return undefined;
    const isWhole = (startsWord(before) || word === "절반") && endsWord(rest.slice(word.length));
    return isWhole ? { ...(WORDS.get(word) ?? { value: 0.5 }), length: word.length } : undefined;
  }
  const vague = VAGUE.exec(rest)?.[0].trimEnd();
  if (!vague || !(startsWord(before) || vague.startsWith("몇"))) return undefined;
  const unit = readUnit(rest.slice(vague.length), null);
  // 할 수만 있다면 holds no ten thousands.
  if (!unit?.isClosed && (/^수만?$/.test(vague) || !endsWord(rest.slice(vague.length)))) return undefined;
  return { length: vague.length + (unit?.length ?? 0), value: null, unit: unit?.name };
}
