/**
 * The complete lines of a UTF-8 stream, wherever its chunks are cut. A last line with no newline was cut short,
 * and is dropped.
 */
export async function* readLines(body: ReadableStream<Uint8Array>, onChunk: () => void): AsyncGenerator<string> {
  // Safari cannot iterate a stream, so this takes a reader.
  const reader = body.getReader();
  const decoder = new TextDecoder();
  let rest = "";
  try {
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      onChunk();
      const lines = decoder.decode(chunk.value, { stream: true }).split("\n");
      lines[0] = rest + lines[0];
      rest = lines.pop()!;
      yield* lines.filter((line) => line.trim() !== "");
    }
  } finally {
    reader.cancel().catch(() => undefined);
  }
}
