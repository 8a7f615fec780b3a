// The one turn that every server is given: the same message, the same engine and the same explanation.
export const MESSAGE =
  "32평 아파트 방 3개 욕실 2개 전체 공사, 주방은 빼고 욕실 수납 추가해 주세요. 현장 조건은 잘 몰라요.";

export const INPUT = {
  pyeong: 32,
  housingType: "apartment",
  roomCount: 3,
  bathroomCount: 2,
  scope: "full",
  removed: ["kitchen"],
  options: ["bathroom_storage"],
};

export const MENTIONS = [
  ["pyeong", "32평"],
  ["housingType", "아파트", "apartment"],
  ["roomCount", "3개"],
  ["bathroomCount", "2개"],
  ["scope", "전체 공사", "full"],
  ["processSelection.removed", "주방은 빼고", "kitchen"],
  ["options", "욕실 수납", "bathroom_storage"],
].map(([slot, quote, choice = null]) => ({ slot, quote, choice, item: null }));

export const TEXT_CHUNKS = 60;

export const explanation = (total, saving) =>
  `말씀하신 조건으로 계산한 예상 총액은 ${total}입니다. 주방 공사를 제외해서 생긴 절감액은 ${saving}입니다. ` +
  "현장 조건을 아직 알 수 없어 범위를 넓게 잡았습니다. 실제 금액은 실측과 자재에 따라 달라질 수 있으니 계약 전에 확인해 보세요.";
