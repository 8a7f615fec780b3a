import { LRUCache } from "lru-cache";

/** Gated sentences, still with their placeholders, by prompt and model. A prompt that is cached holds no customer's words. */
export type ExplanationCache = LRUCache<string, string[]>;

export function createExplanationCache(): ExplanationCache {
  return new LRUCache({ max: 2000, ttl: 24 * 3_600_000 });
}
