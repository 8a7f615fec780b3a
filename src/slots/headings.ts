// Words ahead of a list that leave all of it out: 제외 공정: 샷시, 뺄 건 주방이요, Skip: windows.
import { stanceAfter } from "./stance.ts";

const LEAVING_OUT =
  /(?:아래[는은]?\s|다음[은는]\s)?(?:제외(?:할|하는)?|미포함|불필요한?|삭제할?|취소할?|빼기|빼는|뺄|빼고\s?싶은|살릴|유지할|(?:그대로\s?|놔)둘|안\s?(?:할|하는|바꿀|고칠|함)|필요\s?없는|skip|exclu(?:ded?|ding|sions)|remove|don'?t|not needed|leave out)/
    .source;
const THINGS = /(?:공정|항목|공사|목록|건|것|거|곳|데)/.source;
const COLON = /(?:\([^()\n]{1,10}\))? ?[:：→\n]/.source;

const HEADING = new RegExp(
  [
    String.raw`[,./\n]\s*${LEAVING_OUT}\s?(?:${THINGS}[은는에]?(?:${COLON})?|[은는]|${COLON})\s*$`,
    String.raw`\s(?:제외|뺄|빼는)\s?(?:공정|항목|목록)[은는에]?(?:${COLON})?\s*$`,
    String.raw`\s(?:제외|미포함|안\s?할\s?[것거])\s?[:：]\s*$`,
  ].join("|"),
  "i",
);
/** Any other line that opens with a few words and a colon: 다음에 할 것:, 이미 완료:. */
const ANY_HEADING = /\n([^\n:]{2,16}): ?$/;
const REACH = 40;

/** A heading belongs to what follows it, and says nothing of what came before. */
export const NEXT_HEADING = /(?<=\s)(?:안\s?)?[가-힣]+(?:\s[것거])?\s?[:：]\s*$/;

export function headsWhatIsLeftOut(before: string, opensMessage: boolean): boolean {
  const lead = `${opensMessage ? "\n" : ""}${before}`.slice(-REACH);
  return HEADING.test(lead) || stanceAfter(ANY_HEADING.exec(lead)?.[1] ?? "", "wish")?.stance === "no";
}
