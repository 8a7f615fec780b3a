// Finds the passages of a notice that answer a question, or none.
import MiniSearch from "minisearch";
import type { Notice, Passage } from "./notice.ts";

interface Subject {
  /** How customers ask about it. */
  asks: RegExp;
  /** How notices name it. A passage must hold one of these. */
  printed: string[];
  /** Eligibility itself turns on it, so it is a look-up only when the customer asks what the rule is. */
  isCriterion?: boolean;
}

const SUBJECTS: Subject[] = [
  {
    asks: /서류(?!\s*(?:심사|합격|제출\s*대상))|준비물|구비|증빙|(?:뭐|뭘|무엇을?)\s*(?:내야|제출|준비)|\b(?:documents?|paperwork|papers)\b/i,
    printed: ["제출서류", "구비서류", "신청서류"],
  },
  {
    asks: /발표|당첨자|당첨\s*결과|\bresults? (?:come|announced)/i,
    printed: ["당첨자발표", "입주자발표", "대상자발표"],
  },
  {
    asks: /일정|(?:신청|접수|모집|입주|계약).{0,8}언제|언제(?:까지|부터|예요|인가|죠|.{0,6}(?:신청|접수|모집|입주|계약))|마감|(?:접수|신청|모집)\s*(?:기간|날짜|일자)|며칠까지|\b(?:schedule|deadline|when|dates)\b/i,
    printed: ["모집일정", "공급일정", "신청일정", "신청기간", "접수기간", "신청접수"],
  },
  {
    asks: /절차|(?:신청|접수|청약|지원)\s*(?:하는\s*)?(?:방법|법|순서|과정)|(?:어떻게|어디서|어디에서?)\s*(?:신청|접수|지원|넣)|(?:신청|접수)[은는]?\s*(?:어떻게|어디)|\bhow (?:do|can|to|should)\b.{0,8}\bapply|\b(?:procedure|process|steps)\b/i,
    printed: ["신청절차", "신청방법", "공급절차", "청약절차", "접수방법"],
  },
  {
    asks: /임대료|임대\s*조건|(?:보증금|월세)\D{0,8}(?:얼마|어떻게|어느\s*정도|알려|궁금|\?)|\bhow much\b.{0,12}\b(?:rent|deposit)|\bwhat\b.{0,10}\b(?:rent|deposit)/i,
    printed: ["임대조건", "임대보증금", "월임대료"],
  },
  {
    asks: /(?:임대|거주|계약)\s*기간|재계약|(?:몇\s*년|얼마나)\D{0,6}(?:살|거주)|\bhow long\b/i,
    printed: ["임대기간", "거주기간", "재계약"],
  },
  { asks: /문의처|연락처|전화\s*번호|콜센터|상담\s*센터|\bphone number\b/i, printed: ["문의처", "콜센터", "상담센터"] },
  { asks: /면적|평형|평수|몇\s*(?:평|호|세대)|\bfloor area\b/i, printed: ["공급대상", "전용면적"] },
  { asks: /중복/, printed: ["중복신청"] },
  { asks: /반려|애완|강아지|고양이|\bpets?\b/i, printed: ["반려동물", "애완동물", "가축"] },
  { asks: /주차|\bparking\b/i, printed: ["주차"] },
  { asks: /관리비\D{0,8}(?:얼마|어떻게|있|\?)/, printed: ["관리비"] },
  { asks: /소득|월급|연봉|\bincome\b/i, printed: ["소득기준", "월평균소득"], isCriterion: true },
  { asks: /자동차|차량|\bcar\b/i, printed: ["자동차기준", "자동차가액", "차량가액"], isCriterion: true },
  { asks: /자산|재산|\bassets?\b/i, printed: ["자산기준", "총자산"], isCriterion: true },
  { asks: /무주택|주택\s*소유|분양권/, printed: ["무주택요건", "주택소유여부", "무주택세대구성원"], isCriterion: true },
  { asks: /청약\s*(?:통장|저축)/, printed: ["청약저축", "청약종합저축"], isCriterion: true },
  {
    asks: /가점|배점|선정|추첨|\bpoints\b/i,
    printed: ["선정방법", "선정기준", "배점기준", "가점기준"],
    isCriterion: true,
  },
  { asks: /나이|연령|\bage\b/i, printed: ["세이상", "세이하"], isCriterion: true },
];

