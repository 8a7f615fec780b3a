// A saying counts nothing. Each is matched by enough of its words that no real amount could be worded the same way.
import { either } from "./patterns.ts";

const SAYING = either(
  /천 ?리 ?길도 (?:한|첫) ?걸음|시작이 반(?=이[라니다]|입니)|열 길 물 ?속(?:은 알아도 한 길)?|하나부터 열까지|하나를 보면 열을/,
  /(?:백|열) ?번 듣는 것보다(?: (?:직접 )?한 ?번)?|두 마리 토끼|세 살 버릇(?:이? 여든까지)?|열 ?번 찍어(?= 안 넘어)|두 번 다시|두 ?말(?= ?할 (?:것|필요|나위))|둘도 없|둘째 ?치[고더]/,
  /한 치 앞|한두 푼(?=이 아[니닙닌]| \S+ \S+[이가] 아[니닙닌])|네 탓|네 것 내 것|한 ?배를 [타탄탔]|한 ?발(?:짝)? (?:물러|앞서|먼저)|한 ?술에 배/,
  /(?<![가-힣])하루(?= (?:일과[를에가] (?:떠올|생각|맞|돌아|그려)|마무리))|하루가 멀다|한 ?곳(?=(?:에|으로) (?:모[아으이여입]|몰[아리려]|정리|[두둔]))|한 ?귀로|두 (?:눈으로|손 (?:놓|들))/,
  /\b(?:square one|half the (?:battle|fun|story)|(?<=your )better half|(?<=(?:with|ask|tell|show|if|let) your )other half(?! is (?:due|paid|owed)))/,
  /\b(?:half-(?:hearted|baked|finished|empty|open|remembered|understood)|half measures|(?:in|of) two minds|two-way street|two birds with one stone)/,
  /\b(?:(?:think|look)(?:ing)? twice|a stitch in time saves nine|(?<=things )by halves|measure twice,? (?:and )?cut once|Rome was(?:n['’]t| not) built in a day|one[ -](?:on|to)[ -]one|zero(?:ing)? in on)\b/,
  /\b(?:two (?:heads are better than one|sides of the same)|it takes two to|first things first|one and the same|at sixes and sevens|all in one go)\b/,
);
const EVERY_SAYING = new RegExp(SAYING, "gi");

/** `text` with a word of no size in place of each saying. */
export function withoutSayings(text: string): string {
  return text.replace(EVERY_SAYING, (saying) => (/[가-힣]/.test(saying) ? "그것" : "that"));
}
