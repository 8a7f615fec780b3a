// What a notice is called, who issued it and where its homes are.
import type { Notice } from "../../notice.ts";
import { PLACE_NAMES } from "../../places.ts";
import { type Block, cite, findFirst } from "../layout/block.ts";
import { headingsOf, textOf } from "../layout/neighbours.ts";
import { typeSize } from "../layout/outline.ts";
import { heightOf } from "../pdf/page.ts";

const PROGRAMME = /행복주택|국민임대|매입임대|전세임대|영구임대|통합공공임대|장기전세|공공임대/;
const AGENCY = /한국토지주택공사|[가-힣]{2}(?:주택도시(?:개발)?|도시(?:개발)?|개발)공사/g;
const PHONE = /(?:콜센터|마이홈센터|상담센터|문의처?|대표전화)[^\d]{0,12}(1\d{3}-\d{4}|0\d{1,2}-\d{3,4}-\d{4})/;

/** The largest words on the first page that has any, with those nearly as large next to them. */
export function readTitle(blocks: Block[]): string | undefined {
  const cover = blocks.filter(({ cell, dense }) => cell.sheet === blocks[0]?.cell.sheet && /[가-힣]{2}/.test(dense));
  const named = cover.filter(({ dense }) => PROGRAMME.test(dense) || /모집/.test(dense));
  const [main] = (named.length > 0 ? named : cover).toSorted((a, b) => typeSize(b) - typeSize(a));
  if (!main) return undefined;
  const size = typeSize(main);
  const near = cover.filter((block) => Math.abs(block.index - main.index) <= 2 && Math.abs(block.rect.top - main.rect.top) < size * 4);
  const words = near.map(({ text, marks }) => {
    const large = marks.filter((mark) => heightOf(mark) > size * 0.75);
    return large.length > 0 && (size > 13 || text === main.text) ? text.slice(large[0]!.start, large.at(-1)!.end) : "";
  });
  return words.join(" ").replace(/\s+/g, " ").replace(/[[(][^[(]*공고일.*|\d\. .*위치$/, "").trim().slice(0, 120) || undefined;
}

export function readIssuer(blocks: Block[], title: string): Pick<Notice, "programme" | "agency" | "callCentre"> {
  const phone = findFirst(blocks, PHONE);
  const agencies = blocks.flatMap(({ dense }) => dense.match(AGENCY) ?? []);
  const count = (name: string): number => agencies.filter((other) => other === name).length;
  return {
    programme: PROGRAMME.exec(title.replaceAll(" ", ""))?.[0] ?? null,
    agency: [...new Set(agencies)].sort((a, b) => count(b) - count(a))[0] ?? null,
    callCentre: phone ? { phone: phone.match[1]!, ...cite(phone) } : null,
  };
}

/** From the addresses of the estates, or else from the places in and under the title. */
export function readRegions(blocks: Block[], title: string): string[] {
  const isEstateAddress = ({ cell, text }: Block): boolean => {
    if (!cell.isRuled || placesIn(text.split(" ").slice(0, 2).join(" ")).length === 0) return false;
    const headings = textOf(headingsOf(cell));
    return /위치|주소|소재지|자치구/.test(headings) && !/사무소|장소|문의|접수|제출/.test(headings);
  };
  const addresses = blocks.filter(isEstateAddress).flatMap(({ text }) => placesIn(text).slice(0, 1));
  const heading = blocks.slice(0, 3).map(({ text }) => text.slice(0, 200));
  return [...new Set([addresses, placesIn(heading.filter((text) => text.length < 200).join(" ")), placesIn(title)].find((list) => list.length > 0))];
}

/** "경북 구미시" for each district named, or the province alone if none is. */
function placesIn(text: string): string[] {
  const places: string[] = [];
  let province: string | undefined;
  for (const word of text.split(/[^가-힣]+/).map((one) => one.replace(/지역(?:본부)?$/, ""))) {
    const name = PLACE_NAMES.get(word);
    if (name && !/[시군구]$/.test(name.replace(/^대구$/, ""))) province = name;
    else if (name === word) places.push(province ? `${province} ${name}` : name);
  }
  return places.length > 0 || !province ? places : [province];
}
