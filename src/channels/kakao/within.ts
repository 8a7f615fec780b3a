/** The work's result, or `undefined` once the time is up. The work itself goes on. */
export function within<Result>(ms: number, work: Promise<Result>): Promise<Result | undefined> {
  let timer: NodeJS.Timeout;
  const timeUp = new Promise<undefined>((resolve) => (timer = setTimeout(resolve, Math.max(0, ms), undefined)));
  return Promise.race([work, timeUp]).finally(() => clearTimeout(timer));
}
