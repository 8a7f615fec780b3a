export interface Masked {
  text: string;
  /** Kept in memory for one turn, in case the customer is leaving a number to be called on. */
  phoneNumbers: string[];
}

const MASK = "[●●●]";

/** Takes resident, card and phone numbers out of a message, however they are spelled. Amounts stay. */
export function maskPersonalNumbers(message: string): Masked {
  const plain = toPlainSpelling(message);
  const phoneNumbers: string[] = [];
  let text = "";
  let copied = 0;
  for (const { 0: number, index, groups } of plain.matchAll(PERSONAL_NUMBER)) {
    const end = index + number.length;
    if (!/\d/.test(number) || (!groups?.phone && readsAsAmounts(number, plain.slice(end)))) continue;
    if (groups?.phone && !/[*xX#]/.test(number)) phoneNumbers.push(number);
    text += message.slice(copied, index) + MASK;
    copied = end;
  }
  return { text: text + message.slice(copied), phoneNumbers };
}

/** Masks every value in a form or a profile, except ids such as `noticeId`, which must stay apart to work. */
export function maskFields<Value>(value: Value): Value {
  if (typeof value === "string") return maskPersonalNumbers(value).text as Value;
  if (typeof value === "number") return (isPersonalNumber(value) ? MASK : value) as Value;
  if (Array.isArray(value)) return value.map(maskFields) as Value;
  if (typeof value !== "object" || value === null || value instanceof Date) return value;
  const fields = Object.entries(value as Record<string, unknown>);
  return Object.fromEntries(
    fields.map(([key, part]) => [key, isDocumentId(key, part) ? part : maskFields(part)]),
  ) as Value;
}

/** A resident or card number sent as a JSON number. Sums of a trillion won and more are round. */
function isPersonalNumber(value: number): boolean {
  return (
    Number.isInteger(value) && value >= 1e12 && value % 1000 !== 0 && maskPersonalNumbers(String(value)).text === MASK
  );
}

/** Longer than a resident or phone number, or not only digits. A `residentId` is neither. */
function isDocumentId(key: string, value: unknown): boolean {
  return /[a-z]Id$/.test(key) && typeof value === "string" && /[a-z]|\d{15}/i.test(value);
}

const { raw } = String;
/** A digit, or a mark that hides one. */
const D = raw`[\d*xX#]`;
const DASH = raw` ?[-_] ?`;
const GAP = raw`(?: ?[-_./·] ?| {1,2})`;
const BIRTH_DATE = raw`\d\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])`;
const AREA_CODE = raw`(?:1[016-9]|2|50\d|[3-8]\d)`;

const RESIDENT = [
  raw`${BIRTH_DATE}${GAP}?[1-8*]${D}{6}`,
  raw`${BIRTH_DATE}(?: ?~ ?|[^\d]{0,4}뒷\s?(?:자리|번호)[^\d]{0,3})[1-8]${D}{6}`,
  raw`\d\d\.\d\d\.\d\d${DASH}[1-8]${D}{6}`,
  raw`\d{6}${DASH}${D}{7}`,
  raw`${BIRTH_DATE}${DASH}[1-8]${D}{0,5}`,
];
const CARD = [
  raw`${D}{4}(?:${GAP}${D}{4}){2}${GAP}${D}{3,4}`,
  raw`\d{4}${GAP}${D}{6}${GAP}${D}{4,5}`,
  raw`\d{4}${D}{10,15}`,
];
const PHONE = [
  // Not the tail of an amount, as in "1,050 1200 3000".
  raw`(?!(?<=\d[,.])0\d\d? )(?:\(?0|(?:\+|00)82${GAP}?(?:\(0\) ?|0)?)${AREA_CODE}\)?${GAP}?${D}{3,4}${GAP}?${D}{4}`,
  raw`010[,~]\d{4}[,~]\d{4}`,
  raw`82${GAP}?10${GAP}?\d{4}${GAP}?\d{4}`,
  raw`0 ?1 ?0(?:[ -]?\d){8}`,
];

// Digit look-arounds stand in for \b, which sees no boundary between a digit and Hangul.
const PERSONAL_NUMBER = new RegExp(
  raw`(?<!\d)(?:${[...CARD, ...RESIDENT].join("|")}|(?<phone>${PHONE.join("|")}))(?!\d)`,
  "g",
);

const SPOKEN_DIGITS = "공일이삼사오육칠팔구";
const SPOKEN_MOBILE = /[공영0][일1][공영0](?:[ .-]{0,2}[\d공영일이삼사오육칠팔구]){8}/g;

/** The same text in ASCII digits and marks, character for character, so offsets carry over. */
function toPlainSpelling(text: string): string {
  return text
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[‐-―−ㅡー]/g, "-")
    .replace(/[●○•★☆]/g, "*")
    .replace(/\s/g, " ")
    .replace(SPOKEN_MOBILE, (spoken) =>
      spoken.replace(/[가-힣]/g, (syllable) => String(Math.max(0, SPOKEN_DIGITS.indexOf(syllable)))),
    );
}

/** Whether digits shaped like a resident or card number are rather sums of money, or a row of years. */
function readsAsAmounts(number: string, after: string): boolean {
  const groups = number.split(/[-_./ ]+/);
  const isAll = (shape: RegExp): boolean => groups.length > 1 && groups.every((group) => shape.test(group));
  if (!/^[\d ]+$/.test(number)) return isAll(/^[1-9]\d*00$/);
  return isAll(/^[1-9]\d*0$/) || isAll(/^(?:19|20)\d\d$/) || /^ ?(?:원(?![래하해합])|won\b)/i.test(after);
}
