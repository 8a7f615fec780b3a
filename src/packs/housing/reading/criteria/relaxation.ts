// 입주자격 완화: homes that found too few tenants are offered again, with limits raised or set aside.
import { type Block, findAll, type Place, whole } from "../layout/block.ts";
import { labelsOf } from "../layout/neighbours.ts";
import { type Audience, audienceOf } from "./audience.ts";
import { subjectOf } from "./wealth.ts";

export type Limit = "income" | "assets" | "car";

export interface Relaxation {
  waivers: Waiver[];
  /** Those who meet the ordinary limits come first, so the ordinary limits still stand. */
  isTiered: boolean;
}

interface Waiver extends Place, Audience {
  of: Limit;
  /** It holds only for some people, such as those on welfare. */
  isConditional: boolean;
}

const WAIVED =
  /배제|미적용|적용(?:하지|되지)(?:않|아니)|적용제외|(?:검증|심사)(?:하지않|제외|생략)|(?:관계|상관|제한)없[이음]|무관/;
const LIMIT = "(?:월평균)?소득|총?자산(?:가액)?|자동차(?:가액)?";
/** The limits named right before the verb: 소득 및 총자산 요건을 (금회 적용) 배제. */
const NAMED = new RegExp(
  `(?:(?:${LIMIT})(?:보유)?(?:요건|기준)?(?:\\([^()]*\\))?(?:[·,/]|및|[과와])?)+[은는을를이가에의]?[:(]?(?:금회|최초|계약시|모두|전부|적용|심사|검증|완화)*\\(?$`,
);

export function findRelaxation(front: Block[], criteria: Block[]): Relaxation | undefined {
  const blocks = [...new Set([...front, ...criteria])];
  const announces = ({ dense, page }: Block): boolean =>
    (page.number <= 2 &&
      /(?:자격|요건)(?:\([^()]*\))?[을를이]?완화/.test(dense) &&
      !/출[산생]|자녀|할수있/.test(dense)) ||
    /금회.{0,20}(?:배제|미적용|완화)|완화조건/.test(dense);
  if (!blocks.some(announces)) return undefined;
  const isTiered = blocks.some(({ dense }) => /완화순위|완화조건\(\d순위|(?:일반|기본)입주자격을충족하는/.test(dense));
  return { waivers: findAll(blocks, WAIVED).flatMap(waiversAt), isTiered };
}

function waiversAt({ block, start }: Place): Waiver[] {
  const before = block.dense.slice(0, start);
  if (/갱신|재계약/.test(before)) return [];
  const inLabel = (): string | undefined =>
    labelsOf(block.cell).findLast(({ text }) => text.length < 12 && limitsIn(text).length > 0)?.text;
  const named = NAMED.exec(before)?.[0].replace(/\([^()]*\)/g, "") ?? (block.dense.length < 16 ? inLabel() : undefined);
  // 총자산 33,700만원 이하(금회 적용 배제)
  const subject = /이하(?:일것)?[([][^()\d]{0,12}$/.test(before) ? subjectOf(before) : undefined;
  const limits = named ? limitsIn(named) : (["income", "assets", "car"] as const).filter((limit) => limit === subject);
  const isConditional = /경우|수급자|차상위|[자족]는|에한[해하]/.test(before);
  return limits.map((of) => ({ ...whole(block), of, isConditional, ...audienceOf(block, [before]) }));
}

function limitsIn(text: string): Limit[] {
  const words = { income: /소득/, assets: /자산/, car: /자동차/ };
  return (Object.keys(words) as Limit[]).filter((limit) => words[limit].test(text));
}
