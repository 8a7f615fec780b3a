// An amount with no label is a bill only if it is tied to care, and is set aside only for a reason. Any other is unread.
import { type Extent, type Heard, isEngineError, isPlain, type Quantity } from "../../../../pack-kit.ts";
import { estimate } from "../../engine/estimate.ts";
import { billOf, hasAmount, type Input } from "../../input.ts";
import type { Table } from "../../table/schema.ts";
import { tellsOfThePast } from "../grammar/mood.ts";
import type { Weighing } from "../interpret.ts";
import { ANOTHER_DAY, ANY_RIDER, IN_ALL, isChange, OTHER_CARE, sentenceBefore } from "../words.ts";

type Fate = "bill" | "aside" | "unread";

/** The words around an amount. */
interface Setting {
  /** Those before it in its clause, and those after. */
  lead: string;
  rest: string;
  /** The next few, whatever their clause. */
  after: string;
}

const REACH = 24;

/** In 18만 원을 8만 원으로, the first is no noun that names the second. */
const EARLIER_AMOUNT = /\d[\d,만천\s]*원[은을]\s/;
const NAMES_A_BILL = new RegExp(
  [
    ANY_RIDER,
    OTHER_CARE,
    IN_ALL,
    ANOTHER_DAY,
    /[병의입통]원|외래|약[값국은도]|치료|영수증|[회건]\s?당|[냈낸]|결제|수납|납부|카드|현금|bill|paid|pharmacy/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "i",
);
/** A word that leads on to the amount, as a noun that names it does not. */
const LEADS_ON = /(?:[에엔로서고데니요때중음함됨네다죠야라]|[^가-힣\s])\s*$/;
const IS_PAID = /^.{0,8}(?:[냈낸긁]|내고|결제|수납|납부|나왔|중에?\s)|^.{0,12}\b(?:of which|in (?:all|total))/i;

const WONDERS = /\?|[나가까]요|맞죠|좋겠|려나|던데/;
/** 8만 원도 되나요? asks about a further bill. */
const ASKS_TO_CLAIM = /^도|[되돼]|포함|청구/;
const NOT_YET_PAID = /^\s?(?:정도\s?|쯤\s?)?(?:든다|든대|들\s?[거것예]|예상|예정|한[다대])/;
const LEFT_OUT = /^.{0,16}(?:빼[고주줘]|제외|별개|상관\s?없)/;
const CARE_WAS_HAD = /^\s?(?:정도|쯤)?[을를이가]?\s?(?:[했하받맞찍냈낸내긁들인이였짜주줬]|나[왔와]|결제)/;

/** What follows an amount that is given as the bill, and not merely remarked on. */
const TOLD_AS_BILL =
  /^\s?(?:정도|쯤)?(?:[도만]|짜리)?\s?(?:(?:하나|한\s?건)\s?더|이\s또\s|[.,!~\s]*$|이?[요에예야래랍라였었네고구면]|임|입니|인데|[이가]\s?맞[았아네습](?!.*\?)|으?로|씩|[을를이가]?\s?(?:따로\s)?(?:냈|했|내고|나[왔옴와]|결제|[긁샀썼]|찍[혀혔]|적[혀혔]|추가|더|들었|있))/;
const PAID_AHEAD = /(?:병원|진료|치료)비|결제|in total|번\s?째|\b(?:paid|cost|was|is|add|make it)\b/i;
const CORRECTS_A_FIGURE = /아니[고라]|말고|->|→|추가|또|\b(?:not|add)\b/i;
const AS_SAID = /(?:아까|처음|원래|말한|말했던|드린|적은|쓴)\s$/;
const INSURER = /보험사|보험\s?회사|설계사|insurer|insurance company/i;

/** `billed` is the sum of the labelled amounts, which a total may repeat. 본인부담금 ties an amount to care by itself. */
export function judgeUnlabelled(
  heard: Heard,
  context: Weighing,
  billed: number,
): (amount: Quantity, isOwnShare: boolean) => Fate {
  const { message, readings } = heard;
  const { asked, known, bills, clauseOf } = context;
  const care = readings.filter(({ slot }) => slot.startsWith("items."));
  const settingOf = (amount: Extent): Setting => {
    const [{ start, end }, clause] = [amount, clauseOf(amount)];
    return {
      lead: message.slice(Math.max(clause.start, start - REACH), start).replace(EARLIER_AMOUNT, ""),
      rest: message.slice(end, Math.min(clause.end, end + REACH)),
      after: message.slice(end, end + REACH),
    };
  };

  const hasColumn = care.some(({ slot }) => /^items\.(?:covered|nonCovered)$/.test(slot));
  if (!hasColumn && asked.length === 0 && known.items?.some(hasAmount)) {
    const fateOf = judgeAfterResult(message, context, care.length > 0);
    return (amount) => fateOf(amount, settingOf(amount));
  }
  const hasBetterClaim = hasColumn || bills.some((bill) => isTiedToCare(settingOf(bill)));
  const firstOfCare = Math.min(...care.map(({ start }) => start));
  return (amount, isOwnShare) => {
    if (isOwnShare || amount.value === billed || !hasBetterClaim) return "bill";
    const [setting, { end, link }] = [settingOf(amount), clauseOf(amount)];
    const setsTheScene = end <= firstOfCare && (link === "contrast" || link === "reason");
    if (hasColumn && isBesideThePoint(setting, setsTheScene)) return "aside";
    return isTiedToCare(setting) ? "bill" : "unread";
  };
}

/** 학원비가 80만 원 and 커피 5천 원 내고 name something, and it is not care. */
function isTiedToCare({ lead, after }: Setting): boolean {
  const ownLead = lead.split(/\d/).at(-1)!;
  return isPlain(` ${lead}`) || NAMES_A_BILL.test(ownLead) || (LEADS_ON.test(lead) && IS_PAID.test(after));
}

/** A forecast, a guess at the payout, a cost that the customer leaves out, or one that only opens their story. */
function isBesideThePoint({ lead, rest, after }: Setting, setsTheScene: boolean): boolean {
  if (NOT_YET_PAID.test(rest)) return true;
  if (NAMES_A_BILL.test(lead)) return false;
  const isGuess = WONDERS.test(rest) && !ASKS_TO_CLAIM.test(rest) && !tellsOfThePast(rest);
  return isGuess || (LEFT_OUT.test(after) && !isPlain(` ${lead}`)) || (setsTheScene && !CARE_WAS_HAD.test(after));
}

/** Once there is a result, an amount may correct the bill or only remark on the figures. */
function judgeAfterResult(
  message: string,
  { known, table }: Weighing,
  namesCare: boolean,
): (amount: Quantity, setting: Setting) => Fate {
  const isMeant = isChange(message);
  const mayBeEcho = !CORRECTS_A_FIGURE.test(message) && !namesCare;
  let shown: unknown[] | undefined;
  return ({ start, value }, setting) => {
    const { lead, rest } = setting;
    const namesBill = NAMES_A_BILL.test(lead);
    const isEcho =
      mayBeEcho && !namesBill && !rest.startsWith("도") && (shown ??= figuresShown(known, table)).includes(value);
    if (isEcho || INSURER.test(sentenceBefore(message.slice(0, start)))) return "aside";
    const isTold = isMeant || TOLD_AS_BILL.test(rest) || PAID_AHEAD.test(lead);
    if (namesCare || (isTold && (isTiedToCare(setting) || AS_SAID.test(lead) || LEADS_ON.test(lead)))) return "bill";
    const isKnown = known.items!.some((item) => billOf(item) === value);
    return !isKnown && (namesBill || (isTold && !WONDERS.test(message))) ? "unread" : "aside";
  };
}

function figuresShown(known: Input, table: Table): number[] {
  const result = estimate(known, table);
  if (isEngineError(result) || result.payout === null) return [];
  const steps = result.items.flatMap(({ steps }) => steps.filter(({ kind }) => kind !== "billed"));
  return [result.payout, result.billed - result.payout, ...steps.map(({ amount }) => Math.abs(amount))];
}
