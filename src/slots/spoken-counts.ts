import type { Quantity } from "../../validation/quantities/quantity.ts";

const VALUES: Record<string, number> = {
  ...{ 하나: 1, 하난: 1, 둘: 2, 셋: 3, 넷: 4, 다섯: 5, 여섯: 6 },
  ...{ 한: 1, 두: 2, 세: 3, 새: 3, 네: 4, 내: 4 },
};
/** The copula in any speech level or dialect (이오, 이유, 인디, 여, 라예), and the particles that say "no more". */
const ENDING = /[올이인임입일여유요예에였라랍래랑고구지죠제데네다뿐밖짜있용욤염영]/.source;
const COUNT = new RegExp(
  String.raw`^([은는이가도]? ?)(?:(하[나난]|[둘셋넷]|[다여]섯)(?=${ENDING}|[화욕방]|(?![가-힣]))|([한두세새네내]|[다여]섯) ?[개게걔칸간](?=${ENDING}|[화욕방]|(?![가-힣])))`,
);
/** 둘 다 is "both", 둘 데 is a place to put it, and 새 게 and 한 게 go on to a verb. */
const OTHER_WORD = /^(?:둘 ?(?:다(?![가-힣])|[데곳수] ?)|하나요|[새내] 게|(?:[한네] ?게|세게) (?![화욕방])[가-힣])/;

/**
 * The count right after its cue, however it is spelt or ended: 방 세게, 화둘, 욕실 한 칸이오.
 * The scanner passes over these, since with no cue they are as often other words.
 */
export function countAfter(message: string, cueEnd: number): Quantity | undefined {
  const match = COUNT.exec(message.slice(cueEnd, cueEnd + 10));
  if (!match) return undefined;
  const [start, end] = [cueEnd + match[1]!.length, cueEnd + match[0].length];
  if (OTHER_WORD.test(message.slice(start, end + 3))) return undefined;
  return { text: message.slice(start, end), start, end, value: VALUES[match[2] ?? match[3]!]!, unit: "개" };
}
