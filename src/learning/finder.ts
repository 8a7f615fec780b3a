/** Where a feature is among those known, or -1. */
export type Finder = (feature: number) => number;

/** Features are evenly spread hashes of 30 bits, so their top 16 lead to within a row or two. */
const LOW_BITS = 14;
const BUCKETS = 2 ** 16;

const finders = new WeakMap<Uint32Array, Finder>();

export function finderFor(sorted: Uint32Array): Finder {
  return finders.get(sorted) ?? finders.set(sorted, createFinder(sorted)).get(sorted)!;
}

function createFinder(sorted: Uint32Array): Finder {
  const starts = new Uint32Array(BUCKETS + 1);
  for (const feature of sorted) starts[(feature >>> LOW_BITS) + 1]!++;
  for (let bucket = 0; bucket < BUCKETS; bucket++) starts[bucket + 1]! += starts[bucket]!;
  return (feature) => {
    const bucket = feature >>> LOW_BITS;
    for (let row = starts[bucket]!; row < starts[bucket + 1]!; row++) if (sorted[row] === feature) return row;
    return -1;
  };
}
