// What a message means to do with the bill that is already there.
import { isPlain } from "../../../../pack-kit.ts";
import { LABELS } from "../figures/labels.ts";
import { ANOTHER_DAY, ANY_RIDER, CORRECTING, OTHER_CARE, RETURN_VISIT, SUPPOSING } from "../words.ts";

/** `mixed` has signs of both: 알고 보니 약국에서도 냈더라고요. */
export type Purpose = "adds" | "corrects" | "mixed" | undefined;

const ADDING = anyOf([
  /추가|더해|합쳐\s?(?:[주줘]|서\s?(?:계산|얼마))|합산|같이\s?넣어|[원것거건]까지\s?(?:합[하치]|하면|넣)|포함해서\s?(?:계산|얼마)|^\s*\+/,
  // A further bill.
  /별[도개]\s?(?:의\s)?건|(?<![0영]이?\s?(?:하나)?)(?:하나|[원만천장건개])\s?더(?![가-힣]{3}|\s?(?:물어|여쭤|질문))|(?<![0영]이?\s?)(?:하나|[건장]|영수증)[이가]?\s?(?:빠[졌진]|남았)|다음\s?(?:영수증|[건장](?![가-힣]{3}))|또\s(?:갔|나왔|냈)/,
  // 도 adds, unless it is said of a person: 약값도 냈어요, but not 남편도 확인했는데.
  /(?<![정한년직아서]|그래|남편|엄마|아내|저)도\s[^.]{0,80}(?:있|냈|받았|맞았|찍었|나왔|샀|갔|넣어|지었|탔|(?<=\s)했)|에서도\s|(?:[원것거건]|급여)도요/,
  /\b(?:add|also|plus|too|as well|one more|(?:another|separate) (?:visit|receipt|bill|claim))\b/,
]);
/** A bill may be revised on another day, and is still the same bill. */
const REVISED =
  /고[치칠친]|거꾸로|반대로|원[이가]\s?[됐된]|바[뀌꼈]|[줄늘]었|재\s?(?:정산|발[급행])|정산\S?\s?다시|다시\s?(?:정산|계산해\s?[줘주]서)|[으이]?로\s?확정|\b(?:replace|revised|update)\b/i;
/** An act that is named only to be ruled out: 수정이 아니라, 추가 말고, don't add it. */
const RULED_OUT =
  /(?:수정|정정|변경|고치|고쳐|바꾸|추가|더하|합치|새\s?건|별도\s?건)[가-힣]{0,4}\s?(?:[게거건]\s?)?(?:아[니닌님닙]|말고|마[시세])|(?:\bnot|n['’]t) (?:an? )?(?:correct|chang|replac|add|new|another|separate)\w*/gi;
/** It opens an addition as often as a correction. */
const APOLOGY = /\b(?:sorry|oops)\b/gi;
/** A day named before one of these is the day of checking: 오늘 영수증 받아 보니. */
const CHECKED =
  /(?<!가\s?)보니|봤더니|확인(?:했|하니)|물어보|\b(?:checked|looked)\b(?:[a-z ]{0,24}(?:today|yesterday|again))?/i;

/** The customer has gone back to the figure itself, or starts again. */
const LOOKS_AGAIN = anyOf([
  /(?:영수증|내역서?|명세서|계산서)(?:[엔에상]|[을를]?\s?(?:[보봤받확])|\s?(?:비?급여|\d))|찾[았아]|정확|실제|최종|다시|사실|아까|원래|처음|달라요|다르네/,
  /맞[아았네습대]|[으만]로\s?(?:[해하요]|계산|[되돼나적찍]\S*\s?있|$)|래요|라고\s?[하합해]|라네|취소|[제내]가\s낸|본인\s?부담[은이]|지우고|됐고|병원비는/,
  /\b(?:receipt|exact\w*|really|make (?:it|that)|should|it(?:['’]s| was| is))\b/,
  CHECKED,
  SUPPOSING,
]);
/** 약은, 안과는: what is set against the bill is not the bill. */
const OTHER_TOPIC = /(?:(?<![가-힣])약|[가-힣]과|검사|레이|초음파)[은는]\s/;
const COPULA = /^\s?(?:$|[.!~,]|이?[요에예였었야네래랍더]|[임입]|으?로\s)/;
const TELLS_OF_VISIT =
  /[가와]서|[갔간]|들[러렀른]|[받맞찍]은|때|날|[건것거꺼][은는도]?\s|[가-힣][은는도]\s(?<!(?:급여|에|[제저])[은는]\s)|\b(?:visit|went|time|day|one|for)\b/i;
const NAMES_THE_BILL = new RegExp(
  String.raw`${LABELS.nonCovered.source}|${LABELS.covered.source}|${ANY_RIDER.source}|(?:병원|진료|치료|약제)비|약[값국]|[통입의]원|외래|(?:상급\s?)?종합\s?병원|상급\s?종합|병원급?|금액|[회건]\s?당|\d\S*|\b(?:the|an?|at|hm+|oh|so|ok|part|amount|total|was|is|in|pharmacy|(?:in|out)patient|clinic|general|tertiary|hospital)\b`,
  "gi",
);

export function purposeOf(message: string): Purpose {
  const words = message.replace(RULED_OUT, " ");
  const isAdding = saysItAdds(message);
  const isCorrection = CORRECTING.test(isAdding ? words.replace(APOLOGY, " ") : words) || REVISED.test(words);
  if (isCorrection) return isAdding ? "mixed" : "corrects";
  return isAdding || tellsOfAnotherDay(words) ? "adds" : undefined;
}

/** It says so outright, and does not merely name another day. */
export function saysItAdds(message: string): boolean {
  return ADDING.test(message.replace(RULED_OUT, " "));
}

export function tellsOfAnotherDay(words: string): boolean {
  const told = words.split(CHECKED).at(-1)!;
  return ANOTHER_DAY.test(told) || RETURN_VISIT.test(told);
}

/**
 * Whether an amount that is not called a correction may still take the place of one given earlier. Unknown words in
 * its `lead` may tell of another visit (실밥 뽑으러 가서 급여 2만 원), and overwriting would lose a bill unseen.
 */
export function mayOverwrite(lead: string, message: string): boolean {
  if (OTHER_TOPIC.test(lead)) return false;
  return LOOKS_AGAIN.test(message) || isPlain(` ${lead.replace(NAMES_THE_BILL, " ")}`);
}

/** 급여 6만 원이에요 says what the figure is, whatever excuse leads up to it, unless that tells of a visit. */
export function identifies(lead: string, rest: string): boolean {
  return COPULA.test(rest) && ![OTHER_TOPIC, TELLS_OF_VISIT, OTHER_CARE].some((sign) => sign.test(lead));
}

function anyOf(patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join("|"), "i");
}
