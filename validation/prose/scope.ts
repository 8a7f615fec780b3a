import { either } from "./patterns.ts";

/**
 * How a sentence holds a claim. It is `open` when the sentence denies, doubts or merely supposes it, and
 * `conditional` when it is said to follow from something else.
 */
export type Stance = "asserted" | "conditional" | "open";

export function stanceOn(text: string, start: number, end: number): Stance {
  const [before, after] = [text.slice(0, start), text.slice(end)];
  const claim = text.slice(start, end);
  if (/[가-힣]/.test(claim + after.slice(0, 2))) {
    if (isOpenInKorean(before, text.slice(end - 1))) return "open";
    const clause = before
      .replace(EMPTY_CONDITION, "")
      .split(/지만|는데|으나/)
      .at(-1)!;
    return KOREAN_CONDITION.test(clause) ? "conditional" : "asserted";
  }
  if (isOpenInEnglish(before, after)) return "open";
  const clauses = text.replace(EMPTY_CONDITION, "").split(/\bbut\b|;/);
  return ENGLISH_CONDITION.test(clauses.find((clause) => clause.includes(claim)) ?? "") ? "conditional" : "asserted";
}

const KOREAN_CONDITION =
  /(?<![반측전정표도화벽지수비평]|^)면,? |(?:경우|때)(?:에는|에만|에|만|라면)?,? |[어아여해돼춰워려겨쳐셔]야만? /;
const ENGLISH_CONDITION = /\b(?:if|unless|provided|as long as|only when|once|should your?)\b/i;
/** These are conditions in form only. */
const EMPTY_CONDITION =
  /(?:신청하|청구하|계약하|원하|원하신다|괜찮으|필요하|말씀드리|말하자|정리하|정리하자|요약하|따르|의하|보|계산하|왜냐하|그러|그렇다|어쩌)시?면|\b(?:even if|if you (?:like|want|wish|ask)|if anything)\b/gi;

const KOREAN_REACH = 6;
const NEGATION =
  /않|못[하합해했한할 ]|아[니닙닌님녜]|없(?!이)|어[렵려]|힘[들듭]|(?<=기(?:는|엔|에는) (?:아직 )?)(?:이[르릅른]|일러|무리|성급|섣부|조심스)|불가|금지|곤란|오산|금물|착각|오해(?=입|예)|(?<=[과와]는? )다[르릅른]|(?<![가-힣])안 |지[는도]? ?(?:마[세십시]|말)|삼가/g;
const DOUBT =
  /^게 |^(?:[어아여]도|더라도) (?!됩|돼|되|좋|괜찮)|(?:[는은인한될할을일]지|여부)(?:[는도를가에]|부터)?(?![가-힣])|(?:도록|려면|다면|라면|[되이하으]면|경우)/;
/** An ending that closes the claim's own clause. A quoting 다고 or 라고 does not: what follows is about the claim. */
const CLOSES_CLAUSE =
  /(?:(?<![다라])고|며|지만|[는은인]데|니까?|므로|[어아여해라돼워]서|이라|아니라|[려돼]|되어|때문에|니다|[어에예해돼세]요)$|[,.;!?]$/;
/** A negation that reassures is no denial: 무료라 부담이 없습니다. */
const REASSURANCE =
  /걱정|염려|부담|문제|손해|의심|과언|과장|이견|빈말|농담|거짓|망설|주저|틀림|다름|뿐|[돈용]이(?! 아)/;

/** A double negative, or a negation that only describes a noun. 반영하지 않은 금액 does deny what it leaves out. */
const NO_DENIAL = /없지 않|(?<!(?:반영|포함|적용|고려)[하되]지 |(?:넣|들어가|들어 있)지 )[않없][은는을] (?!수|[것건])/g;

