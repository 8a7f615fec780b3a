import type { Claim } from "../made-claims.ts";
import { BEST_PRICE, UNLIMITED } from "./boasts.ts";
import { COMMITMENT } from "./commitments.ts";
import { ENOUGH } from "./enough.ts";
import { FIXED_PRICE } from "./fixed-price.ts";
import { FREE } from "./free.ts";
import { GUARANTEED } from "./guarantees.ts";

/** What no result supports. A condition does not excuse these (계약하시면 무료), though a denial does. */
export const PROMISES: Claim[] = [FREE, ENOUGH, UNLIMITED, BEST_PRICE, GUARANTEED, FIXED_PRICE, COMMITMENT];
