// Writes small PDFs by hand. The Korean font is named and not embedded, so no font need be installed.

export type Cell = string | { text: string; rows?: number; columns?: number };
/** A cell that an earlier one spans is left out of its row. */
export interface Table {
  widths: number[];
  rows: Cell[][];
  borders?: "all" | "open-sided" | "none";
}
export type Item = string | { text: string; size: number } | Table;

const [WIDTH, HEIGHT, MARGIN, SIZE, LEADING] = [595, 842, 40, 9, 14];

export const title = (text) => ({ text, size: 18 });
export const chapter = (text) => ({ text, size: 14 });

/** Each page is a list of items. `twoUp` prints two pages on each sheet, and `turned` stores the sheet on its side. */
export function makePdf(pages: Item[][], { twoUp = false, turned = false } = {}): Buffer {
  const drawn = pages.map(drawPage);
  const sheets = twoUp
    ? drawn.flatMap((left, at) =>
        at % 2 ? [] : `.707 0 0 .707 0 0 cm ${left} 1 0 0 1 ${WIDTH} 0 cm ${drawn[at + 1] ?? ""}`,
      )
    : drawn;
  const [width, height] = twoUp ? [HEIGHT, WIDTH] : [WIDTH, HEIGHT];
  const geometry = turned ? `/MediaBox[0 0 ${height} ${width}]/Rotate 90` : `/MediaBox[0 0 ${width} ${height}]`;
  return assemble([
    "<</Type/Catalog/Pages 2 0 R>>",
    `<</Type/Pages/Count ${sheets.length}/Kids[${sheets.map((_, at) => `${4 + at * 2} 0 R`).join(" ")}]>>`,
    `<</Type/Font/Subtype/Type0/BaseFont/HYGoThic-Medium/Encoding/UniKS-UTF16-H/DescendantFonts[<</Type/Font
      /Subtype/CIDFontType0/BaseFont/HYGoThic-Medium/CIDSystemInfo<</Registry(Adobe)/Ordering(Korea1)/Supplement 1>>
      /DW 1000/W[1 95 500]/FontDescriptor<</Type/FontDescriptor/FontName/HYGoThic-Medium/Flags 4>>>>]>>`,
    ...sheets.flatMap((sheet, at) => {
      const content = turned ? `0 1 -1 0 ${height} 0 cm ${sheet}` : sheet;
      return [
        `<</Type/Page/Parent 2 0 R${geometry}/Resources<</Font<</F 3 0 R>>>>/Contents ${5 + at * 2} 0 R>>`,
        `<</Length ${content.length}>>\nstream\n${content}\nendstream`,
      ];
    }),
  ]);
}

function drawPage(items: Item[]) {
  const ops: string[] = [];
  let y = MARGIN;
  for (const item of items) {
    if (typeof item === "object" && "rows" in item) y = drawTable(item, y + 6, ops) + 10;
    else {
      const { text, size } = typeof item === "string" ? { text: item, size: SIZE } : item;
      for (const line of wrap(text, WIDTH - 2 * MARGIN, size)) ops.push(write(line, MARGIN, (y += size + 5), size));
      y += 9;
    }
  }
  // Backwards, since nothing obliges a PDF to draw in reading order.
  return ops.reverse().join("\n");
}

function drawTable({ widths, rows, borders = "all" }: Table, top: number, ops: string[]) {
  const taken = new Set<string>();
  const xOf = (column) => MARGIN + widths.slice(0, column).reduce((a, b) => a + b, 0);
  const cells = rows.flatMap((row, at) => {
    let column = 0;
    return row.map((given) => {
      const { text, rows = 1, columns = 1 } = typeof given === "string" ? { text: given } : given;
      while (taken.has(`${at},${column}`)) column++;
      for (let n = 0; n < rows * columns; n++) taken.add(`${at + (n % rows)},${column + Math.floor(n / rows)}`);
      const [left, right] = [xOf(column), xOf(column + columns)];
      return { at, rows, left, right, lines: wrap(text, right - left - 8, SIZE) };
    });
  });
  const heightOf = (row) =>
    6 + LEADING * Math.max(1, ...cells.filter((c) => c.at === row && c.rows === 1).map((c) => c.lines.length));
  const yOf = (row) => (row === 0 ? top : yOf(row - 1) + heightOf(row - 1));
  const rule = (x1, y1, x2, y2) => ops.push(`${x1} ${HEIGHT - y1} m ${x2} ${HEIGHT - y2} l S`);
  for (const { at, rows, left, right, lines } of cells) {
    const [above, below] = [yOf(at), yOf(at + rows)];
    const first = (above + below - lines.length * LEADING) / 2 + 10;
    lines.forEach((line, n) =>
      ops.push(write(line, (left + right - measure(line, SIZE)) / 2, first + n * LEADING, SIZE)),
    );
    if (borders === "none") continue;
    for (const y of [above, below]) rule(left, y, right, y);
    for (const x of [left, right])
      if (borders === "all" || (x > xOf(0) && x < xOf(widths.length))) rule(x, above, x, below);
  }
  return yOf(rows.length);
}

const measure = (text, size) => [...text].reduce((sum, letter) => sum + (letter <= "~" ? size / 2 : size), 0);

function wrap(text: string, width: number, size: number) {
  const lines = [""];
  for (const word of text.split(/(?<= )|(\n)/).filter(Boolean)) {
    if (word === "\n" || measure(lines.at(-1) + word.trimEnd(), size) > width) lines.push("");
    if (word !== "\n") lines[lines.length - 1] += word;
  }
  return lines.map((line) => line.trimEnd()).filter(Boolean);
}

function write(text, x, y, size) {
  return `BT /F ${size} Tf ${x} ${HEIGHT - y} Td <${Buffer.from(text, "utf16le").swap16().toString("hex")}> Tj ET`;
}

function assemble(objects: string[]) {
  let body = "%PDF-1.5\n";
  const offsets = objects.map((object, at) => {
    const offset = body.length;
    body += `${at + 1} 0 obj\n${object}\nendobj\n`;
    return `${String(offset).padStart(10, "0")} 00000 n \n`;
  });
  const size = objects.length + 1;
  const index = `xref\n0 ${size}\n0000000000 65535 f \n${offsets.join("")}`;
  return Buffer.from(`${body}${index}trailer\n<</Size ${size}/Root 1 0 R>>\nstartxref\n${body.length}\n%%EOF\n`);
}