const PARTICLE = /(?:에서는?|으로|에는|이란|이랑|[은는이가을를에의도만과와로])$/;
const NOT_CONTENT =
  /^(?:공고|내용|관련|대해|대한|혹시|그럼|그리고|근데|여기|거기|이거|신청|주택|행복주택|국민임대|기준|얼마|어떻|어디|뭐|무엇|알려|궁금|나와|적혀|있|없|가능|되나|되는|되어|찾아|보여)|(?:요|니까|는지|나|줘)$/;
const MAX_PASSAGES = 2;
/** A runner-up is shown only if it scores nearly as well. */
const NEARLY = 0.75;

const indexes = new WeakMap<Notice, MiniSearch<Passage & { id: number }>>();

export function subjectsOf(question: string): Subject[] {
  const asked = SUBJECTS.filter(({ asks }) => asks.test(question));
  const practical = asked.filter(({ isCriterion }) => !isCriterion);
  return (practical.length > 0 ? practical : asked).slice(0, MAX_PASSAGES);
}

export function findPassages(notice: Notice, question: string): Passage[] {
  const words = contentWords(notice, question);
  const subjects = subjectsOf(question);
  // With no known subject, the longest word stands for it, so that a stray common word cannot pass for an answer.
  const needles =
    subjects.length > 0
      ? subjects.map(({ printed }) => printed)
      : [words.toSorted((a, b) => b.length - a.length).slice(0, 1)];
  const found = needles.flatMap((phrases) =>
    search(notice, phrases, words).slice(0, needles.length > 1 ? 1 : MAX_PASSAGES),
  );
  return [...new Set(found)];
}

function search(notice: Notice, phrases: string[], words: string[]): Passage[] {
  const holds = (text: string): boolean => phrases.some((phrase) => squeeze(text).includes(phrase));
  const hits = indexOf(notice)
    .search([...phrases, ...words].join(" "), {
      boost: { heading: 2 },
      tokenize: (query) => query.split(" ").flatMap(bigrams),
    })
    .map(({ id, score }) => ({ passage: notice.passages[id as number]!, score }))
    .filter(({ passage }) => holds(passage.heading) || holds(passage.text));
  // A section that is named for the subject beats any that mentions it in passing.
  const titled = hits.filter(({ passage }) => holds(passage.heading));
  const best = titled.length > 0 ? titled : hits;
  return best.filter(({ score }) => score >= best[0]!.score * NEARLY).map(({ passage }) => passage);
}

function indexOf(notice: Notice): MiniSearch<Passage & { id: number }> {
  let index = indexes.get(notice);
  if (!index) {
    index = new MiniSearch({ fields: ["heading", "text"], tokenize: bigrams });
    index.addAll(notice.passages.map((passage, id) => ({ ...passage, id })));
    indexes.set(notice, index);
  }
  return index;
}

function contentWords({ title, aliases }: Notice, question: string): string[] {
  const names = squeeze([title, ...aliases].join(""));
  return (question.toLowerCase().match(/[가-힣a-z]{2,}/g) ?? [])
    .map((word) => (word.length > 2 ? word.replace(PARTICLE, "") : word))
    .filter((word) => word.length > 1 && !NOT_CONTENT.test(word) && !names.includes(word));
}

/** Pairs of letters, because Korean notices space their words at will and attach particles to them. */
function bigrams(text: string): string[] {
  const letters = squeeze(text);
  return Array.from({ length: Math.max(letters.length - 1, 0) }, (_, index) => letters.slice(index, index + 2));
}

function squeeze(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}
