// What a notice is called, who issued it and where its homes are.
import type { Notice } from "../../notice.ts";
import { PLACE_NAMES } from "../../places.ts";
import { type Block, cite, densify, findFirst } from "../layout/block.ts";
import { above, headingsOf, leftOf, textOf } from "../layout/neighbours.ts";
import { type Chapter, typeSize } from "../layout/outline.ts";

const PROGRAMME = /행복주택|국민임대|매입임대|전세임대|영구임대|통합공공임대|장기전세|청년안심주택|공공임대/;
const AGENCY = /한국토지주택공사|[가-힣]{2}(?:주택도시(?:개발)?|도시(?:개발)?|개발)공사/g;
const PHONE = /(?:콜센터|마이홈센터|상담센터|문의처?|대표전화)[^\d]{0,12}(1\d{3}-\d{4}|0\d{1,2}-\d{3,4}-\d{4})/;

/** The largest heading on the first page that names the offer, with the large lines around it. */
export function readTitle(blocks: Block[]): string | undefined {
  const cover = blocks.filter(
    ({ cell, dense }) => cell.sheet === blocks[0]?.cell.sheet && /[가-힣]{2}/.test(dense) && dense.length < 120,
  );
  const [main] = cover
    .filter(({ dense }) => PROGRAMME.test(dense) || /모집/.test(dense))
    .sort((a, b) => typeSize(b) - typeSize(a));
  if (!main) return undefined;
  const size = typeSize(main);
  const isPart = (block: Block): boolean =>
    Math.abs(block.index - main.index) <= 2 &&
    Math.abs(block.rect.top - main.rect.top) < size * 4 &&
    typeSize(block) > Math.max(13, size / 2) &&
    !/공고일|관리번호|^\d\.|,.*,.*,.*,/.test(block.dense);
  return cover
    .filter((block) => block === main || isPart(block))
    .map(({ text }) => text)
    .join(" ")
    .replace(/\s*[[(](?:[^[(]*공고일|(?:[^[(]*,){4}).*/, "")
    .replace(/(?<=모집(?:공고)?)\s*\[.*/, "");
}

/** The words that say what kind of homes are offered, and to whom. A title may be a picture, or too short. */
export function readSubject(blocks: Block[], title: string): string {
  const texts = [densify(title), ...blocks.slice(0, 30).map(({ dense }) => dense)];
  const named = texts.find((text) => PROGRAMME.test(text));
  return named === texts[0] || !named ? texts[0]! : new RegExp(`.{0,12}(?:${PROGRAMME.source})`).exec(named)![0];
}

export function readIssuer(blocks: Block[], subject: string): Pick<Notice, "programme" | "agency" | "callCentre"> {
  const phone = findFirst(blocks, PHONE);
  const agencies = blocks.flatMap(({ dense }) => dense.match(AGENCY) ?? []);
  const count = (name: string): number => agencies.filter((other) => other === name).length;
  return {
    programme: PROGRAMME.exec(subject)?.[0] ?? null,
    agency: [...new Set(agencies)].sort((a, b) => count(b) - count(a))[0] ?? null,
    callCentre: phone ? { phone: phone.match[1]!, ...cite(phone) } : null,
  };
}

/** The estates' names, by which customers ask for a notice. */
export function readAliases(blocks: Block[]): string[] {
  const names = blocks.filter(
    ({ cell, dense }) =>
      cell.isRuled &&
      cell.dense === dense &&
      /^[가-힣]{2}[가-힣\w-]{2,14}$/.test(dense) &&
      above(cell).at(-1)?.dense === "단지명",
  );
  return [...new Set(names.map(({ dense }) => dense).filter((name) => !/^(?:단지명|구분)|합계|소계|사항/.test(name)))];
}

/** From the estates' addresses, or else from the places in and under the title. */
export function readRegions(chapters: Chapter[]): string[] {
  const isEstateAddress = ({ cell, text, dense }: Block): boolean => {
    if (/^.{0,3}(?:건설|단지|주택)위치:/.test(dense)) return true;
    if (!cell.isRuled || !PLACE_NAMES.has(text.split(" ")[0]!)) return false;
    const headings = textOf([...headingsOf(cell), ...leftOf(cell).filter((label) => /위치/.test(label.dense))]);
    return /위치|주소|소재지|자치구/.test(headings) && !/사무소|장소|문의|접수|제출/.test(headings);
  };
  const blocks = chapters
    .filter(({ title }) => !/제출|문의|접수|계약/.test(title))
    .flatMap((chapter) => chapter.blocks);
  const addresses = blocks.filter(isEstateAddress).flatMap(({ text }) => placesIn(text).slice(0, 1));
  const heading = blocks.slice(0, 3).flatMap(({ text }) => (text.length < 200 && !/다\.$/.test(text) ? text : []));
  const places = [...new Set(addresses.length > 0 ? addresses : placesIn(heading.join(" ")))];
  return places.filter((place) => !places.some((other) => other !== place && other.split(" ").includes(place)));
}

/** "경북 구미시" for each district named, or the province alone if none is. */
export function placesIn(text: string): string[] {
  const places: string[] = [];
  let province: string | undefined;
  for (const word of text.split(/[^가-힣]+/).map((one) => one.replace(/지역(?:본부)?$/, ""))) {
    const name = PLACE_NAMES.get(word);
    if (name && (name === "대구" || !/[시군구]$/.test(name))) province = name;
    else if (province && /^.{1,4}[시군구]$/.test(word)) places.push(`${province} ${word}`);
    else if (name) places.push(province ? `${province} ${name}` : name);
  }
  return places.length > 0 || !province ? places : [province];
}
