// Fictional notices. Their average incomes are 4,000,000, 6,100,000 and 8,400,000 won for one, two and three people.
import { readNotice } from "../../src/packs/housing/reading/read-notice.ts";
import { chapter, type Item, makePdf, type Table, title } from "./make-pdf.ts";

export const cover = (name: string, ...more: Item[]): Item[] => [
  title(name),
  "입주자 모집공고일 : 2031. 4. 7.(월)",
  "궁금한 점은 한빛도시공사 콜센터(1599-0000)로 물어보시기 바랍니다.",
  ...more,
  chapter("1. 단지 개요"),
  {
    widths: [120, 300],
    rows: [
      ["단지명", "주소"],
      ["솔바람마을", "충청북도 청주시 솔바람로 7"],
    ],
  },
  chapter("2. 임대 조건"),
  {
    widths: [120, 120, 120],
    rows: [
      ["주택형", "임대보증금(원)", "월 임대료(원)"],
      ["26형", "9,400,000", "131,000"],
    ],
  },
];

export const closing: Item[] = [
  chapter("4. 모집 일정"),
  {
    widths: [170, 170, 170],
    rows: [
      ["신청접수", "서류제출", "당첨자 발표"],
      ["4.21(월) 10:00 ~ 4.23(수) 16:00", "5.12(월) ~ 5.14(수)", "2031.7.25(금)"],
    ],
  },
  chapter("5. 갱신계약 기준"),
  "갱신할 때에는 월평균소득의 150% 이하이고 총자산 49,900만원 이하여야 합니다.",
  "상속받은 공유지분을 곧 처분하면 무주택으로 인정합니다.",
];

export const pagesOf = (name: string, criteria: Item[], front: Item[] = []): Item[][] => [
  cover(name, ...front),
  [chapter("3. 신청자격"), ...criteria],
  closing,
];

export const read = (pages: Item[][], layout = {}, options = {}) =>
  readNotice(makePdf(pages, layout), { name: "notice.pdf", ...options });

export const FULL = { 1: 4_800_000, 2: 6_710_000, 3: 8_400_000 };
export const HOUSEHOLD = "공고일 현재 무주택세대구성원으로서 다음 기준에 모두 맞는 분이 신청할 수 있습니다.";
export const SIZE_ADD_ONS = "※ 소득기준은 1인 가구 20%p, 2인 가구 10%p를 더합니다.";

export const incomeColumns = (borders?: Table["borders"]): Table => ({
  widths: [80, 110, 110, 110],
  borders,
  rows: [
    ["가구원 수", "70%", "80%", "90%"],
    ["1인", "2,800,000", "3,200,000", "3,600,000"],
    ["2인", "4,270,000", "4,880,000", "5,490,000"],
    ["3인", "5,880,000", "6,720,000", "7,560,000"],
  ],
});

/** A one-track notice with these lines among its criteria. */
export const national = (...lines: Item[]) => pagesOf("솔바람 국민임대주택 입주자 모집", [HOUSEHOLD, ...lines]);

export const happy: Item[][] = [
  cover("솔바람 행복주택 입주자 모집"),
  [
    chapter("3. 신청자격"),
    "3-1. 공통 기준",
    {
      widths: [110, 130, 90, 90, 90],
      borders: "open-sided",
      rows: [
        ["소득 비율", "대상", "1인 가구", "2인 가구", "3인 가구"],
        ["100퍼센트", "공통", "4,800,000", "6,710,000", "8,400,000"],
        ["110퍼센트", "출생 자녀 1명", "-", "7,320,000", "9,240,000"],
        ["120퍼센트", "맞벌이 신혼부부", "-", "7,930,000", "10,080,000"],
      ],
    },
    SIZE_ADD_ONS,
    "※ 2029. 1. 15. 이후 출산한 자녀가 있으면 출산자녀 1인 10%, 출산자녀 2인 이상 20% 가산합니다.",
    "3-2. 대학생 계층",
    "공고일 현재 무주택자이고 다음에 모두 맞는 분",
    "① 대학에 재학하고 있으며 혼인 중이 아닐 것",
    "② 본인과 부모의 소득을 더해 도시근로자 월평균소득의 100% 이하일 것",
    "③ 총자산이 1억 1,200만 원 이하이고 자동차를 소유하지 않을 것",
    "3-3. 청년 계층",
    "공고일 현재 무주택자이고 다음에 모두 맞는 분",
    "① 만 19세 이상 만 39세 이하이거나, 사회초년생으로서 일에 종사한 기간이 5년 이내일 것",
    "② 미혼일 것",
    "③ 세대의 소득(세대원인 경우 본인 소득)이 도시근로자 월평균소득의 100% 이하일 것",
    "④ 총자산이 26,100만원 이하이고 자동차가액이 4,120만원 이하일 것",
    "⑤ 입주 전까지 주택청약종합저축에 들 것",
  ],
  [
    {
      widths: [100, 100, 130, 130],
      rows: [
        ["가구원 수", "출생자녀 수", "총자산가액", "자동차가액"],
        ["1인", "0인", "261,000,000원", "41,200,000원"],
        [{ text: "3인 이상", rows: 2 }, "1인", "287,000,000원", "45,320,000원"],
        ["2인 이상", "313,000,000원", "49,440,000원"],
      ],
    },
    "■ 우선공급 배점",
    {
      widths: [130, 190, 190],
      rows: [
        ["항목", "3점", "1점"],
        ["① 거주기간", "충북 청주시에 4년 이상 거주", "충북 청주시에 4년 미만 거주"],
        ["② 청약 납입횟수", "20회 이상", "5회 이상 19회 이하"],
      ],
    },
    "3-4. 신혼부부·한부모가족 계층",
    "공고일 현재 무주택세대구성원이고 다음에 모두 맞는 부부, 예비신혼부부 또는 한부모",
    "① 혼인 기간이 7년 이내이거나 6세 이하 자녀가 있을 것",
    "② 세대의 소득이 도시근로자 월평균소득의 100%(맞벌이는 120%) 이하일 것",
    "③ 총자산이 3억5,200만원 이하이고 자동차가액이 4,120만원 이하일 것",
    "④ 마을 돌봄 활동에 참여하기로 약속할 것",
    "3-5. 고령자 계층",
    "공고일 현재 무주택세대구성원이고 만 65세 이상인 사람",
    "① 세대의 소득이 도시근로자 월평균소득의 100% 이하일 것",
    "② 총자산이 35,200만원 이하이고 자동차가액이 4,120만원 이하일 것",
  ],
  closing,
];

/** A track's figures, each as its value or else its state. */
export function figuresOf(track) {
  const plain = (figure) => figure.value ?? figure.state;
  return {
    age: [plain(track.ageMin), plain(track.ageMax)],
    married: plain(track.marriageYearsMax),
    assets: plain(track.totalAssetsMax),
    car: plain(track.carValueMax),
    income: Object.fromEntries(
      Object.entries(track.incomeLimitByHousehold).map(([size, figure]) => [size, plain(figure)]),
    ),
  };
}
