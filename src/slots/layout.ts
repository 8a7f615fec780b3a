// Forms and lists say with layout what sentences say with words.

type Rewrite = [pattern: RegExp, plain: string];

const [TICK, CROSS, BOX] = ["✓", "✗", "☐"];
const MARKS: Rewrite[] = [
  [/(?<=^|\s)Q[.:] ?/g, "\n"],
  [/\?\s{1,2}A[.:] ?/g, ": "],
  // Of 주차: 가능 → 불가, only the new answer stands.
  [/(?<=: ?)(?:[\d.]+[평개㎡]?|가능|불가|있음|없음) ?→ ?(?=[^\n:→]{1,12}$)/gm, " "],
  [/\uFE0F|\p{Emoji_Modifier}/gu, ""],
  [/[☑✅✔⭕○👍有]|(?<!不)可|\[[vxo]\]|\([vo]\)|(?<=[가-힣:|] ?)y(?= ?(?:$|[,/|]))/gimu, TICK],
  [/[❌✖☒🚫👎無]|不可|\(x\)|(?<=[가-힣:|] ?)n(?= ?(?:$|[,/|]))/gimu, CROSS],
  [/ ?(?:(?:사용|이용|설치|가능) ?)*(?:여부|유무)(?= ?:)/g, ""],
  [/(?<=: ?)아니[오요](?![가-힣])/g, CROSS],
  [/[□⬜]|\[ ?\]|\( ?\)/gu, BOX],
];
const DECORATION: Rewrite[] = [
  // What a form prints beside its questions, and what is struck out or left unticked: (예: 32평), (아파트/빌라):, ~~30평~~.
  [/ ?\((?:예시?|ex|e\.g\.)[:).][^()\n]{1,30}\)| ?\([^()\n/]{1,8}(?:\/[^()\n/]{1,8}){1,5}\)(?= ?:)/gi, ""],
  [/~~[^~\s][^~\n]{0,10}[^~\s]~~ ?| (?:가능|불가|있음|없음)☐/g, ""],
  [/^ ?[[【<〈《]([^\n\]】>〉》]{1,12})[\]】>〉》]/gm, "$1:"],
  [/^ ?(?:[-*•·]|#{1,3}) /gm, ""],
  [/[.…]+ ?(?=[이가] 아니)/g, ""],
  [/\*\*|(?<=[가-힣])"(?= ?:)|(?<=: ?)"/g, ""],
  [/(?<=\p{L}) (?:-|\.{4,}) /gu, " "],
  [/ ?[▶▷►▪◆◇●■♡♥★☆※•] ?/g, "\n"],
  [/ ?\p{Extended_Pictographic}+ ?/gu, " "],
];
const ORDINAL = /(?<=^|\n)\d(?= [가-힣]{2})|[①-⑳]|\d\u20E3|(?<=^|\s)(?:\d{1,2}(?:\)|\.(?!\d+(?![\d평])))|\(\d{1,2}\))/g;
const INNER_DOT = /(?<=[가-힣])\.(?=[가-힣\d])|(?<=\d)\.(?=[가-힣])/g;
const PAUSE = /[.,]{2,}/g;
const MANY_PAUSES = 4;
/** Marks lead where the first opens the line or a heading's list, or clings to the word after it. */
const LEADING_MARKS =
  /^(?:([^:✓✗☐]{1,12}:)? ?(?:[-*] )?(?=[✓✗☐] ?[\p{L}\d])|([^✓✗☐]* )(?=[✓✗☐][\p{L}\d].*[^✓✗☐ ] *$))/u;

