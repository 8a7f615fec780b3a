// 마포망원 국민임대: one track for any adult, with limits by household size and the add-ons that real notices have.
import type { Circumstance, Figure, TrackDraft } from "../../src/packs/housing/notice.ts";
import { type Sample, writeCover, writeDocuments, writeProcedure, writeSchedule } from "./common.ts";
import { createWriter, NO_LIMIT, stated, type Writer } from "./writer.ts";

const INCOME = [4_200_000, 5_500_000, 6_800_000, 7_700_000, 8_200_000, 8_800_000];
const DUAL_INCOME: Circumstance = { is: "dual_income" };
const NEWBORN: Circumstance = { is: "born_since", date: "2023-03-28" };

export async function mangwon(): Promise<Sample> {
  const title = "마포망원 국민임대";
  const writer = createWriter(`${title} 입주자 모집공고`);
  const { page, section } = writer;
  const cover = writeCover(writer, "서울특별시 마포구 망원동의 국민임대주택 60호에 입주할 분을 모집합니다.");
  section(
    "임대 조건 (임대보증금과 월 임대료)",
    "39㎡형: 임대보증금 4,800만원, 월 임대료 29만원",
    "49㎡형: 임대보증금 7,200만원, 월 임대료 38만원",
  );
  page();
  const track = writeCriteria(writer);
  page();
  section("입주자 선정 방법", "가점은 없으며, 자격을 갖춘 신청자 가운데 추첨으로 뽑습니다.");
  writeSchedule(writer);
  writeProcedure(writer);
  writeDocuments(writer, "맞벌이 부부: 두 사람의 재직증명서 또는 사업자등록증");
  const { pdf, ...document } = await writer.finish("샘플_마포망원_국민임대.pdf");
  const names = { id: "sample-mapo-mangwon", title, aliases: ["망원", "Mangwon"], programme: "국민임대" };
  return { pdf, notice: { ...names, ...cover, ...document, tracks: [track] } };
}

function writeCriteria({ heading, line }: Writer): TrackDraft {
  const limits = (label: string, extra: number, smallest: number): Record<string, Figure> => {
    const rows = INCOME.map((won, index) => ({ size: index + 1, won: won + extra })).slice(smallest - 1);
    const cite = line(
      `${label}: ${rows.map(({ size, won }) => `${size}인 ${won.toLocaleString("en-US")}원`).join(", ")}`,
    );
    return Object.fromEntries(rows.map(({ size, won }) => [size, stated(won, cite)]));
  };

  heading("신청 자격: 일반 공급");
  const adult = line("만 19세 이상이면 나이와 혼인 여부에 관계없이 신청할 수 있습니다.");
  heading("신청 자격: 무주택 요건");
  const home = line("신청자를 포함한 세대원 전원이 무주택일 것");
  heading("신청 자격: 소득 기준");
  line("세대의 세전 월평균소득이 가구원 수에 따라 다음 금액 이하일 것");
  const ordinary = limits("기본", 0, 1);
  const dual = limits("맞벌이", 1_000_000, 2);
  const birth = limits("2023. 3. 28. 이후 출산", 600_000, 2);
  const both = limits("맞벌이이면서 출산", 1_600_000, 2);
  heading("신청 자격: 자산 기준");
  const assets = line("세대의 총자산이 부채를 빼고 33,000만원 이하일 것");
  heading("신청 자격: 자동차 기준");
  const car = line("자동차가 없거나 차량가액이 4,000만원 이하일 것");
  heading("신청 자격: 청약저축");
  const account = line("입주 전까지 주택청약종합저축(청약통장)에 가입할 것");

  return {
    track: "general",
    name: "일반 공급",
    ageMin: stated(19, adult),
    ageMax: NO_LIMIT,
    maritalStatus: { oneOf: [] },
    marriageYearsMax: NO_LIMIT,
    incomeLimitByHousehold: ordinary,
    incomeOf: "household",
    noHome: { of: "household", ...home },
    totalAssetsMax: stated(330_000_000, assets),
    carValueMax: stated(40_000_000, car),
    subscription: { by: "move_in", ...account },
    exceptions: [
      { to: "income", label: "맞벌이", when: [DUAL_INCOME], limitByHousehold: dual },
      { to: "income", label: "출산 가구", when: [NEWBORN], limitByHousehold: birth },
      { to: "income", label: "맞벌이 출산 가구", when: [DUAL_INCOME, NEWBORN], limitByHousehold: both },
    ],
    firm: ["age", "income", "no_home", "assets", "car"],
    complete: true,
  };
}
