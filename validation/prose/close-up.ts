const LONE_LETTERS = /(?<![가-힣a-zA-Z'’])[가-힣a-zA-Z](?:[^가-힣a-zA-Z\uFFFC]{1,3}[가-힣a-zA-Z](?![가-힣a-zA-Z]))+/g;
const INNER_PUNCTUATION =
  /(?<=[가-힣a-zA-Z])[^가-힣a-zA-Z\d\s\uFFFC'’]{1,3}(?=[가-힣a-zA-Z])|(?<=[십백천만억])[,.…] ?(?=[원십백천만억])/g;
const PARTED_WORD =
  /(?<![가-힣])(?:절 반|[다여] 섯|일 곱|여 덟|아 홉|스 물|서 른|마 흔|보 름|이 틀|[사나열] 흘|곱 절)/g;

/** Most sentences have nothing to undo. Their only lone syllables are the likes of 할 수, and their only marks end a word. */
const MAY_BE_SPELLED_OUT =
  /(?<![가-힣a-zA-Z'’])[가-힣a-zA-Z][^가-힣a-zA-Z\uFFFC]{1,3}(?!수 [있없])[가-힣a-zA-Z](?![가-힣a-zA-Z])|[가-힣a-zA-Z][^가-힣a-zA-Z\d\s\uFFFC'’]{1,3}[가-힣a-zA-Z]|[십백천만억][,.…]/;

/** Undoes spelling-out: 사-백-만, f o u r. */
export function closeUp(text: string): string {
  if (!MAY_BE_SPELLED_OUT.test(text)) return text;
  return text
    .replace(LONE_LETTERS, (run) => run.replace(/\S[^가-힣a-zA-Z ]/.test(run) ? /[^가-힣a-zA-Z ]/g : / /g, ""))
    .replace(INNER_PUNCTUATION, "")
    .replace(PARTED_WORD, (word) => word.replace(" ", ""));
}