/** A message as the readers expect it: with no numbering or decoration, and with every mark behind its item. */
export function withPlainLayout(message: string): string {
  // Among empty squares, a filled one is a tick.
  const marked = rewrite(withSpacesForDots(message.includes("□") ? message.replaceAll("■", TICK) : message), MARKS);
  // With nothing ticked, a box is only a bullet.
  const lines = withoutNumbering(marked.includes(TICK) ? marked : marked.replaceAll(BOX, " ")).split("\n");
  return rewrite(
    withColumnsAsLines(lines)
      .map((line) => withMarksBehind(withoutBars(line)))
      .join("\n"),
    DECORATION,
  ).replaceAll(BOX, CROSS);
}

function rewrite(text: string, rewrites: Rewrite[]): string {
  return rewrites.reduce((sofar, [pattern, plain]) => sofar.replace(pattern, plain), text);
}

/** Some customers type dots for every space: 3세대.표준형.통원, 엘베..없음...주차..가능. */
function withSpacesForDots(text: string): string {
  if (text.split(PAUSE).length > Math.max(MANY_PAUSES, text.split(" ").length)) return text.replace(PAUSE, " ");
  return text.split(INNER_DOT).length > text.split(" ").length + 2 ? text.replace(INNER_DOT, " ") : text;
}

/** Figures that count up from one number a list: 1. 아파트 2. 26평 3. 방 셋. Any other is a value. */
function withoutNumbering(text: string): string {
  let count = 0;
  const bare = text.replace(ORDINAL, (ordinal) => {
    if (Number(/\d+/.exec(ordinal.normalize("NFKC"))) !== count + 1) return ordinal;
    count++;
    return "\n";
  });
  return count > 1 ? bare.replace(/ ?\n\n? ?/g, "\n") : text;
}

/** A row of names over a row of values becomes a line for each column. */
function withColumnsAsLines(lines: string[]): string[] {
  const rows = lines.filter((line) => !/^[-|: ]+$/.test(line));
  const cells = rows.map((row) => row.split(/[|\t]|,(?! |\d{3}\b)/).flatMap((cell) => cell.trim() || []));
  const at = cells.findIndex((names, index) => {
    const [values = [], next = []] = cells.slice(index + 1, index + 3);
    const isHeading = names.length > 2 && !/\d/.test(rows[index]!);
    return isHeading && values.length === names.length && next.length !== names.length && /\d/.test(rows[index + 1]!);
  });
  return at < 0
    ? lines
    : rows.toSpliced(at, 2, ...cells[at]!.map((name, column) => `${name}: ${cells[at + 1]![column]}`));
}

/** Two cells are a name and its value. More are a list. */
function withoutBars(line: string): string {
  if (!line.includes("|")) return line;
  const cells = line.split("|").flatMap((cell) => cell.trim() || []);
  return cells.join(cells.length > 2 ? "\n" : " ");
}

function withMarksBehind(line: string): string {
  const lead = LEADING_MARKS.exec(line);
  if (!lead) return line;
  const items = [...line.slice(lead[0].length).matchAll(/([✓✗☐]) ?([^✓✗☐]*)/g)].map(([, mark, text]) => ({
    mark: mark!,
    words: text!.replace(/[ ,/]+$/, "").split(" "),
  }));
  // The last item is no longer than the others. The rest of the line is something else: ☑미혼 ☐차량 나이 29.
  const longest = Math.max(...items.slice(0, -1).map(({ words }) => words.length));
  const rest = items.length > 1 && lead[2] !== undefined ? items.at(-1)!.words.splice(longest) : [];
  const moved = items.map(({ mark, words }) => withMarkBehind(mark, words.join(" ")));
  return (lead[1] ?? lead[2]?.replace(/ $/, "\n") ?? "") + [...moved, rest.join(" ")].filter(Boolean).join("\n");
}

function withMarkBehind(mark: string, item: string): string {
  // An answer that was not ticked (☐ 엘베 있음, ☐ 24평) is not denied, but merely not given.
  if (mark === BOX && /\d|[있없]|가능/.test(item)) return "";
  // Ahead of a whole statement, a tick is only a bullet.
  return mark === TICK && /[ \d]/.test(item) ? item : item + mark;
}
