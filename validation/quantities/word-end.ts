const PARTICLES =
  "은 는 이 가 을 를 도 만 과 와 의 에 엔 에서 에게 로 으로 랑 하고 요 씩 쯤 째 뿐 당 대 간 여 치 분 어치 짜리 가량 정도 " +
  "남짓 내외 안팎 이상 이하 이내 미만 초과 부터 까지 보다 마다 밖에 만큼 처럼 조차 꼴 선 나 라도 든 면 고 며 야 다 " +
  "인 일 임 전 후 날 동안 초반 중반 후반";
/** The copula, and the verbs that people run on after an amount. Whatever follows them, the noun has ended. */
const PREDICATES =
  "입니 이[에예었고며면라랴니네죠더지야요다랍던거구어서셔세시신십셨래] 이[오유여](?![가-힣]) 이?올시 예요 에요 래요 였 인[데가지] 라[고서면] 거든 네[요예] 더라 " +
  "있 없 넘 나[왔와옴오] 들[었어고] 냈 받 됐 되[는나었면고] 돼";

const WORD_END = new RegExp(
  `^(?:${PARTICLES.replaceAll(" ", "|")}){0,3}(?:(?![가-힣])|${PREDICATES.replaceAll(" ", "|")})`,
);

/** Whether a noun can end here: nothing but particles or a copula stands between it and the end of the word. */
export function endsWord(rest: string): boolean {
  return WORD_END.test(rest);
}

export function startsWord(before: string): boolean {
  const last = before.at(-1) ?? "";
  return last < "가" || last > "힣";
}
