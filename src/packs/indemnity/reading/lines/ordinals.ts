import { type Extent, findQuantities, getPath, type Heard } from "../../../../pack-kit.ts";
import { billOf, type Item } from "../../input.ts";
import { isWrittenAsMoney } from "../figures/amounts.ts";

export interface Ordinal extends Extent {
  line: number;
}

const ORDINAL =
  /(?:(?<native>첫|두|둘|세|셋|네|넷|다섯)\s?(?:번\s?)?째|(?<front>앞|위|처음)[에의]?\s?(?:[거건것꺼]|항목)|(?<digit>\d+)\s?(?:번\s?째|번\s?(?:항목|줄|건|[거꺼])|번(?=[은는을를]|\s?(?:빼|삭제|지워))))(?!\s?청구)|(?<last>마지막|(?:뒤|아래|나중)[에의]?\s?(?:[거건것꺼]|항목)|\blast (?:one|line|item|visit))|\b(?<english>first|second|third|fourth|fifth) (?:one|line|item|visit)|\b(?:line|item) #?(?<numbered>\d+)/gi;
const POSITIONS = ["첫 first", "두 둘 second", "세 셋 third", "네 넷 fourth", "다섯 fifth"].map((words) =>
  words.split(" "),
);

const POINTS_AT_IT = /^\s?(?:짜리|[낸든]\s?[거건]|(?=[은을]\s|이?라고))/;

/** The places where a message points at a line by its position. */
export function findOrdinals(message: string, lineCount: number): Ordinal[] {
  return [...message.matchAll(ORDINAL)]
    .map(({ 0: words, index: start, groups }) => {
      const { native, english, digit, numbered, front, last } = groups!;
      const named = front ? 0 : POSITIONS.findIndex((names) => names.includes((native ?? english ?? "").toLowerCase()));
      return {
        line: last ? lineCount - 1 : named >= 0 ? named : Number(digit ?? numbered) - 1,
        start,
        end: start + words.length,
      };
    })
    .filter(({ line }) => line >= 0 && line < lineCount);
}

/** An amount that was given earlier may be said again only to point at it: 18만 원은 견적이었고, 4만 원짜리는 빼고. */
export function findReferences({ message, readings }: Heard, items: Item[]): Ordinal[] {
  const amounts = items.length > 0 ? findQuantities(message).filter(isWrittenAsMoney) : [];
  if (items.length + amounts.length < 3) return [];
  const slots = new Map(readings.map(({ start, slot }) => [start, slot.replace("items.", "")]));
  return amounts.flatMap(({ value, start, end }) => {
    const suffix = POINTS_AT_IT.exec(message.slice(end, end + 5))?.[0];
    const holds = (item: Item): boolean =>
      slots.has(start)
        ? getPath(item, slots.get(start)!) === value
        : [billOf(item), item.covered, item.nonCovered].includes(value!);
    const [line, another] = suffix === undefined ? [] : [...items.keys()].filter((each) => holds(items[each]!));
    return line !== undefined && another === undefined ? [{ line, start, end: end + suffix!.length }] : [];
  });
}
