// A number beside 총자산 or 세 need not be the limit on it. Its sentence, its labels and its table's caption say what
// it is printed for.
import { type Cell, outsideBrackets, type Place } from "../layout/block.ts";
import { above, labelsOf } from "../layout/neighbours.ts";

/** The words that bear on a figure. */
interface Setting {
  /** Its sentence on each side, less the brackets that it is not in. */
  before: string;
  after: string;
  /** Its short labels, and the line that introduces its table. */
  labels: string[];
}

/** Where a sentence or a list item begins. */
const OPENING = /(?<=[다함음됨것]\.)|(?=[※①-⑳➀-➉•■□○●])/;
/** A bracket that opens a sentence labels it: (예시), [재계약]. */
const TAG = /(?<=^[^가-힣\d]{0,2})[([][^()[\]]{1,12}[)\]]/;
const LONGEST_LABEL = 24;
/** How far over its table a caption may stand, in points. */
const CAPTION_REACH = 30;

/** Business other than who may apply. Such a figure is neither the limit nor a rival to it. */
const OTHER_BUSINESS = [
  /(?<![가-힣])예시?[):\]]|예를들|(?:계산|산정|적용)(?:예시?|사례)(?![가-힣])/,
  /재계약|갱신/,
  /대출(?!금|잔액)|(?<!금)융자|이자지원/,
  /가점|배점|\d점(?![포검유])/,
  /공제(?![한후]|하[고여])/,
  /(?:지난해|작년|종전|당초|(?:변경|정정|개정)전)(?:의|에는)?(?:기준|$)/,
];

const GOES_FIRST = /우선공급|특별공급|먼저|우선(?:적으로)?(?:선정|배정)/;
const EXCEPTION = /(?:^|[^가-힣])(?:다만|단,)|예외/;
const SOMEONE_ELSE = /(?<![과및한+·,]|본인)부모의|형제|기존입주자|분양(?![권전])|^\(?참고/;
/** The sentence goes on to say what follows from the figure. */
const HAS_CONSEQUENCE = /면(?![적서])|경우|(?:세대|가구|[자분]|사람)(?:[은는]|에게)|[다함음됨]\.?$/;
const ELIGIBILITY =
  /[여어아]야|충족|신청|청약|자격|적격|공급|모집|대상|입주할|않[은는을]|^\)?이?[하내]?(?:입니다|임|로[합한함])/;
const FLOOR_AREA = /\d(?:㎡|m2|제곱미터)(?:이하|초과|미만|이상)/;

export function settingOf({ block: { dense, cell }, start, end }: Place): Setting {
  const labels = labelsOf(cell).flatMap(({ text }) =>
    text.length <= LONGEST_LABEL ? outsideBrackets(text) || text : [],
  );
  const sentence = dense.slice(0, start).split(OPENING).at(-1)!;
  return {
    before: outsideBrackets(sentence),
    after: outsideBrackets(dense.slice(end).split(OPENING)[0]!),
    labels: [...labels, ...captionOf(cell), ...(TAG.exec(sentence) ?? [])],
  };
}

export function isOtherBusiness(place: Place): boolean {
  const { before, after, labels } = settingOf(place);
  // A table's rows may each be headed 변경 전, with the new limit under 변경 후.
  if (labels.some((label) => /^(?:변경|정정|개정)후?$/.test(label))) return false;
  if (/^[^가-힣]*예시?[):\]]/.test(place.block.dense)) return true;
  const texts = [before, clauseOf(after), ...labels].filter(
    (text) => !/(?:신규|최초입주|입주시).{0,6}(?:재계약|갱신)/.test(text),
  );
  return OTHER_BUSINESS.some((words) => texts.some((text) => words.test(text)));
}

/** Why a figure printed here cannot be taken as everyone's limit, if there is a reason. */
export function narrownessOf(place: Place): string | undefined {
  const { before, after, labels } = settingOf(place);
  const ahead = [before, ...labels];
  // A merged cell stands beside both kinds of supply, or beside several areas.
  const isGeneral = ahead.some((text) => /일반(?:공급|$)/.test(text));
  if (!isGeneral && [...ahead, clauseOf(after)].some((text) => GOES_FIRST.test(text)))
    return "It is printed for priority or special supply only.";
  if (ahead.filter((text) => FLOOR_AREA.test(text)).length === 1) return "It is printed for one floor area only.";
  if (ahead.some((text) => EXCEPTION.test(text))) return "It is printed as an exception only.";
  if (ahead.some((text) => SOMEONE_ELSE.test(text))) return "It may be printed for someone else.";
  // Other uses of a threshold cannot be listed, so a sentence that draws a conclusion must draw this one.
  const clause = clauseOf(after);
  return HAS_CONSEQUENCE.test(clause) && !ELIGIBILITY.test(clause)
    ? "Its sentence is not about who may apply."
    : undefined;
}

/** Whether anything calls an amount a ceiling: 이하 after it, or 기준 before or over it. */
export function isCeiling(place: Place): boolean {
  const { before, after, labels } = settingOf(place);
  if (/^[)]?[을를이가]?(?:이상|초과(?!하지|시|할|하면|하는))/.test(after)) return false;
  return (
    /이하|이내|미만|까지|넘|초과|충족/.test(after) ||
    [before, ...labels].some((text) => /기준|한도|상한|요건|이하|자격|가능/.test(text))
  );
}

/** What follows a comma or 하되 is another matter: 70% 이하인 자, 50% 이하에게 먼저 공급. */
function clauseOf(after: string): string {
  return after.split(/(?<!\d),|(?:[하이으][며되고]|으로서|면서|일것)|[*-](?=[가-힣])/, 1)[0]!;
}

function captionOf(cell: Cell): string[] {
  if (!cell.isRuled) return [];
  const { top, sheet } = above(cell).at(-1) ?? cell;
  const [line] = sheet.cells
    .filter((other) => !other.isRuled && other.bottom <= top + 4 && top - other.bottom < CAPTION_REACH)
    .sort((a, b) => b.bottom - a.bottom);
  const words = line && !/^[※*]/.test(line.dense) ? line.dense.split(OPENING).at(-1)! : "";
  // 우선공급 대상자도 아래 기준을…: what holds for some as well holds for all.
  if (/[자급대구]도(?:아래|다음)/.test(words)) return [];
  return words.length <= LONGEST_LABEL || /아래|다음/.test(words) ? [outsideBrackets(words) || words] : [];
}
