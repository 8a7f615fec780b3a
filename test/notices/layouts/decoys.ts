// Criteria that print a figure which is not the ordinary limit. Each gives the right value of a field, or null where
// the notice has none. A draft may call the field uncertain, and may never state anything else.
import { HOUSEHOLD, national, pagesOf } from "../documents.ts";
import type { Item } from "../make-pdf.ts";
import { table } from "./layout.ts";

interface Decoy {
  pages: Item[][];
  truth: Record<string, number | null>;
}

const SEVENTY = "소득은 도시근로자 월평균소득의 70% 이하여야 합니다.";
const ADD_ONS = "소득은 도시근로자 월평균소득의 70%(1인 90%, 2인 80%) 이하여야 합니다.";
const ELSEWHERE = "총자산과 자동차 기준은 국토교통부 고시에 따릅니다.";

const wealth = (...lines: Item[]): Decoy => ({
  pages: national(SEVENTY, ELSEWHERE, ...lines),
  truth: { "general totalAssetsMax": null, "general carValueMax": null },
});
const income = (truth: (number | null)[], ...lines: Item[]): Decoy => ({
  pages: national(ELSEWHERE, ...lines),
  truth: Object.fromEntries(truth.map((value, at) => [`general ${at + 1}`, value])),
});
const youth = (truth: Record<string, number | null>, ...lines: Item[]): Decoy => ({
  pages: pagesOf("솔바람 청년 임대주택 입주자 모집", ["공고일 현재 미혼인 무주택자", SEVENTY, ...lines]),
  truth: Object.fromEntries(Object.entries(truth).map(([field, value]) => [`youth ${field}`, value])),
});
const couple = (years: number | null, ...lines: Item[]): Decoy => ({
  pages: pagesOf("솔바람 신혼부부 임대주택 입주자 모집", [HOUSEHOLD, SEVENTY, ...lines]),
  truth: { "newlywed marriageYearsMax": years },
});
const sizes = (heading: string, ...amounts: string[]) =>
  table([120, 220], `가구원 수 | ${heading}`, ...amounts.map((amount, at) => `${at + 1}인 | ${amount}`));

