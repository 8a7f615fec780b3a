// Which numbers are amounts of money, and how many won they are.
import { type Quantity, slots } from "../../../../pack-kit.ts";
import { MAX_WON } from "../../input.ts";
import { ANY_RIDER, OTHER_CARE } from "../words.ts";

/** A particle or the copula may follow shorthand. Any other syllable makes it part of a word: 11일엔. */
const ENDS_WORD =
  /^(?:[^가-힣/-]|\/(?!\d)|-(?!\d)|$|[은는이가을를도만씩요에예였인임입과와랑고구쯤정짜하나냈냄들아말비급]|으?로)/;
const ENDS_PHRASE =
  /^(?:$|\S|\s+(?:$|[^가-힣a-z\d]|\d\s?세대|정도|쯤|나[왔오옴와온]|[냈냄내낸들했받맞주줬썼]|결제|긁|아니|말고|얼마|실[손비]|비?급여|[통입]원|외래|약|(?:and|not|for|was|is|non|covered)\b))/i;
const FOLLOWS_LABEL = /^[\s:=(]*(?:[은는이가만도]|으?로)?\s?(?:총|한|약|딱)?\s*$/;
const FOLLOWS_CARE = new RegExp(String.raw`(?:${ANY_RIDER.source}|${OTHER_CARE.source}|[비값료])[은는이가로]?\s$`, "i");
const NEGATIVE = /(?:^|[^\n\S])(?:-|−|마이너스\s?)$/;
/** A phone's number pad makes 120.000 of 120,000. */
const DOTTED_THOUSANDS = /^[1-9]\d{0,2}(?:[.,]\d{3})+\s?원?$/;
const ONLY_A_BOUND =
  /^\s?[이가은]?\s?(?:좀|조금|훨씬)?\s?(?:넘[게었는어음네습]|안\s?[되됐]게|(?:이[상하]|미만)(?![가-힣]*\s?(?:없|소견|무))(?:$|[\s이.,]))|^도\s안\s?(?:나[왔오]|[됐들])/;
const FRACTION = /^(?:절?반|half)/i;
const anyWon = slots.money({ label: "", plausible: [1000, 30_000_000] });

export function isMoneyLike({ unit }: Quantity): boolean {
  return unit === "원" || unit === undefined;
}

/** It is money by its own form, and needs no label to say so. */
export function isWrittenAsMoney({ unit, text, value }: Quantity): boolean {
  return unit === "원" || (unit === undefined && (/[만천]/.test(text) || (value ?? 0) >= 3000));
}

/**
 * A bare number stands for money only after its label or the care that it prices, or at the end of its phrase:
 * 비급여 15 and 도수 12 냈어요, but not 코로나19 검사 or 초음파 2 부위. `way` leads to it from the last label.
 */
export function isShorthand({ start, end }: Quantity, message: string, way: string | undefined): boolean {
  const [before, after] = [message.slice(Math.max(0, start - 16), start), message.slice(end, end + 12)];
  const isOfDate = /\d[/-]$/.test(before);
  return (
    !isOfDate &&
    ENDS_WORD.test(after) &&
    ((way !== undefined && FOLLOWS_LABEL.test(way)) ||
      ENDS_PHRASE.test(after) ||
      (FOLLOWS_CARE.test(before) && !/\d/.test(after)))
  );
}

/** A list's numbers, a receipt's circled digits, a plan's numeral and a card's last digits. */
export function isNumbering({ text, start, end }: Quantity, message: string): boolean {
  const before = message.slice(Math.max(0, start - 12), start);
  const headsItem =
    /^\d\d?$/.test(text) && /^(?:\)|\.\s)/.test(message.slice(end)) && /(?:^|[\n,(]|[원만])\s*$/.test(before);
  return headsItem || /^[①-⑳]+$/.test(text) || /선택형?\s?$|카드\($/.test(before);
}

/** The amounts in won that a quantity could be: 비급여 15 is 150,000원, but a printed 1,500 is itself. */
export function wonOf(quantity: Quantity, before = "", after = ""): number[] {
  if (NEGATIVE.test(before.slice(-8)) || ONLY_A_BOUND.test(after) || FRACTION.test(quantity.text)) return [];
  if (DOTTED_THOUSANDS.test(quantity.text)) return [Number(quantity.text.replace(/\D/g, ""))].filter(isPossible);
  const isPrinted = /^[\d,]*,\d{3}$/.test(quantity.text);
  const setting = { expected: true, before: "", after: "", today: "" };
  const values = anyWon.read!(isPrinted ? { ...quantity, unit: "원" } : quantity, setting) as number[] | undefined;
  return (values ?? []).filter(isPossible);
}

/** 비급여 15원 is a slip for 15만 원, not a bill. */
function isPossible(won: number): boolean {
  return won === 0 || (won >= 100 && won <= MAX_WON);
}
