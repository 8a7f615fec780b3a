// What customers look up in a notice, in their words and in the notice's.

export interface Subject {
  /** How customers ask about it. */
  asks: RegExp;
  /** How notices name it. A passage must hold one of these. */
  printed: string[];
  /** What a passage that gives the answer is full of, unlike one that only refers to it. */
  shows?: RegExp;
  /** Titles of sections that share its words but cover a special case or another step. */
  aside?: RegExp;
  /** What marks a passage as a caution, or as a table's rows for a special case. */
  asideText?: RegExp;
  /** Eligibility itself turns on it, so it is a look-up only when the customer asks what the rule is. */
  isCriterion?: boolean;
}

const DATES = /\d{1,2}\s?\.\s?\d{1,2}\.?\s?\([월화수목금토일]\)/g;
const AMOUNTS = /\d{1,3}(?:,\d{3})+/g;

const SUBJECTS: Subject[] = [
  {
    asks: /서류(?!상|를?\s?(?:떼\s?)?보니|\s*(?:심사|합격|제출\s*대상))|준비물|구비|증빙|[등초]본|증명서|(?:뭐|뭘|무엇을?)\s*(?:뭐\s*)?(?:내야|제출|준비|떼|챙|가져|들고)|\b(?:documents?|paperwork|papers)\b/i,
    printed: ["제출서류", "구비서류", "신청서류", "서류제출"],
    shows: /등본|초본|가족관계\s?증명서|동의서/g,
    aside: /추가|기타|해당자|계층|대학생|청년|신혼|고령자|수급자|현장|방문|대리|위임|발표|계약|일정|제출\s?방법/,
    asideText: /^※|(?:^|\n)해당자[^|\n]{0,4}\|/,
  },
  {
    asks: /발표|당첨자|당첨\s*결과|결과.{0,6}(?:언제|며칠|어디)|\bresults? (?:come|announced)/i,
    printed: ["당첨자발표", "입주자발표", "대상자발표"],
    shows: DATES,
  },
  {
    asks: /일정|(?:신청|접수|모집|입주|계약).{0,8}언제|언제(?:까지|부터|예요|인가|죠|.{0,6}(?:신청|접수|모집|입주|계약))|마감|(?:접수|신청|모집)[은는이가]?\s*(?:기간|날짜|일자|끝났|시작)|며칠까지|\b(?:schedule|deadline|when|dates)\b/i,
    printed: ["모집일정", "공급일정", "신청일정", "신청기간", "접수기간", "신청접수"],
    shows: DATES,
  },
  {
    asks: /절차|(?:신청|접수|청약|지원)\s*(?:하는\s*)?(?:방법|법|순서|과정)|(?:어떻게|어디서|어디에서?)\s*(?:신청|접수|지원|넣)|(?:신청|접수|지원|넣으)(?:[은는]|하?려면)?\s*(?:어떻게|어디)|(?:인터넷|온라인|모바일|앱|폰|방문|현장|우편)(?:으?로만?|해서)?\s*(?:신청|접수|넣|하[나는면])|\bhow (?:do|can|to|should)\b.{0,8}\bapply|\b(?:procedure|process|steps)\b/i,
    printed: ["신청절차", "신청방법", "공급절차", "청약절차", "청약방법", "접수방법", "선정절차"],
    shows: /[→⇒⇨⇩➡▶①②③④]|접속|인증서/g,
    aside: /서류|발표|계약|현장|방문|계층|자격|순위|우선|일반공급|선정\s?(?:방법|기준)/,
  },
  {
    asks: /임대료|임대\s*조건|(?:보증금|월세)\D{0,8}(?:얼마|어떻게|어느\s*정도|알려|궁금|\?)|(?:보증금|월세)[은는]?요?$|\bhow much\b.{0,12}\b(?:rent|deposit)|\bwhat\b.{0,10}\b(?:rent|deposit)/i,
    printed: ["임대조건", "임대보증금", "월임대료"],
    shows: AMOUNTS,
  },
  {
    asks: /(?:임대|거주|계약)\s*기간|재계약|(?:몇\s*년|얼마나)\D{0,6}(?:살|거주)|\bhow long\b/i,
    printed: ["임대기간", "거주기간", "재계약"],
  },
  { asks: /문의처|연락처|전화\s*번호|콜센터|상담\s*센터|\bphone number\b/i, printed: ["문의처", "콜센터", "상담센터"] },
  { asks: /면적|평형|평수|크기|넓이|몇\s*(?:평|호|세대)|\bfloor area\b/i, printed: ["공급대상", "전용면적"] },
  { asks: /중복/, printed: ["중복신청"] },
  { asks: /반려|애완|강아지|고양이|\bpets?\b/i, printed: ["반려동물", "애완동물", "가축"] },
  { asks: /주차|\bparking\b/i, printed: ["주차"] },
  { asks: /관리비\D{0,8}(?:얼마|어떻게|있|\?)/, printed: ["관리비"] },
  {
    asks: /소득|월급|연봉|\bincome\b/i,
    printed: ["소득기준", "월평균소득"],
    shows: /(?<![\d,])\d,\d{3},\d{3}(?![\d,])/g,
    isCriterion: true,
  },
  {
    asks: /자동차|차량|(?<![가-힣])차[는\s]|배기량|\bcar\b/i,
    printed: ["자동차기준", "자동차가액", "차량가액"],
    shows: AMOUNTS,
    isCriterion: true,
  },
  { asks: /자산|재산|\bassets?\b/i, printed: ["자산기준", "총자산"], shows: AMOUNTS, isCriterion: true },
  { asks: /무주택|주택\s*소유|분양권/, printed: ["무주택요건", "주택소유여부", "무주택세대구성원"], isCriterion: true },
  { asks: /청약\s*(?:통장|저축)/, printed: ["청약저축", "청약종합저축"], isCriterion: true },
  {
    asks: /가점|배점|선정|추첨|\bpoints\b/i,
    printed: ["선정방법", "선정기준", "배점기준", "가점기준"],
    isCriterion: true,
  },
  {
    asks: /(?:혼인|결혼)\s?(?:기간|[한하]고|한\s?지|몇)|신혼\S{0,3}\s?(?:기준|요건|조건)|\bmarri/i,
    printed: ["혼인기간", "신혼부부"],
    isCriterion: true,
  },
  { asks: /나이|연령|몇\s?[살세](?!대)|\bage\b/i, printed: ["세이상", "세이하"], isCriterion: true },
];

export function subjectsOf(question: string): Subject[] {
  const asked = SUBJECTS.filter(({ asks }) => asks.test(question));
  const practical = asked.filter(({ isCriterion }) => !isCriterion);
  return (practical.length > 0 ? practical : asked).slice(0, 2);
}
