import writeExcelFile from "write-excel-file/node";
import { importPrices } from "../../src/packs/renovation/prices/sheet/import-prices.ts";

export const TABLE = [
  { id: "bathroom", band: 20, per: "bathroom", min: 2_400_000, max: 3_300_000 },
  { id: "bathroom", band: 30, per: "bathroom", min: 2_800_000, max: 4_100_000 },
  { id: "wallpaper", band: 20, min: 1_300_000, max: 1_900_000 },
  { id: "wallpaper", band: 30, min: 1_700_000, max: 2_600_000 },
];
export const CLEAN = `공정,평형,최소(만원),최대(만원)
욕실,20평대,240,330
욕실,30평대,280,410
도배,20평대,130,190
도배,30평대,170,260
`;

export const read = (file, options) => importPrices(Buffer.from(file), options);
export const workbook = (...sheets) => writeExcelFile(sheets.map(([sheet, data]) => ({ sheet, data }))).toBuffer();
