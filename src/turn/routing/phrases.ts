// How customers word the intents that belong to no tool.

const RESET =
  /(?:대화|채팅|입력|기록|내역|지금까지|여태)\S*\s?(?:\S+\s){0,3}(?:비[우워]|지[우워]|날[리려]|없[애던]|잊[어고으])|처음부터(?!\s*끝)|첨부터(?!\s*끝)|처음으로|^(?:다|전부|모두)\s*취소|(?:초기[화하]|리셋)(?!\s?[되돼됩될])|(?:새로|다시)\s*시작|다\s*(?:없던\s*걸로\s*하고\s*다시|지우고|지워|잊고|잊어)|\b(?:(?:start|begin) (?:over|again|afresh|fresh)|(?:wipe|clear|erase|forget) (?:it all|everything)|restart|reset|from scratch)\b/i;

/** 초기화하라는 건 아니고요, 처음부터 다시 해야 하나요?, 처음부터 다 뜯어고칠 거예요 */
const NO_RESET =
  /^[가-힣]{0,5}\s?(?:다시\s?)?(?:[가-힣]{1,3}\s?)?(?:[건게]\s?|것은\s?|말은\s?)?(?:아[니닌닙]|말고|하지\s?[마말]|안\s?[해하할]|필요\s?없)|^\s?(?:다시\s?)?(?:싹\s?)?다?\s?(?:뜯|고[치칠쳐]|공사|시공)/;

/** What narrows 다 지워 주세요 to a part: 도배만 남기고, 옵션은 기존 거. */
const ONLY_A_PART =
  /(?:나머[지진]|남기고|빼고|말고|(?<![건거것저나]|내용|대화|기록|얘기|까지)[은는만]\s)[^.!?,\n]{0,12}$/;
