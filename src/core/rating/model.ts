import type { Ruleset } from '../rules/ruleset';
import fitted from './model.json';

/** What an average clear by one planner takes. */
export interface ClearCost {
  keys: number;
  /** The time for which its chain runs. */
  chainMs: number;
}

/** The numbers that `npm run calibrate` measures and fits for one rule set. */
export interface Model {
  clears: Record<'paper' | 'exact' | 'master', ClearCost>;
  /** The marbles cleared plus those sent, in an average clear by someone who plans no chains. */
  plainYield: number;
  /** How much more marbles are worth when they come in bursts. It is negative if they are worth less. */
  burstWorth: number;
  /** How much `burstWorth` falls at a slow pace. */
  burstWorthByDelay: number;
  /** How fast the log odds of winning a round change with the logarithm of the even delay, at 600 ms. */
  slope: number;
  /** These two adjust the slope. Luck decides more of the rounds that have few clears, and of those with bursts. */
  slopeByDelay: number;
  slopeByBursts: number;
  /** `master` plays too differently for a formula, so its even delay is measured at a few step delays. */
  master: { stepMs: number[]; evenMs: number[] };
}

export const MODELS: Record<Ruleset, Model> = fitted;
