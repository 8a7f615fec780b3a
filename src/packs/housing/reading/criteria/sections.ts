// Where each track's rules stand: in a section of its own, or in a row or a column of one table.
import { type Block, outsideBrackets } from "../layout/block.ts";
import { labelsOf, leftOf, textOf } from "../layout/neighbours.ts";
import { type Chapter, isHeading, standsAlone } from "../layout/outline.ts";
import { type Kind, kindsIn } from "./audience.ts";
import type { Scope } from "./scopes.ts";

const SUBCHAPTER = /^\d{1,2}-\d{1,2}\.?(?=[가-힣(])/;
const SUBCHAPTER_TEXT = /^\d{1,2} ?- ?\d{1,2} ?\.?/;
const BULLET = /^(?:[■□▣▶▷◆◇◈◎●○❑❍①-⑨]|\(?\d\)|\d\.|\(?[가나다라마바사][.)])/;
const FRAME = /^[【[<《〔](?=.*[】\]>》〕]$)|(?<=^[【[<《〔].*)[】\]>》〕]$/g;
const TOPIC = /\s*(?:입주|신청)? ?자격(?: ?요건)?$/;
export const TRACK_TITLE =
  /^(?:\(?예비\)?|신혼부부|한부모(?:가족)?|대학생|청년|고령자|주거급여수급자|산업단지근로자|[·,/및ⅠⅡ]|계층|형)+$/;

export function findSections(criteria: Block[], chapters: Chapter[], hasSeveral: boolean): Scope[] {
  const numbered = criteria.filter(isSubchapter);
  const isNumbered = numbered.some((block) => kindsIn(block.dense).length > 0);
  // A chapter on the limits that follows the tracks' sections is about them all.
  const common = chapters.flatMap(({ title, blocks }) =>
    /공통|소득|자산/.test(title) && kindsIn(title).length === 0 ? blocks.slice(0, 1) : [],
  );
  const marks = new Set([...(isNumbered ? numbered : trackTitlesIn(criteria, hasSeveral)), ...common]);
  const headings = criteria.filter((block) => marks.has(block));
  const isGeneral = ({ text }: Block): boolean => hasSeveral && isNumbered && nameIn(text) === "일반";
  const starts = headings.map((heading) => criteria.indexOf(heading));
  const parts = headings.map((heading, at) => ({
    heading,
    kinds: isGeneral(heading) ? ["general" as const] : kindsIn(heading.dense),
    blocks: criteria.slice(starts[at], starts[at + 1]),
  }));
  const owned = new Set(parts.flatMap(({ kinds, blocks }) => (kinds.length > 0 ? blocks : [])));
  const shared = criteria.filter((block) => !owned.has(block));
  return [...new Set(parts.flatMap(({ kinds }) => kinds))].map((kind) => {
    const mine = parts.filter(({ kinds }) => kinds.includes(kind));
    const name = nameIn(mine[0]!.heading.text);
    return { id: kind, name, kind, own: mine.flatMap(({ blocks }) => blocks), shared };
  });
}

function nameIn(heading: string): string {
  return heading.replace(SUBCHAPTER_TEXT, "").replace(BULLET, "").replace(FRAME, "").replace(TOPIC, "").trim();
}

export function isSubchapter(block: Block): boolean {
  if (SUBCHAPTER.test(block.dense)) return isHeading(block);
  return block.dense.length < 30 && /^\d{1,2}-\d{1,2}\.?$/.test(textOf(leftOf(block.cell))) && standsAlone(block);
}

/**
 * Where several tracks are expected, any marked line that only names one is its title. Titles are marked alike, which
 * tells ① 대학생 in a list of conditions from 가. 대학생 over them.
 */
function trackTitlesIn(criteria: Block[], hasSeveral: boolean): Block[] {
  const sure = criteria.filter(isTrackTitle);
  if (!hasSeveral) return sure;
  const likely = criteria.filter((block) => {
    const name = outsideBrackets(nameIn(block.dense)).replace(TOPIC, "");
    return TRACK_TITLE.test(name) && kindsIn(name).length > 0 && standsAlone(block) && styleOf(block) !== "";
  });
  const kindsMarked = (style: string): number =>
    new Set(likely.filter((block) => styleOf(block) === style).flatMap(({ dense }) => kindsIn(dense))).size;
  const [style] = [...new Set([...sure, ...likely].map(styleOf))].filter((each) => kindsMarked(each) > 1);
  return criteria.filter((block) => sure.includes(block) || (likely.includes(block) && styleOf(block) === style));
}

/** How a line is marked, whatever its number. The number may have a box of its own. */
function styleOf({ dense, cell }: Block): string {
  const marker = (BULLET.exec(dense) ?? /^[【[<《〔]/.exec(dense) ?? /^\d$/.exec(textOf(leftOf(cell))))?.[0] ?? "";
  return marker
    .replace(/\d/, "1")
    .replace(/[①-⑨]/, "①")
    .replace(/[가-사]/, "가");
}

export function isTrackTitle(block: Block): boolean {
  const isMarked = BULLET.test(block.dense) && (/계층$/.test(block.dense) || isHeading(block));
  return isMarked && TRACK_TITLE.test(block.dense.replace(BULLET, "")) && standsAlone(block);
}

/** Where one table or list sets out all the tracks, each is a row, a column or a line of it. */
export function namedInTables(criteria: Block[]): Scope[] {
  const kindsNamed = (text: string): Kind[] => {
    const name = outsideBrackets(text);
    return name === "일반" ? ["general"] : TRACK_TITLE.test(name) ? kindsIn(name) : [];
  };
  const isTitle = (text: string): boolean => kindsNamed(text).length > 0;
  const titlesOf = ({ dense, cell }: Block): string[] => {
    const opening = /^[^가-힣]*([^:)]+)[:)]/.exec(dense)?.[1] ?? "";
    // A merged cell stands under several titles at once.
    return isTitle(opening) ? [opening] : labelsOf(cell).flatMap(({ text }) => (isTitle(text) ? text : []));
  };
  const rows = criteria.map((block) => ({ block, titles: titlesOf(block) }));
  const shared = rows.filter(({ titles }) => titles.length === 0).map(({ block }) => block);
  const titles = rows.flatMap(({ titles }) => titles);
  const kinds = [...new Set(titles.flatMap(kindsNamed))];
  if (kinds.every((kind) => kind === "general")) return [];
  return kinds.map((kind) => {
    const namesIt = (title: string): boolean => kindsNamed(title).includes(kind);
    const own = rows.filter(({ titles }) => titles.some(namesIt)).map(({ block }) => block);
    return { id: kind, name: titles.find(namesIt)!, kind, own, shared };
  });
}
