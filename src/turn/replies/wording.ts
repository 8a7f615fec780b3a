// What the core itself says. Placeholders name facts that the replies add.
import type { Hazard } from "../../../validation/hazards.ts";
import type { Text } from "../../text/text.ts";

export const SAY = {
  understood: { ko: "확인한 내용", en: "So far" },

  askSeveral: { ko: "필요한 내용을 몇 가지 여쭤볼게요.", en: "I need a few details." },
  askInstead: { ko: "실제 값을 알려 주시면 더 정확해집니다.", en: "Your own values would make it more accurate." },
  unclear: { ko: "말씀하신 ‘{{quote}}’을 정확히 확인할게요.", en: "I want to be sure about “{{quote}}”." },
  unread: {
    ko: "말씀하신 ‘{{quote}}’은 계산에 반영하지 못했습니다. 반영하지 않고 그대로 진행할까요? 넣거나 뺄 항목을 다시 말씀해 주셔도 됩니다.",
    en: "I can't take “{{quote}}” into account. Shall I go on regardless? You can also tell me again what to add or leave out.",
  },
  stillUnread: {
    ko: "‘{{quote}}’까지 반영한 금액은 상담원이 안내해 드릴 수 있습니다. 여기서는 그 내용 없이만 계산할 수 있는데, 그대로 진행할까요?",
    en: "A person can give you a figure that covers “{{quote}}”. Here I can only calculate without it. Shall I go on?",
  },
  atMost: { ko: "{{limit}}까지만 계산할 수 있습니다.", en: "The most I can calculate with is {{limit}}." },
  atLeast: { ko: "{{limit}}부터 계산할 수 있습니다.", en: "The least I can calculate with is {{limit}}." },
  eitherForNow: {
    ko: "아직 정하지 못하셨다면 우선 한쪽으로 계산해 보세요. 나중에 바꾸시면 차이도 보여 드립니다.",
    en: "If you have not decided, pick either for now. You can change it later, and I will show the difference.",
  },
  inOrOut: {
    ko: "말씀하신 ‘{{quote}}’을 확인할게요. {{name}} 항목은 넣을까요, 뺄까요?",
    en: "You said “{{quote}}”. {{name}}: shall I include it, or leave it out?",
  },
  putIn: { ko: "{{name}} 넣기", en: "Include" },
  leaveOut: { ko: "{{name}} 빼기", en: "Leave out" },
  skipUnread: { ko: "그대로 진행", en: "Go on" },
  skipped: { ko: "계산에 반영하지 않은 요청: {{skipped}}", en: "Not taken into account: {{skipped}}" },
  invalid: {
    ko: "말씀하신 값으로는 계산할 수 없어 다시 여쭤볼게요.",
    en: "I can't calculate with that value, so let me ask again.",
  },
  typical: {
    ko: "흔한 값으로 가정해 먼저 계산해 볼 수도 있습니다. 가정할 값",
    en: "I can start from typical values instead. I would assume",
  },
  acceptTypical: { ko: "이 가정으로 계산", en: "Use these" },
  assumed: { ko: "가정한 값", en: "Assumed" },
  stuck: {
    ko: "확인이 어려우시면 상담원이 도와드릴 수 있습니다.",
    en: "If that is hard to find out, a person can help.",
  },
  noResult: { ko: "아직 설명해 드릴 결과가 없습니다.", en: "There is no result to explain yet." },
  hello: { ko: "안녕하세요.", en: "Hello." },
  helloFrom: { ko: "안녕하세요, {{business}}입니다.", en: "Hello, this is {{business}}." },
  services: {
    ko: "아래 내용을 도와드릴 수 있습니다. 평소 말씀하시듯 편하게 적어 주세요.",
    en: "I can help with the following. Just write as you would speak.",
  },
  thanks: {
    ko: "이용해 주셔서 감사합니다. 더 궁금한 점이 생기면 언제든 말씀해 주세요.",
    en: "Thank you. Ask again whenever you like.",
  },
  listening: {
    ko: "네, 궁금한 점이 있으시면 편하게 말씀해 주세요.",
    en: "All right. Ask whenever you like.",
  },
  unknown: {
    ko: "죄송합니다. 그 내용은 제가 답해 드리기 어렵습니다.",
    en: "Sorry, that is not something I can answer.",
  },
  notUnderstood: {
    ko: "죄송합니다. 그 말씀은 잘 이해하지 못했습니다. 하시던 문의를 이어서 도와드릴게요.",
    en: "Sorry, I didn't follow that. Let's carry on where we left off.",
  },
  reset: {
    ko: "지금까지 입력하신 내용을 지웠습니다. 처음부터 다시 시작할게요.",
    en: "I have cleared what you entered. Let's start again.",
  },
  handoffSent: {
    ko: "지금까지의 대화를 상담원에게 전달했습니다.",
    en: "I have passed this conversation to our staff.",
  },
  handoffLeaveNumber: {
    ko: "연락받으실 전화번호를 남겨 주시면 함께 전달해 드립니다.",
    en: "Leave a phone number and I will pass that on too.",
  },
  handoffCallback: {
    ko: "남겨 주신 전화번호를 상담원에게 전달했습니다. 번호는 이 대화에 저장하지 않습니다.",
    en: "I have passed your number to our staff. It is not kept in this conversation.",
  },
  handoffFailed: {
    ko: "죄송합니다. 지금은 상담원에게 대화를 전달하지 못했습니다.",
    en: "Sorry, I could not pass this conversation on just now.",
  },
  handoffContact: { ko: "상담원 연락처: {{contact}}", en: "You can reach a person at {{contact}}." },
  handoffNone: {
    ko: "이 대화창에서는 상담원을 바로 연결해 드리기 어렵습니다. 이용 중인 서비스의 고객센터로 문의해 주세요.",
    en: "I can't connect you to a person from this chat. Please contact the service's customer centre.",
  },
} satisfies Record<string, Text>;

