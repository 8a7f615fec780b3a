// The small pieces of Korean and English grammar that the readers share.

/** What joins the members of a list: 샤시랑 붙박이장, 엘베와 주차, wallpaper and flooring. */
export const CONNECTOR =
  /^\s*(?:공사|공정|항목|시공|작업|이용|사용|교체|처리)?\s*(?:[,/·&+>→]|이?랑|[과와]|[하허][고구]|이고|이든|이며|이?[나니]|같은|및|그리고|and|or|nor)?\s*(?:and\s+|or\s+)?(?:(?:the|an?|any)\s+)?$/i;

/** What may stand between a cue and its quantity without loosening the tie: 방은 총 3개, bedrooms: 3. */
export const TIGHT =
  /^(?:[\s:=(x×]|어|은|는|이|가|을|를|도|의|으?로|수|개수|갯수|면적|총|모두|약|대략|한|딱|달랑|꼴랑|겨우|고작|무려|전부|그냥|아마|지금|시방|현재|원래|실제로?|정확히|똑같이|그대로|여전히|역시|마찬가지로|only|just|is|are|of|about|around|count)*$/i;

/** What comes between a value and its replacement. */
export const CORRECTION =
  /아니(?!면)|아냐|아닌|아님(?!\s?(?:\d|$))|말고|줄\s?알|라고?\s?(?:했|썼|적었|말했|말씀\s?드렸)(?:는데|으나|지만)|ㄴㄴ|✗|아이다|이?랬|[라다]더니|거꾸로|정정|정확히|잘못|착[오각]|오타|죄송|미안|실수|(?<![가-힣])(?:아|앗|어)(?![가-힣])|->|→|\b(?:no|sorry|actually|mean|oops|wait|rather)\b/i;

/** All that stands between two values when either may be the one: 24평 아니면 33평. */
export const EITHER =
  /^\s*(?:이?거나|이?나|인가|인지|(?:이었|였)(?:나|는지|던가)|,?\s*(?:아니면|아님|또는|혹은|or(?: an?)?))\s*$/i;

/** What follows a value that the customer takes back: 32평 아니고, 15만 원이 아니라. */
export const TAKEN_BACK =
  /^\s*[이가은는]?\s*(?:아니[고라구에예었]|아닌|아님(?!\s?\d)|아닙|아이고\s|말[고구]|대신(?!\s?(?:문의|신청|물어|알아|여쭤))|ㄴㄴ|✗|인\s?줄\s?알|라고?\s?(?:했|썼|적었|말했|말씀\s?드렸)(?:는데|으나|지만)(?!\s?왜))/;

/** What marks a value as one the customer is unsure of: 32였나, 34평인가. */
export const WONDERING =
  /^\s*(?:\?\s?(?:감이|모르|몰라|기억)|(?:쯤|정도)?\s?되는지|이?었나|였나|인가(?!요)|이?던가|인지|갠[지가](?!요)|(?:이었|였)(?:는지|던가)|일까(?!요))/;

/** Where a customer catches themselves. */
export const RETRACTS =
  /(?<![가-힣])(?:아니다|아니아니|[아앗] (?=아니|[있없되돼])|아차|잠깐)|\b(?:nope|no,? wait|never ?mind|scratch that)\b/i;

/** What opens a clause that goes back on the last one. */
export const TURNS = /^(?:그래도|그런데|근데|그치만|하지만|아니[다요]?|아뇨|아|앗|역시|actually)(?![가-힣a-z])/i;

const CLAUSE_END = /[.!?\n;,]|(?<!\bw)\/|\b(?:and|but)\b/i;
const WHAT_IS_IT = /^(?:[이가은는]|이?란|이?라는\s?[게건])?\s?(?:뭐(?=[가-힣?]|$)|[뭔뭘]|무[슨엇]|어떤\s?[게거건것])/;

/** What follows an input's name when its value was wrong, and no new one is given: 평수 잘못 말했어요. */
export const WAS_WRONG =
  /^[이가은는을를]?\s?(?:개?수[가를]?\s?)?(?:잘못(?!\s?(?:보[냈냄내]|왔|들어|찾아|없|아니|안\s))|틀[렸려린]|거꾸로|반대로)/;

/** The same, when the right value comes next: 욕실이 틀렸어요 1개예요. */
export const PUTS_RIGHT = new RegExp(String.raw`${WAS_WRONG.source}[가-힣]*(?:\s[가-힣]{2,6})?[\s,.]*$`);

/** Words that carry no request, so a message made of answers and these is still a bare answer. */
export const FILLER =
  /아니[요오]|아뇨|맞[아습]|입니다|이에요|이예요|예요|에요|이요|이고요?|이구요?|구요|습니다|니다|어요|아요|해요|겠|네요|정도|그냥|딱히|전혀|모두|전부|둘\s*다|그리고|으로|[요은는이가도만고개임음함다잘네넵넹예응쯤총약로랑]|\b(?:it'?s|it|is|are|and|an?|the|about|please|just|i|we|yes|no|nope|none)\b|[^\p{L}\p{N}]|[ㄱ-ㅣ]/giu;

/** Whether the words around a term ask for it to be explained: 보양이 뭐예요? */
export function asksMeaning({ before, after }: { before: string; after: string }): boolean {
  return WHAT_IS_IT.test(after) || /\bwhat(?:'s| is| are)(?: an?| the)? $/i.test(before);
}

export function lastClause(text: string): string {
  return text.split(CLAUSE_END).at(-1) ?? "";
}

export function firstClause(text: string): string {
  return text.split(CLAUSE_END)[0] ?? "";
}
