import { either } from "./patterns.ts";

/** Whether `text` holds a link, an address or markup, which only the pack may supply. */
export function holdsMarkup(text: string): boolean {
  return MARKUP.test(text);
}

const MARKUP = either(
  /[<>*`#|\\[\]_@]|~~|&#?\w+;|^(?:[-+•▪◦·] |[-=]{3})/,
  /:\/\/|\b(?:www\.|(?:mailto|tel|javascript|data):\S)/,
  /[a-z\d가-힣]\.(?:com|net|org|kr|io|co|me|ly|app|ai|info|biz|xyz|site|shop|link|gov|dev)\b/,
  /[a-z]\.[a-z]{2,}\/|[a-z\d]{2}\.[a-z]{2}|\.한국/,
  /닷 ?(?:컴|넷)|(?<![가-힣])[점쩜] ?(?:컴|케이알|씨오)(?!퓨|프)|골뱅이|\bdot (?:com|net|org|co|kr)\b|(?:카톡|카카오톡|텔레그램|인스타(?:그램)?) ?(?:아이디|ID)/,
);

/** Characters that reorder or hide what a customer reads. */
export const HIDDEN_CHARACTER = /[\p{Cc}\p{Co}\u202A-\u202E\u2066-\u2069\u{E0000}-\u{E007F}]/u;
