// 입주자격 완화: homes that found too few tenants are offered again, with limits raised or set aside.
import { type Block, findAll, type Place, whole } from "../layout/block.ts";
import { labelsOf } from "../layout/neighbours.ts";
import { type Audience, audienceOf } from "./audience.ts";

export type Limit = "income" | "assets" | "car";

export interface Relaxation {
  waivers: Waiver[];
}

export interface Waiver extends Place, Audience {
  of: Limit;
}

const WAIVED = /배제|미적용|적용(?:하지|되지)(?:않|아니)|적용제외|(?:관계|상관)없이|무관/;
const LIMIT = "(?:월평균)?소득|총?자산(?:가액)?|자동차(?:가액)?";
/** The limits named right before the verb: 소득 및 총자산 요건을 (금회 적용) 배제. */
const NAMED = new RegExp(`(?:(?:${LIMIT})(?:보유)?(?:요건|기준)?(?:\\([^()]*\\))?(?:[·,/]|및|[과와])?)+[은는을를이가에의]?[:(]?(?:금회|모두|전부|적용|심사|검증|완화)*\\(?$`);

export function findRelaxation(front: Block[], criteria: Block[]): Relaxation | undefined {
  const blocks = [...new Set([...front, ...criteria])];
  if (!blocks.some(({ dense }) => /(?:자격|요건|기준)[을를이]?완화/.test(dense))) return undefined;
  return { waivers: findAll(blocks, WAIVED).flatMap(waiversAt) };
}

function waiversAt({ block, start }: Place): Waiver[] {
  const before = block.dense.slice(0, start);
  if (/갱신|재계약/.test(before)) return [];
  const inLabel = (): string | undefined => labelsOf(block.cell).findLast(({ text }) => text.length < 12 && limitsIn(text).length > 0)?.text;
  const named = NAMED.exec(before)?.[0].replace(/\([^()]*\)/g, "") ?? (block.dense.length < 16 ? inLabel() : undefined);
  return limitsIn(named ?? "").map((of) => ({ ...whole(block), of, ...audienceOf(block, [before]) }));
}

function limitsIn(text: string): Limit[] {
  const words = { income: /소득/, assets: /자산/, car: /자동차/ };
  return (Object.keys(words) as Limit[]).filter((limit) => words[limit].test(text));
}
