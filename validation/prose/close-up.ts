const LONE_LETTERS = /(?<![가-힣a-z'’])[가-힣a-z](?:[^가-힣a-z\uFFFC]{1,3}[가-힣a-z](?![가-힣a-z]))+/gi;
const INNER_PUNCTUATION =
  /(?<=[가-힣a-z])[^가-힣a-z\d\s\uFFFC'’]{1,3}(?=[가-힣a-z])|(?<=[십백천만억])[,.…] ?(?=[원십백천만억])/gi;
const PARTED_WORD =
  /(?<![가-힣])(?:절 반|[다여] 섯|일 곱|여 덟|아 홉|스 물|서 른|마 흔|보 름|이 틀|[사나열] 흘|곱 절)/g;

/** Undoes spelling-out: 사-백-만, f o u r. */
export function closeUp(text: string): string {
  return text
    .replace(LONE_LETTERS, (run) => run.replace(/\S[^가-힣a-z ]/i.test(run) ? /[^가-힣a-z ]/gi : / /g, ""))
    .replace(INNER_PUNCTUATION, "")
    .replace(PARTED_WORD, (word) => word.replace(" ", ""));
}
