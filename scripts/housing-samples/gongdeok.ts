// 마포공덕 행복주택: five tracks on one scale of points, with the criteria on page 3 and the points on page 12.
import type { Circumstance, TrackDraft } from "../../src/packs/housing/notice.ts";
import { type Sample, writeCover, writeDocuments, writeProcedure, writeSchedule } from "./common.ts";
import { createWriter, NO_LIMIT, stated, type Writer } from "./writer.ts";

type Scoring = NonNullable<TrackDraft["scoring"]>;

export async function gongdeok(): Promise<Sample> {
  const title = "마포공덕 행복주택";
  const writer = createWriter(`${title} 입주자 모집공고`);
  const cover = writeCover(writer, "서울특별시 마포구 공덕동의 행복주택 120호에 입주할 분을 모집합니다.");
  writeSupply(writer);
  const tracks = writeCriteria(writer);
  writeDetails(writer);
  const points = writePoints(writer);
  const { pdf, ...document } = await writer.finish("샘플_마포공덕_행복주택.pdf");
  return {
    pdf,
    notice: {
      id: "sample-mapo-gongdeok",
      title,
      aliases: ["공덕", "Gongdeok"],
      programme: "행복주택",
      ...cover,
      ...document,
      tracks: tracks.map((track) => ({ ...track, scoring: points[track.track] })),
      scoresComparable: true,
    },
  };
}

function writeSupply({ page, section }: Writer): void {
  page();
  section("공급 대상", "전용면적 26㎡형 70호, 36㎡형 30호, 44㎡형 20호");
  section(
    "임대 조건 (임대보증금과 월 임대료)",
    "26㎡형: 임대보증금 6,000만원, 월 임대료 24만원",
    "36㎡형: 임대보증금 8,500만원, 월 임대료 33만원",
    "44㎡형: 임대보증금 10,500만원, 월 임대료 41만원",
  );
}

function writeCriteria({ page, heading, line }: Writer): TrackDraft[] {
  page();
  heading("신청 자격: 계층별 요건");
  const youth = line("청년: 만 19세 이상 만 39세 이하인 사람 (혼인 여부는 따지지 않습니다)");
  const newlywed = line("신혼부부: 혼인 중이고 혼인 기간이 7년 이내인 사람");
  const engaged = line("예비 신혼부부: 입주 전까지 혼인신고를 마칠 사람");
  const parent = line("자녀 우선 공급: 혼인 기간이 7년 이내이고 자녀가 1명 이상인 부부 (태아 포함)");
  const senior = line("고령자: 만 65세 이상인 사람");
  heading("신청 자격: 소득 기준");
  const income = line("세대의 세전 월평균소득이 3,600,000원 이하일 것 (계층, 가구원 수와 관계없이 같습니다)");
  heading("신청 자격: 무주택 요건");
  const home = line("신청자를 포함한 세대원 전원이 무주택일 것");
  heading("신청 자격: 자동차 기준");
  const car = line("자동차가 없거나, 배기량 2,000cc 이하이면서 차량가액 3,000만원 이하일 것");
  heading("신청 자격: 자산 기준");
  line("자동차 외의 총자산은 심사하지 않습니다.");

  const common = {
    ageMin: NO_LIMIT,
    ageMax: NO_LIMIT,
    maritalStatus: { oneOf: [] },
    marriageYearsMax: NO_LIMIT,
    incomeLimit: stated(3_600_000, income),
    incomeOf: "household",
    noHome: { of: "household", ...home },
    totalAssetsMax: NO_LIMIT,
    carValueMax: stated(30_000_000, car),
    carCcMax: stated(2000, car),
    firm: ["age", "marriage", "income", "no_home", "car"],
    complete: true,
  } satisfies Partial<TrackDraft>;
  return [
    { ...common, track: "youth", name: "청년", ageMin: stated(19, youth), ageMax: stated(39, youth) },
    {
      ...common,
      track: "newlywed",
      name: "신혼부부",
      maritalStatus: { oneOf: ["married"], ...newlywed },
      marriageYearsMax: stated(7, newlywed),
    },
    { ...common, track: "pre_newlywed", name: "예비 신혼부부", maritalStatus: { oneOf: ["pre-newlywed"], ...engaged } },
    {
      ...common,
      track: "child_priority",
      name: "자녀 우선 공급",
      maritalStatus: { oneOf: ["married"], ...parent },
      marriageYearsMax: stated(7, parent),
      requirements: [{ id: "children", label: "자녀 1명 이상", when: [{ is: "children", min: 1 }], ...parent }],
    },
    { ...common, track: "senior", name: "고령자", ageMin: stated(65, senior) },
  ];
}

