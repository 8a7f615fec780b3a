/** First come, first served, for each name. */
export interface Lines {
  /**
   * Resolves, once all who joined earlier have left, with the function that leaves.
   * If they have not within `limitMs`, it gives up its place and resolves with nothing.
   */
  join: (name: string, limitMs: number) => Promise<(() => void) | undefined>;
}

export function createLines(): Lines {
  const lines = new Map<string, Set<() => void>>();
  return {
    join: (name, limitMs) =>
      new Promise((resolve) => {
        const line = lines.get(name) ?? new Set();
        const giveUp = (): void => {
          line.delete(enter);
          resolve(undefined);
        };
        const timer = line.size > 0 ? setTimeout(giveUp, Math.max(0, limitMs)) : undefined;
        const enter = (): void => {
          clearTimeout(timer);
          resolve(leave);
        };
        const leave = (): void => {
          if (!line.delete(enter)) return;
          const [next] = line;
          if (next) next();
          else lines.delete(name);
        };
        lines.set(name, line.add(enter));
        if (line.size === 1) enter();
      }),
  };
}