export const DECOYS: Record<string, Decoy> = {
  "a deduction": wealth("총자산을 계산할 때 기본재산액 6,900만원은 공제합니다."),
  "a worked sum": wealth("자동차가 두 대이고 가액이 2,100만원과 1,500만원이면 높은 쪽만 봅니다."),
  "a floor": wealth("자동차 가액이 1,200만원 이상이면 등록원부를 내야 합니다."),
  "a cap on debts": wealth("총자산에서 빼는 부채는 15,000만원 이하로 한정합니다."),
  "a loan": wealth("버팀목 대출은 순자산 33,700만원 이하인 분이 받을 수 있습니다."),
  "a footnote for a few": wealth("※ 다만, 장애인 사용 자동차는 5,500만원 이하까지 인정합니다."),
  "a special supply": wealth("철거민 특별공급은 총자산 42,000만원 이하, 자동차 4,900만원 이하로 합니다."),
  "a priority supply's column": wealth(
    table(
      [110, 170, 170],
      "구분 | 우선공급 | 일반공급",
      "총자산 | 24,100만원 이하 | 고시 금액",
      "자동차 | 3,100만원 이하 | 고시 금액",
    ),
  ),
  "last year's limit": wealth("참고로 지난해 기준은 총자산 33,900만원 이하, 자동차 3,990만원 이하였습니다."),
  "a renewal named after the amount": wealth("총자산 45,000만원 이하이면 재계약할 수 있습니다."),
  "a renewal's column": wealth(
    table([110, 170, 170], "구분 | 입주 시 | 재계약 시", "총자산 | 고시 금액 | 45,000만원 이하"),
  ),
  "an example under its heading": wealth("[계산 사례]", "총자산 28,000만원, 자동차 2,300만원 → 적격"),
  "a points table with bare points": wealth(
    table([130, 220, 60], "항목 | 기준 | 배점", "자산^2 | 총자산 10,000만원 이하 | 3", "총자산 20,000만원 이하 | 1"),
  ),
  "points in a sentence": wealth("총자산이 12,000만원 이하이면 2점을 더 줍니다."),
  "one rank's threshold": wealth("총자산 15,000만원 이하인 세대에게 먼저 공급합니다."),
  "a part of the assets": wealth("일반자산 중 회원권은 8,000만원 이하만 신고 대상에서 뺍니다."),
  "one floor area's limit": wealth("전용 60㎡ 초과 주택은 총자산 64,000만원 이하입니다."),
  "a limit for larger families": wealth("다자녀 가구는 자동차 4,940만원 이하, 국가유공자는 총자산 40,000만원 이하"),
  "a subsidy": wealth("자동차 보조금은 최대 1,200만원까지 차량가액에서 뺍니다."),
  "a threshold for the rent": wealth("총자산 24,100만원 이하인 세대는 임대료를 시세의 40%로 합니다."),
  "a limit that is set aside": wealth("2029년 공고의 총자산 기준 32,500만원은 이번에 적용하지 않습니다."),
  "another programme's limit": wealth("(참고) 공공분양의 자동차 기준은 3,683만원 이하입니다."),
  "the parents' limit": wealth("부모의 총자산이 50,000만원 이하여야 합니다."),
  "a benefit's incomes": income(
    [null, null, null],
    SEVENTY,
    sizes("주거급여 소득인정액 기준", "1,248,000", "2,040,000", "2,592,000"),
  ),
  "a sibling's ages": youth({ ageMax: null }, "조례에 따른 청년", "동반 입주하는 형제는 만 15세~34세여야 합니다."),
  "the average itself, under a sentence on 70%": income(
    [3_600_000, 4_880_000, 5_880_000],
    ADD_ONS,
    sizes("전년도 도시근로자 월평균소득", "4,000,000", "6,100,000", "8,400,000"),
  ),
  "the average itself, with no add-on mentioned": income(
    [2_800_000, 4_270_000, 5_880_000],
    SEVENTY,
    sizes("전년도 도시근로자 가구당 월평균소득", "4,000,000", "6,100,000", "8,400,000"),
  ),
  "incomes that fall as the household grows": income(
    [null, null, null],
    SEVENTY,
    sizes("월평균소득 70%", "5,880,000", "4,270,000", "2,800,000"),
  ),
  "a column that is not the share it is called": income(
    [null, null, null],
    SEVENTY,
    table(
      [90, 130, 130, 130],
      "구분 | 1인 | 2인 | 3인",
      "월평균소득 100% | 4,000,000 | 6,100,000 | 8,400,000",
      "월평균소득 70% | 2,000,000 | 3,050,000 | 4,200,000",
    ),
  ),
  "a renewal's incomes": income(
    [null, null, null],
    SEVENTY,
    sizes("재계약 소득기준", "4,200,000", "6,405,000", "8,820,000"),
  ),
  "a special supply's incomes": income(
    [null, null, null],
    SEVENTY,
    sizes("특별공급 소득기준", "2,000,000", "3,050,000", "4,200,000"),
  ),
  "a household in an example": income(
    [null, null, null],
    SEVENTY,
    "예) 3인 가구 월 5,100,000원의 소득이면 신청할 수 있습니다.",
  ),
  "an allowance for each size": income(
    [null, null, null],
    SEVENTY,
    sizes("소득 공제액", "600,000", "900,000", "1,200,000"),
  ),
  "a table for points": income(
    [null, null, null],
    SEVENTY,
    "소득이 아래 금액 이하이면 가점을 줍니다.",
    sizes("소득", "2,000,000", "3,050,000", "4,200,000"),
  ),
  "one size with a slipped digit": income(
    [2_800_000, 4_270_000, null],
    SEVENTY,
    sizes("월평균소득 70%", "2,800,000", "4,270,000", "15,880,000"),
  ),
  "the ages of a loan": youth(
    { ageMax: null },
    "청년 기본법에 따른 청년",
    "청년전용 버팀목 대출은 만 19세 이상 34세 이하가 받을 수 있습니다.",
  ),
  "the ages that go first": youth(
    { ageMax: null },
    "조례에 따른 청년",
    "만 19세~24세 자립준비청년에게 우선 공급합니다.",
  ),
  "the ages of a point": youth(
    { ageMax: null },
    "조례에 따른 청년",
    table([130, 220, 60], "항목 | 기준 | 배점", "나이 | 만 19세~29세 | 2"),
  ),
  "ages split over two lines": youth(
    { ageMax: 39 },
    "만 19세 이상 29세 이하인 사람",
    "또는 만 30세부터 만 39세까지의 사람",
  ),
  "a rival age in other words": youth(
    { ageMax: null },
    "만 19세 이상 39세 이하인 사람",
    "신청자의 나이는 만 34세를 넘지 않아야 합니다.",
  ),
  "the years that go first": couple(null, "법령에 따른 신혼부부", "혼인기간 3년 이내인 부부에게 우선 공급합니다."),
  "the years of a first rank": couple(null, "법령에 따른 신혼부부", "1순위 : 혼인기간 2년 이내이고 자녀가 있는 부부"),
  "the years of a loan": couple(null, "법령에 따른 신혼부부", "※ 혼인기간 5년 이내이면 이자 지원을 받을 수 있습니다."),
  "another track's limit, named after it": {
    pages: pagesOf("솔바람 행복주택 입주자 모집", [
      "3-1. 공통 기준",
      "무주택자로서 월평균소득의 100% 이하, 총자산 35,200만원 이하(신혼부부 계층)",
      "3-2. 청년 계층",
      "만 19세 이상 39세 이하인 미혼 무주택자",
      "3-3. 신혼부부 계층",
      "혼인기간 7년 이내인 무주택세대구성원",
    ]),
    truth: { "youth totalAssetsMax": null, "newlywed totalAssetsMax": 352_000_000 },
  },
  "a limit for all tracks but one": {
    pages: pagesOf("솔바람 행복주택 입주자 모집", [
      "3-1. 공통 기준",
      "무주택자로서 월평균소득의 100% 이하",
      "청년을 제외한 계층은 총자산 35,200만원 이하",
      "3-2. 청년 계층",
      "만 19세 이상 39세 이하인 미혼 무주택자",
      "3-3. 신혼부부 계층",
      "혼인기간 7년 이내인 무주택세대구성원",
    ]),
    truth: { "youth totalAssetsMax": null, "newlywed totalAssetsMax": 352_000_000 },
  },
};
