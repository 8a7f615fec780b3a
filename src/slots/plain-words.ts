// Words that name nothing a tool would have to take into account. Whatever else a clause holds needs explaining.
import { FILLER } from "./grammar.ts";

/** Each stands for every word that begins with it, whatever the ending. */
const STEMS = [
  // Asking for a figure
  "견적|가견적|비용|가격|금액|총액|얼마|얼만|얼매|문의|궁금|계산|산출|예상|알려|알아보|알아봐|알고|알 수|부탁|요청|회신|답변|질문|여쭤|여쭙|상담|의뢰|희망",
  "나오|나와|나올|나옵|드[나는니려리릴립]|들[까어지겠]|듭니|뽑아|잡아|잡으|받[아고을으]|봐|보[고려여면]|볼|바랍|주[세시실십셔소]|주이[소세]|줘|싶|생각|계획|예정",
  // Courtesy
  "안녕|감사|고맙|고마|수고|죄송|미안|실례|사장님|선생님|맞[아습고네]|알겠|알았|좋[겠을은]|하루|기다|빠른|낫[겠다]",
  // Adverbs
  "그냥|그대로|그래도|그래서|그럼|그러[면니]|그런데|근데|그리고|그렇게|이렇게|어떻게|어때|어떨|어느|일단|우선|먼저|혹시|아마|아직|이미|사실|역시|결국|차라리|아무래도|암튼|아무튼",
  "다시|도로|마저|계속|이어서|같이|함께|새로|따로|전부|모두|전혀|딱히|별로|굳이|아예|절대|무조건|오로지|오직|예정대로|당연|물론|완전|진짜|정말|너무|엄청|많이|조금|약간|대충|대략|정도|특별|별다|별도로|충분|항상|언제든|다행",
  "이번|요번|마지막|지금|당장|현재|방금|아까(?![워운웠])|최근|작년|재작년|올해|한번|하나|기존|원래|기본|정확|참고로",
  // Pronouns and empty nouns
  "저[는희도흰]|제가|우리|그[건거게것걸]|이[건거게것걸]|그런|이런|여기|거기|쪽|부분|항목|공정|공사|시공|교체[은는만을를도]|작업|진행|상태|사용|이용|공간|자리|진입|연결|운행|작동|허용|확보|구비|완비|경우|기준|조건|내용|사항",
  // Counts that sum up a list
  "(?:[한두세네2-6]|다섯) ?(?:가지|개|공정|항목|군데|곳)",
  // Light verbs
  "되[고구는면세나겠]|돼[요서]|됩니|하[고구는려면시겠기죠자라래지나니]|해[서야도요주줘보볼봐]|할[까게래려건거것지]|합니|했|한[대다답]|있(?!는 )|같[아은습네]|[거건것][예에이입같]|겁니|건[데가]|이[에예라래었]|입니|인[데가]",
];
/** These count only as whole words, since longer ones begin the same way. */
const WORDS =
  "좀|꼭|싹|다|더|또|잘|안|못|뭐|뭘|왜|참|아+|어|음|헐|헉|앗|오|(?:아니)+|아뇨|아니다|그|이|저|제|전|난|건|거|것|걸|게|수|듯|때|중|등|및|한|할|해|둘|셋|쓸|[쓸댈할]수|써도|쓰[면는기]|댈|대[면도기]|세울|데|곳|손|집|값|돈";
const ENGLISH =
  /\b(?:i|we|you|it|my|our|me|us|this|that|these|those|they|them|there|theres|the|an?|to|of|for|in|on|at|as|be|is|are|was|am|s|d|m|ll|re|ve|do|does|did|done|will|would|could|can|like|get|got|give|and|but|so|or|also|too|both|either|all|any|some|just|only|really|very|quite|actually|then|now|again|back|please|pls|thanks?|hi|hey|hello|sorry|ok|okay|oh|well|how|what|much|about|if|two|three|costs?|price|quote|estimate|rough|roughly|ballpark|renovation|remodel|reno|kindly|work|jobs?|options?|want|need|use|touched|replaced|redone|looking|existing|current|tho|though)\b/;

const PLAIN = new RegExp(
  `(?<![가-힣])(?:(?:${STEMS.join("|")})[가-힣]*|(?:${WORDS})(?:[은는이가도만을를]|으?로|이?요)?(?![가-힣]))|${ENGLISH.source}`,
  "gi",
);
const PARTICLES = /^(?:[은는이가을를도만에엔의과와랑비값]|까[지진]|부터|으?로|이?나|하고|이랑)+/;

/** Whether a text says nothing of substance. It may begin with the particles of the word before it. */
export function isPlain(text: string): boolean {
  const rest = text.replace(PLAIN, " ").replace(PARTICLES, "_");
  const left = rest.replace(FILLER, "");
  // One odd syllable is a playful ending (돼용, 이욤), unless it begins a word.
  return left.length === 0 || (left.length === 1 && !rest.includes(` ${left}`));
}

/** Whether a text says nothing of substance, apart from the words at `start` to `end` and their endings. */
export function isPlainAround(text: string, { start, end }: { start: number; end: number }): boolean {
  return isPlain(`${text.slice(0, start)} ${text.slice(end).replace(/^[가-힣]*/, "")}`);
}
