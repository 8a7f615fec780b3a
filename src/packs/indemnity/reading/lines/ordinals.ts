import type { Extent } from "../../../../pack-kit.ts";

export interface Ordinal extends Extent {
  line: number;
}

const ORDINAL =
  /(?:(?<native>첫|두|둘|세|셋|네|넷|다섯)\s?(?:번\s?)?째|(?<front>앞|위|처음)[에의]?\s?(?:[거건것꺼]|항목)|(?<digit>\d+)\s?(?:번\s?째|번\s?(?:항목|줄|건|[거꺼])|번(?=[은는을를]|\s?(?:빼|삭제|지워))))(?!\s?청구)|(?<last>마지막|(?:뒤|아래|나중)[에의]?\s?(?:[거건것꺼]|항목)|\blast (?:one|line|item|visit))|\b(?<english>first|second|third|fourth|fifth) (?:one|line|item|visit)|\b(?:line|item) #?(?<numbered>\d+)/gi;
const POSITIONS = ["첫 first", "두 둘 second", "세 셋 third", "네 넷 fourth", "다섯 fifth"].map((words) =>
  words.split(" "),
);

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
