export interface Masked {
  text: string;
  /** Kept in memory for one turn, in case the customer is leaving a number to be called on. */
  phoneNumbers: string[];
}

// Digit look-arounds stand in for \b, which sees no boundary between a digit and Hangul.
const RESIDENT = /(?<!\d)\d{2}(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01]) ?-? ?[1-8]\d{6}(?!\d)/g;
const CARD = /(?<!\d)\d{4}([ -]?)\d{4}\1\d{4}\1\d{3,4}(?!\d)/g;
const PHONE = /(?<![\d,])(?:\+82[ -]?|0)(?:1[016-9]|2|[3-7]\d)[ .)-]{0,2}\d{3,4}[ .-]?\d{4}(?!\d)/g;

/** Takes resident, card and phone numbers out of a message. Amounts stay. */
export function maskPersonalNumbers(message: string): Masked {
  const phoneNumbers: string[] = [];
  const text = message
    .replace(RESIDENT, "[●●●]")
    .replace(CARD, "[●●●]")
    .replace(PHONE, (number) => (phoneNumbers.push(number), "[●●●]"));
  return { text, phoneNumbers };
}
