/** What a classifier sees of a text: the hashes of the things that are true of it. */
export type Features = Set<number>;

const LONGEST_GRAM = 3;
const ENGLISH_WORD = /[a-z][a-z']+/g;
const FIRST_SYLLABLE = 0xac00;
const LAST_SYLLABLE = 0xd7a3;
const FINALS = 28;

/** FNV-1a, going on from an earlier hash if given one. */
export function hashOf(text: string, seed = 0x811c9dc5): number {
  let hash = seed;
  for (let at = 0; at < text.length; at++) hash = mix(hash, text.charCodeAt(at));
  return hash;
}

/** Lower case, single spaces and one digit for any number, so that none of these makes a wording new. */
export function normalize(text: string): string {
  return text
    .toLowerCase()
    .replaceAll("’", "'")
    .replace(/\d[\d,.]*\d|\d/g, "0")
    .replace(/[^\S\n]+/g, " ");
}

/**
 * The pieces of a normalized text: short runs of syllables, and English words alone and in pairs.
 * Korean stems take their endings inside a syllable (빼, 뺄, 뺀), so each run also counts without its last consonant.
 */
export function piecesOf(text: string): number[] {
  const pieces: number[] = [];
  let previous = 0;
  const rest = text.replace(ENGLISH_WORD, (word) => {
    const hash = hashOf(word);
    pieces.push(hash, hashOf(word.slice(0, 5), 1), hashOf(word, previous));
    previous = hash;
    return "";
  });
  // Customers leave out spaces at will, so runs are taken both with and without them.
  for (const spelling of [rest, rest.replaceAll(" ", "")]) {
    for (let start = 0; start < spelling.length; start++) {
      let hash = 2;
      for (let at = start; at < Math.min(start + LONGEST_GRAM, spelling.length); at++) {
        const code = spelling.charCodeAt(at);
        if (code >= FIRST_SYLLABLE && code <= LAST_SYLLABLE)
          pieces.push(mix(hash + 1, code - ((code - FIRST_SYLLABLE) % FINALS)));
        hash = mix(hash, code);
        pieces.push(hash);
      }
    }
  }
  return pieces;
}

/** Adds the pieces of one zone of a text, once for each way of reading them: 괜찮아요 affirms a lift and declines a bidet. */
export function addFeatures(features: Features, zone: string, ways: string[], pieces: number[]): void {
  for (const way of ways) {
    const seed = hashOf(way, hashOf(zone));
    for (const piece of pieces) features.add(mix(mix(seed, piece >>> 16), piece & 0xffff));
  }
}

/** The result has 30 bits, which V8 keeps unboxed. */
function mix(hash: number, code: number): number {
  const mixed = Math.imul(hash ^ code, 0x01000193);
  return (mixed ^ (mixed >>> 15)) & 0x3fffffff;
}