/** Korean puts its negation after the claim, at the end of the same clause. `tail` opens with the claim's last letter. */
function isOpenInKorean(before: string, tail: string): boolean {
  if (/(?<![가-힣])[안못] $/.test(before) || /^.다?고 (?:\S+ )?\S+는 (?:곳|업체|광고)/.test(tail)) return true;
  const words = tail
    .replace(/(?<=되어|돼|들어) (?=있)/, "")
    .split(" ")
    .slice(0, KOREAN_REACH + 1);
  const last = words.findIndex((word) => CLOSES_CLAUSE.test(word));
  const clause = `${words.slice(0, last < 0 ? undefined : last + 1).join(" ")} `.slice(1);
  const scope = clause.split(REASSURANCE)[0]!;
  const negations = scope.replace(NO_DENIAL, "").match(NEGATION)?.length ?? 0;
  // 무료로 해 드리면 still offers it, while 무료로 해 주는지는 asks.
  const isOffered = /^\S*로 /.test(scope) && !/[는될]지[는도를]?,? /.test(scope);
  return negations === 1 || (negations === 0 && isDoubted(scope) && !isOffered);
}

/** 무료인지 asks, and so does a topic that is left to someone else: 무상 보수 기간은 업체에 문의하세요. */
function isDoubted(scope: string): boolean {
  return (
    /[다라]면 |면 좋겠|[는될]지, $|는 (?:곳|업체)[도가이] (?:많|있)/.test(scope) ||
    DOUBT.test(scope.split(" ").slice(0, 3).join(" ")) ||
    /(?:(?:기간|조건|범위)[은는을를도과와]|[는은인될]지[는도를]?|여부[는도를]?) (?:\S+ ){0,2}(?:문의|물어|확인|알아|살펴|적어|명시|다[르릅를른]|달라)/.test(
      scope,
    ) ||
    /^\S*(?:처럼|같아|같이) 보(?:이는|여도|이지만|이더라도)/.test(scope) ||
    /^\S*(?:[다라]는|[다라]고) (?:\S+ ){0,3}(?:주의|조심|의심|경계)/.test(scope) ||
    /(?:내세우|내건|강조하|광고하|홍보하|약속하|장담하|주장하|[다라]|[다라]고 하)는? (?:곳|업체|광고|말|문구|제안)|^[는은] (?:곳|업체)/.test(
      scope,
    )
  );
}

const ENGLISH_BREAK = /[,;:—]|\b(?:and|but|so|because|since|while|as(?! an?\b))\b/i;
const DENIED_BEFORE =
  /(?:\b(?:not|no|never|cannot|neither|nor|none|nothing|nobody|unable|^few|^little|far from|wish|whether|if|rather than|instead of|avoid|wary|beware|suspicious|sceptical|skeptical)\b|n['’]t\b)/gi;
/** Advice, and then what it is for: "put it in writing so there are no surprises". */
export const PRECAUTION =
  /^(?:please |always )?(?:put|get|ask|check|measure|write|confirm|agree|keep|make sure|read|plan|list|compare)\b(?!.*\b(?:us|our|today|now)\b).* so (?:that )?(?:there|nothing) /i;
const SOME_FIRMS = /^(?:some|many|a few) (?:firms|contractors|companies|builders|installers|insurers)\b/i;
const EMPHASIS =
  /\b(?:not (?:only|just)|no (?:doubt|exaggeration|joke|question|matter|worries|surprises?)|(?:not|n['’]t) (?:worry|hesitate)|even if)\b/gi;
const DENIED_AFTER = either(
  /^\w*(?: \w+){0,2} (?:(?:is|are|was|will|does|do|can) ?(?:not|never)|(?:is|are|does|do|ca|wo)n['’]t)\b/,
  /^\w*(?: \w+){0,2} (?:is|are) (?:something to|worth) (?:ask|check|confirm|negotiat)/,
);

function isOpenInEnglish(before: string, after: string): boolean {
  const clause = before
    .split(ENGLISH_BREAK)
    .at(-1)!
    .replace(EMPHASIS, "")
    .replace(/\bneither\b(?=.*\bnor\b)/i, "");
  if (SOME_FIRMS.test(clause) || PRECAUTION.test(before)) return true;
  if (clause.match(DENIED_BEFORE)?.length === 1 || /^\w* \w+ (?:is|are) (?:common|rare|unusual)/.test(after))
    return true;
  return DENIED_AFTER.test(after.split(ENGLISH_BREAK)[0]!) && !/^\w* (?:that|the|this|it|you|your)\b/i.test(after);
}
