// What both samples say in the same words.
import type { NoticeDraft } from "../../src/packs/housing/notice.ts";
import type { Writer } from "./writer.ts";

export interface Sample {
  notice: NoticeDraft;
  pdf: Buffer;
}

type Cover = Omit<NoticeDraft, "id" | "title" | "file" | "tracks">;

export function writeCover({ page, section, heading, line }: Writer, overview: string): Cover {
  page();
  section(
    "공고 개요",
    "입주자 모집공고일: 2026. 1. 5.",
    overview,
    "나이를 비롯한 입주자격은 신청일을 기준으로 판단합니다.",
  );
  heading("신청 기간");
  const period = line("상시 모집하며, 접수 마감일은 따로 없습니다.");
  heading("문의처");
  const contact = line("실제 임대주택에 관한 문의 전화는 LH 상담센터(1600-1004)입니다.");
  return {
    status: "approved",
    sample: true,
    regions: ["서울특별시 마포구"],
    agency: "LH",
    callCentre: { phone: "1600-1004", ...contact },
    announcementDate: "2026-01-05",
    judgedOn: "application",
    application: { alwaysOpen: true, ...period },
  };
}

export function writeSchedule({ section }: Writer): void {
  section(
    "모집 일정",
    "신청 접수: 상시",
    "서류 제출 대상자 발표: 신청한 달의 다음 달 10일",
    "당첨자 발표: 서류를 낸 날부터 60일 이내",
    "계약 체결: 당첨자 발표일부터 14일 이내",
  );
}

export function writeProcedure({ section }: Writer): void {
  section(
    "신청 절차",
    "1. 청약 누리집에서 본인 인증을 하고 신청서를 작성합니다.",
    "2. 서류 제출 대상자가 되면 증빙을 올리거나 등기우편으로 보냅니다.",
    "3. 소득과 주택 소유 여부를 조회한 뒤 당첨자를 알려 드립니다.",
    "4. 계약금을 내고 임대차 계약을 맺습니다.",
  );
}

export function writeDocuments({ section }: Writer, ...more: string[]): void {
  section(
    "제출 서류",
    "공통: 주민등록표 등본과 초본, 가족관계증명서(상세), 개인정보 제공 동의서",
    ...more,
    "모든 서류는 신청일 전 1개월 안에 발급한 것이어야 합니다.",
  );
}
