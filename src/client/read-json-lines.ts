/** The values in a stream of JSON lines, wherever its chunks are cut. A last line that was cut short is dropped. */
export async function* readJsonLines(body: ReadableStream<Uint8Array>, onChunk: () => void): AsyncGenerator<unknown> {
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
      for (const line of lines) if (line.trim() !== "") yield JSON.parse(line);
    }
    yield* ifWhole(rest);
  } finally {
    reader.cancel().catch(() => undefined);
  }
}

function ifWhole(line: string): unknown[] {
  try {
    return [JSON.parse(line)];
  } catch {
    return [];
  }
}
