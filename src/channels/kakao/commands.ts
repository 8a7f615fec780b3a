import type { Incoming } from "./skill-request.ts";
import { WORDING } from "./wording.ts";

/** What the channel does by itself, without a turn. */
export type Command =
  { is: "erase" } | { is: "show"; turnId: string; page?: number } | { is: "show_undelivered" } | { is: "show_details" };

/** Only a message that says nothing else erases, so that a mention of it in passing loses nothing. */
const ERASE = [
  /^(?:내|제|나의|저의|지금까지의?|이)?(?:대화|채팅|상담|개인정보|기록)(?:기록|내용|내역)?[을를은는]?(?:좀|전부|모두|다)*(?:삭제|지워|지우기)(?:해|하기|요청|부탁)?(?:줘요?|주세요|주십시오|해요|합니다|드립니다|드려요)?$/,
  /^(?:please)?(?:erase|delete)(?:my|this|the|our|all)*(?:chat|conversation|history|data)+(?:please)?$/,
];

export function commandOf({ utterance, extra }: Incoming): Command | undefined {
  if (extra.action !== undefined) return undefined;
  if (extra.show !== undefined) return { is: "show", turnId: extra.show, page: extra.page };

  const labels = Object.values(WORDING).map(({ buttons }) => buttons);
  if (labels.some(({ check, missed }) => [check, missed].includes(utterance))) return { is: "show_undelivered" };
  if (labels.some(({ details }) => details === utterance)) return { is: "show_details" };

  const bare = utterance
    .normalize("NFC")
    .toLowerCase()
    .replace(/[\s.,!~]/g, "");
  return ERASE.some((pattern) => pattern.test(bare)) ? { is: "erase" } : undefined;
}
