import type { Range } from "../../../validation/schema/fact.ts";
import { MAX_MESSAGE_LENGTH } from "../../../validation/schema/request.ts";
import type { Language } from "../../../validation/schema/text.ts";
import { amount } from "../../text/figures.ts";
import { localize } from "../../text/text.ts";

const longest = localize(amount(MAX_MESSAGE_LENGTH).display, "en");

const ko = {
  waiting: "확인하고 있습니다. 잠시만 기다려 주세요.",
  late: "답변을 준비하는 데 시간이 걸리고 있습니다. 잠시 뒤 아래 버튼을 눌러 확인해 주세요.",
  busy: "앞서 보내신 내용을 아직 확인하고 있어 이번 메시지는 받지 못했습니다. 잠시 뒤 다시 보내 주세요.",
  tooFast: "메시지가 너무 빠르게 들어와 이번 메시지는 받지 못했습니다. 잠시 뒤 다시 보내 주세요.",
  tooLong: `메시지가 너무 깁니다. ${longest}자 이내로 나누어 보내 주세요.`,
  unreadable: "메시지를 읽지 못했습니다. 궁금하신 내용을 글로 다시 보내 주세요.",
  photo: "사진과 파일은 읽지 못합니다. 사진에 적힌 내용과 궁금하신 점을 글로 보내 주시면 확인해 드리겠습니다.",
  wordless: "이모티콘과 링크는 읽지 못합니다. 궁금하신 내용을 글로 보내 주시거나 아래에서 골라 주세요.",
  stale: "지난 답변의 버튼이라 지금은 쓸 수 없습니다. 아래에서 다시 고르시거나 글로 말씀해 주세요.",
  missed: "앞선 질문의 답변을 받지 못하셨다면 ‘못 받은 답변 보기’를 눌러 주세요.",
  pending: "아직 준비된 답변이 없습니다. 잠시 뒤 다시 눌러 주시거나 질문을 다시 보내 주세요.",
  gone: "그 답변은 더 이상 보여 드릴 수 없습니다. 궁금하신 내용을 다시 보내 주세요.",
  outdated: "조건이 바뀌어 그 답변은 더 이상 맞지 않습니다. 가장 최근 답변을 확인해 주세요.",
  erased:
    "저장된 대화 기록과 입력하신 정보를 모두 삭제했습니다. 이 채팅방의 메시지는 카카오톡에서 직접 지우실 수 있습니다.",
  operator: "아래 버튼을 누르시면 상담원과 채팅하실 수 있습니다.",
  shortened: "나머지 내용은 ‘자세히 보기’에서 확인하실 수 있습니다.",
  continued: "내용이 이어집니다. ‘이어서 보기’를 눌러 주세요.",
  byModel: "설명 문장은 AI가 작성했습니다. 수치는 AI가 만들지 않습니다.",
  inputs: "입력 내용",
  sources: "근거",
  page: (page: number): string => `${page}쪽`,
  cost: ({ min, max }: Range): string => `${min === max ? "" : "최대 "}${max}크레딧`,
  buttons: {
    menu: "메뉴 보기",
    check: "답변 확인",
    missed: "못 받은 답변 보기",
    details: "자세히 보기",
    more: "이어서 보기",
    erase: "대화 기록 삭제",
    operator: "상담원 연결",
  },
};

const en: typeof ko = {
  waiting: "I'm checking. One moment, please.",
  late: "This is taking a while. Please tap the button below in a moment to get the answer.",
  busy: "I'm still working on your last message and could not take this one. Please send it again shortly.",
  tooFast: "Messages are arriving too quickly, so I could not take this one. Please send it again shortly.",
  tooLong: `That message is too long. Please send it in parts of up to ${longest} characters.`,
  unreadable: "I couldn't read that message. Please type your question again.",
  photo: "I can't read photos or files. Please type what it says and what you would like to know.",
  wordless: "I can't read emoticons or links. Please type your question, or choose below.",
  stale: "That button belongs to an earlier answer. Please choose again below, or type what you need.",
  missed: "If the answer to your earlier message did not reach you, tap ‘Missed answer’.",
  pending: "No answer is ready yet. Please tap again in a moment, or send your question again.",
  gone: "I can no longer show that answer. Please send your question again.",
  outdated: "Your details have changed, so that answer no longer holds. Please see the latest one.",
  erased: "I have erased this conversation and the details you gave. You can delete this chat's messages in KakaoTalk.",
  operator: "Tap the button below to chat with a person.",
  shortened: "Tap ‘Full details’ for the rest.",
  continued: "There is more. Tap ‘Continue’.",
  byModel: "The explanation was written by AI. The figures were not.",
  inputs: "Your details",
  sources: "Sources",
  page: (page) => `p. ${page}`,
  cost: ({ min, max }) => `${min === max ? "" : "up to "}${max} credits`,
  buttons: {
    menu: "Menu",
    check: "Get answer",
    missed: "Missed answer",
    details: "Full details",
    more: "Continue",
    erase: "Erase history",
    operator: "Ask a person",
  },
};

export const WORDING: Record<Language, typeof ko> = { ko, en };
