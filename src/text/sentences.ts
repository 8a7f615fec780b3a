// A stop ends a sentence only once white space follows it, so "3." is never released ahead of its "5".
const SENTENCE_END = /[.!?。！？…]+["'’”)]*\s+|\n+/;

/** Regroups a stream of text into whole sentences, each as soon as it is complete. An endless one is cut off past `limit`. */
export async function* sentencesOf(
  chunks: AsyncIterable<string> | Iterable<string>,
  limit = Infinity,
): AsyncGenerator<string> {
  let pending = "";
  for await (const chunk of chunks) {
    pending += chunk;
    for (let stop = SENTENCE_END.exec(pending); stop; stop = SENTENCE_END.exec(pending)) {
      const end = stop.index + stop[0].length;
      const sentence = pending.slice(0, end).trim();
      pending = pending.slice(end);
      if (sentence) yield sentence;
    }
    if (pending.length > limit) break;
  }
  if (pending.trim()) yield pending.trim();
}
