import type { Block, Place } from "../layout/block.ts";
import { labelsOf } from "../layout/neighbours.ts";

/** `unsorted` stands for several tracks that could not be told apart. */
export type Kind = keyof typeof KIND_WORDS | "general" | "unsorted";

const KIND_WORDS = {
  student: /대학생/,
  youth: /청년/,
  newlywed: /신혼|한부모|신생아/,
  senior: /고령자/,
  housing_benefit: /주거급여/,
  worker: /산업단지|산단|근로자계층/,
};

const EXCEPTED =
  /(?:(?:대학생|청년|신혼부부|고령자|주거급여수급자)(?:계층)?[·,및과와]?)+[을를은는]?(?:제외|이?외(?!국))/g;

/** Whom some words are about. An empty list means that they do not say. */
export interface Audience {
  kinds: Kind[];
  ranks: number[];
}

export function kindsIn(text: string): Kind[] {
  return Object.entries(KIND_WORDS).flatMap(([kind, words]) => (words.test(text) ? [kind as Kind] : []));
}

export function ranksIn(text: string): number[] {
  return [...text.matchAll(/((?:\d[·,~/])*\d)순위(?!(?:자격)?에?해당(?:하|되)지)/g)].flatMap(([, list]) =>
    list!.match(/\d/g)!.map(Number),
  );
}

/** Read from the words that lead up to a figure, nearest first, and then from its table's labels. */
export function audienceOf(block: Block, leads: string[]): Audience {
  const labels = labelsOf(block.cell).flatMap(({ text }) => (text.length < 40 || text.startsWith("공통") ? text : []));
  // A merged cell stands under several labels at once.
  const said = <Item>(read: (text: string) => Item[], labels: string[]): Item[] =>
    leads.map(read).find((list) => list.length > 0) ?? labels.flatMap(read);
  const isCommon = labels.some((text) => text.startsWith("공통"));
  return { kinds: said(kindsMeant, isCommon ? [] : labels), ranks: said(ranksIn, labels) };
}

/** A bracket that follows a figure and holds none of its own: 2억 원 이하(청년 계층). */
export function remarkOn({ block, end }: Place): string {
  return /^(?:이하|이내)?\(([^()\d]{2,14})\)/.exec(block.dense.slice(end))?.[1] ?? "";
}

/** 청년을 제외한 계층 names the one track that it is not about. */
function kindsMeant(text: string): Kind[] {
  const excepted = kindsIn(text.match(EXCEPTED)?.join() ?? "");
  const named = kindsIn(text.replace(EXCEPTED, ""));
  if (excepted.length === 0 || named.length > 0) return named;
  return [...(Object.keys(KIND_WORDS) as Kind[]), "general" as const].filter((kind) => !excepted.includes(kind));
}