function writeDetails(writer: Writer): void {
  const { page, section } = writer;
  page();
  section("소득 산정 방법", "세대원 모두의 근로소득, 사업소득, 재산소득을 세금을 떼기 전 금액으로 더합니다.");
  page();
  section("주택 소유 여부의 판단", "분양권이나 입주권, 주택의 공유 지분도 주택을 가진 것으로 봅니다.");
  page();
  section("차량가액의 산정", "보험개발원의 차량기준가액을 따르며, 여러 대이면 가장 비싼 차로 판단합니다.");
  page();
  writeSchedule(writer);
  page();
  writeProcedure(writer);
  page();
  writeDocuments(
    writer,
    "신혼부부: 혼인관계증명서(상세)",
    "예비 신혼부부: 혼인 예정 확인서",
    "임신 중인 경우: 임신 진단서",
  );
  page();
  section("임대 기간과 재계약", "임대 기간은 2년이며, 자격을 유지하면 재계약으로 최장 10년까지 거주할 수 있습니다.");
  page();
  section("중복 신청 금지", "한 세대는 한 계층에만 신청할 수 있고, 중복 신청하면 모두 무효가 됩니다.");
}

function writePoints({ page, heading, line }: Writer): Record<string, Scoring> {
  const step = (text: string, points: number, ...when: Circumstance[]): Scoring[number]["steps"][number] => ({
    points,
    when,
    ...line(`${text}: ${points}점`),
  });
  const base = (points: number): Scoring[number] => ({ label: "기본", steps: [step("기본", points)] });
  const under = (name: string, write: () => Scoring): Scoring => {
    heading(`가점 기준: ${name}`);
    return write();
  };

  page();
  heading("입주자 선정 방법");
  line("모든 계층을 같은 배점으로 견주어 가점이 높은 순으로 뽑고, 같으면 추첨합니다.");
  return {
    youth: under("청년", () => [
      base(20),
      { label: "지역 우선", steps: [step("지역 우선 (마포구 거주)", 10, { is: "resident", region: "마포구" })] },
      {
        label: "거주 기간",
        steps: [step("거주 기간 (마포구 3년 이상)", 5, { is: "resident", region: "마포구", years: 3 })],
      },
    ]),
    newlywed: under("신혼부부", () => [
      base(25),
      {
        label: "자녀",
        steps: [
          step("자녀 1명", 15, { is: "children", min: 1 }),
          step("자녀 2명", 25, { is: "children", min: 2 }),
          step("자녀 3명 이상", 35, { is: "children", min: 3 }),
        ],
      },
    ]),
    pre_newlywed: under("예비 신혼부부", () => [base(15)]),
    child_priority: under("자녀 우선 공급", () => [
      base(30),
      {
        label: "자녀",
        steps: [
          step("자녀 1명", 20, { is: "children", min: 1 }),
          step("자녀 2명", 30, { is: "children", min: 2 }),
          step("자녀 3명 이상", 40, { is: "children", min: 3 }),
        ],
      },
    ]),
    senior: under("고령자", () => [
      base(30),
      { label: "연령 가산", steps: [step("연령 가산 (만 70세 이상)", 5, { is: "age", min: 70 })] },
    ]),
  };
}
