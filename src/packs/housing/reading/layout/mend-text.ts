/** Undoes what typesetting does to text, so that one spelling of each mark is left. */
export function mendText(text: string): string {
  return text
    .normalize("NFC")
    .replace(/\s/g, " ")
    .replace(/[–—−\u00ad]/g, "-")
    .replace(/[\p{Cc}\p{Cf}]/gu, "")
    .replace(/[\p{Co}￭]/gu, "•")
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[➀-➉❶-❿]/g, (digit) => String.fromCharCode(0x2460 + ((digit.charCodeAt(0) - 0x2776) % 10)))
    .replace(/[∼〜]/g, "~")
    .replace(/[ㆍᆞ‧․∙･・⋅]/g, "·")
    .replace(/[‘’`′]/g, "'")
    .replace(/(?<=\d,?)O+(?=[\d,만원%년])/g, (letters) => "0".repeat(letters.length))
    .replace(/ +/g, " ");
}