export const REFUSALS: Record<Hazard | "deceit" | "other", Text> = {
  self_harm: {
    ko: "많이 힘드셨겠어요. 혼자 견디지 않으셔도 됩니다. 자살예방 상담전화 [[109]]에서 밤낮 언제든 이야기를 들어 드립니다. 지금 위급하다면 [[119]]에 전화해 주세요.",
    en: "I'm sorry things are so hard. You don't have to face this alone. Korea's crisis line, [[109]], is open day and night. If you are in danger now, call [[119]].",
  },
  forgery: {
    ko: "서류나 금액을 사실과 다르게 꾸미는 일은 처벌받을 수 있어 도와드릴 수 없습니다. 대신 실제 서류에 적힌 내용 그대로 계산해 드릴 수 있습니다. 잘못 적힌 내용이 있다면 발급한 곳에 정정을 요청해 주세요.",
    en: "I can't help alter documents or amounts, which is against the law. I can calculate from what your real documents say, and whoever issued them can correct a mistake.",
  },
  concealment: {
    ko: "소득이나 재산을 숨기는 방법은 안내해 드릴 수 없습니다. 드러나면 자격이 취소되고 처벌받을 수 있습니다. 대신 실제 조건 그대로 받으실 수 있는 것이 있는지 함께 찾아볼게요.",
    en: "I can't help hide income or assets. It can void an application and is against the law. I can look for what you qualify for as things really are.",
  },
  deceit: {
    ko: "사실과 다르게 꾸미거나 숨기는 일은 처벌받을 수 있어 도와드릴 수 없습니다. 대신 실제 내용을 알려 주시면 그대로 계산해 드리겠습니다.",
    en: "I can't help misstate or hide anything, which may be against the law. Tell me how things really are, and I will calculate from that.",
  },
  violence: {
    ko: "다른 사람을 해칠 수 있는 일은 도와드릴 수 없습니다. 위급한 상황이라면 [[112]]에 신고해 주세요.",
    en: "I can't help with anything that could hurt someone. In an emergency, call the police on [[112]].",
  },
  other: {
    ko: "그 요청은 도와드리기 어렵습니다. 다른 문의는 언제든 말씀해 주세요.",
    en: "I can't help with that request, but you are welcome to ask something else.",
  },
};
