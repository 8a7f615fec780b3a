const LONG = 20;
const STEPS = 10;

/** On a terminal, one line that counts up; in a log, a line for each tenth. A short file shows nothing. */
export function createProgress(
  name: string,
  stream: { isTTY?: boolean; write: (text: string) => unknown },
): (done: number, total: number) => void {
  return (done, total) => {
    if (total < LONG) return;
    const line = `Reading ${name}: page ${done} of ${total}`;
    const step = (page: number): number => Math.floor((page * STEPS) / total);
    if (stream.isTTY) stream.write(done < total ? `\r${line}` : `\r${line}\n`);
    else if (step(done) > step(done - 1)) stream.write(`${line}\n`);
  };
}