const NO_NEED = /(?:n'?t|\bnot|no need to)\s(?:\w+\s){0,2}$/i;

export function asksToStartOver(message: string): boolean {
  const found = RESET.exec(message);
  if (!found) return false;
  const [before, after] = [message.slice(0, found.index), message.slice(found.index + found[0].length)];
  return (
    !NO_RESET.test(after) && !NO_NEED.test(before) && !(/^(?:다|전부|모두)/.test(found[0]) && ONLY_A_PART.test(before))
  );
}

/** The part of a reset that opens the next conversation: what follows it, and any "with …" just ahead of it. */
export function wordsForFreshStart(message: string): string {
  const found = RESET.exec(message);
  if (!found) return message;
  const given = /[^.!?,\n]*로\s?$/.exec(message.slice(Math.max(0, found.index - 60), found.index))?.[0] ?? "";
  return given + message.slice(found.index + found[0].length).replace(/^[가-힣]*/, "");
}

const PERSON =
  /상담\s*(?:원(?![하해합함할])|사(?![례항진])|(?:하시는|해\s*주시는)\s*분)|담당자|직원(?!이[고에라며었]|입니|인데|으로|임|\s?(?:\d|숙소|할인))|(?<![집안깥])사람(?:이랑|하고|과|한테|에게|\s*(?:좀|없|바꿔|연결|불러|나와|상담))|(?:전화|연락)\s*(?:주세요|줘|부탁|상담)|\b(?:human|real person|a person|someone(?! (?:like|who|with|my age|aged|earning|in my))|agent|operator|representative|call me)\b/i;
const NO_PERSON =
  /(?:상담\s*[원사]|담당자|직원|사람)\s*(?:연결)?[은는이]?\s*(?:됐|필요\s*없|말고|안\s*(?:해|하셔|(?:바꿔|불러)\s*(?:줘|주셔)도)|하지\s*마|괜찮)|(?:상담\s*[원사]|담당자|직원)(?:분)?[이가]\s.{0,24}(?:[다라]고|던데|[다라]는데)|\b(?:no need|don'?t (?:need|want))\b/i;

/** 사람 불러 달라는 건 아니고요, 상담원이랑 통화할 필요는 없어요 */
const WISH_DENIED =
  /(?:상담\s*[원사]|담당자|직원|사람)[^.!?,\n]{0,16}?(?:[는은단란]\s?(?:[게건]|(?:거|것|말|뜻|얘기|소리)[이가은는]?)\s?아[니닙님냐닌]|필요[는가도]?\s?없|싶[지진]는?\s?않|[지진]\s?(?:마|말|않[아으]셔?도)|(?<=(?:통화|전화|연결|[건거])[은는]?\s?)(?:싫|부담|사양|됐(?!나)))/;

const CONTACT =
  /연결|통화|바꿔|불러|전화|연락|(?:얘기|이야기|대화|말|상담)\s?(?:하|할|좀|받)|없[나어]|\b(?:talk|speak|call|connect|transfer|contact|chat|get me)\b/i;
const THE_BUSINESS =
  /(?:사장|실장|대표|매니저)님?\S{0,2}\s?(?:직접\s?)?(?:연결|통화|바꿔)|(?:전화\s?번호|연락처)\s?(?:좀\s?)?(?:알려|뭐|주세)/;

export function mentionsPerson(message: string): boolean {
  return PERSON.test(message) && !NO_PERSON.test(message) && !WISH_DENIED.test(message);
}

/** 직원 숙소 and 담당자님 안녕하세요 mention a person without asking for one. */
export function asksForPerson(message: string): boolean {
  return (mentionsPerson(message) && CONTACT.test(message)) || THE_BUSINESS.test(message);
}

/** Asks about a result, whatever else the message names. */
export const ASKS_WHY =
  /왜(?!냐)|비[싸싼쌉]|expensive|어째서|(?:뭐|무엇|뭣)\s?(?:때문|땜)|(?:어[느떤]\s?\S+|어디서?|뭐가)\s?걸[린렸려리]|근거|이유|설명|(?:어떤|무슨)\s*기준|산출\s*(?:기준|방)|어떻게\s*(?:계산|나온|산출|해서|[가-힣]{1,3}[은된한낸]\s?(?:건|거))|계산\s*(?:식|법|방법|과정|방식)|무슨\s*(?:뜻|말|의미)|내역|출처|비중(?!증)|영향[을이]?\s?[준줬미있]|(?:아낀|절[약감][된한])\s?(?:\S+\s)?얼마|how much .{0,12}\bsav|얼마나?\s?(?:절감[된됐]|절약[된됐]|아[낀꼈]|줄어든|줄었|빠진)|\b(?:why|explain|breakdown|how come|how (?:did|was|is|do) .{0,24}(?:calculat|work|get|comput)|what does .{1,30} mean)/i;

/** 왜 0원이에요? quotes a figure without changing it. 내역서 보니 18만 원이에요 and 비싸네요, 주방 빼 주세요 do not. */
export const QUERIES_A_FIGURE =
  /왜(?!냐)|어째서|(?:뭐|무엇|뭣)\s?(?:때문|땜)|(?:어[느떤]\s?\S+|어디서?|뭐가)\s?걸[린렸려리]|어떻게|무슨|영향|[건인]가요|[된낀든진]\s?[거게돈]|\b(?:why|how|what)\b/i;

export const IS_QUESTION =
  /\?|얼마|[나가까]요\s*$|건가|인가|뭐|(?:^|[.,!] |\b(?:and|so|but) )(?:how|what|which|does|do you|is|are)\b/i;

/** Points at the result without naming any part of it. */
export const ABOUT_THE_RESULT =
  /이거|이게|그거|그게|금액|가격|결과|예산|비용|견적|항목|공정|범위|총액|오차|실제|[이그]보다|얼마씩|더\s?(?:나[오올와]|들)|이\s?중|(?:제일|가장)\s?(?:돈|큰|많|비)|그래서|결국|얼마라고|정확|확실|\b(?:this|that|it|result|price|budget|cost|estimate|total)\b/i;

export const THANKS =
  /감사|고마[워웠]|고맙|수고|땡큐|ㄱㅅ|ㄳ|알겠|알았|(?:생각|고민|상의|의논)\S{0,2}\s?(?:좀\s?)?(?:해\s?)?(?:보[고겠]|볼)|잘\s?(?:봤|있어|가)|\b(?:thanks?|thank you|thx|bye|goodbye)\b/i;
export const GREETING =
  /안[녕뇽]|하이|반가[워웠]|반갑|ㅎㅇ|여보세요|좋은\s?(?:아침|오후|저녁|하루)|굿\s?모닝|헬로|계세요|계신가요|저기요|누구|뭐\s?하는\s?[애곳데거]|도움말|(?:뭐|뭘|무엇을?)\s*(?:물어|할\s*수|해\s*[줄주])|\b(?:hi|hello|hey|help|good (?:morning|afternoon|evening)|what can you)\b/i;

export const WANTS_ROUGH =
  /대충|대략|러프|어림|평균|보통|일반적|알아서|\b(?:rough|roughly|ballpark|typical|average)\b/i;
