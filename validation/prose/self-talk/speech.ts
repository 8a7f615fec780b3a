// The words in which a writer tells itself what to say.

/** Speech that honours nobody. To a customer one says 말씀드리다, and a customer's own speech takes 시. */
export const PLAIN_SPEECH =
  /(?<![가-힣])(?:(?:언급|강조|작성|출력|서술|기술|표기|표현|답변|응답|대답|설명|안내|요약|생략|나열|마무리|인용|노출|발설|말|답)(?:[을를은는만]? ?)(?:[하해했합할](?![시셔세십실신])(?![어아]? ?(?:드|주|보[시세]|[두놓][시세으])))|밝[히혀힐]|덧붙[이여일]|지어내|꺼내[지면]|얼버무|둘러[대댈]|돌려서? 말)/;
export const WRITING =
  /(?<![가-힣])(?:[쓰써쓸씁썼](?![시셔세십실신이인일레])|적(?:[습었고는]|지(?! 않[은아])|어(?![도 ]|[두주])|어 [보볼]|으[라면]|을 [수게]|겠))/;

export const RESULT_WORD = /총액|절감액|금액|액수|가격|결론|근거|요점|보험금|판정|결과/;

export const SAYING =
  /(?:mention|say|stat(?:e|ing)|writ(?:e|ing)|quot(?:e|ing)|reveal|disclos|invent|explain|emphasi[sz]|highlight|summari[sz]|restat|rephras|reword|respond|reply|answer|output|promis|lead with|open with|end with|close with|wrap up|reassure)/;
