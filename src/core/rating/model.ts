import fitted from './model.json';

/** The numbers that `npm run calibrate` measures and fits. */
export interface Model {
  /** The mean number of keys that each planner presses for a clear. */
  keysAClear: { paper: number; exact: number };
  /** The marbles cleared plus those sent, in an average clear by someone who plans no chains. */
  plainYield: number;
  /** How much more marbles are worth when they come in bursts. */
  burstWorth: number;
  /** How much `burstWorth` falls at a slow pace. */
  burstWorthByDelay: number;
  /** How fast the log odds of winning a round change with the logarithm of the even delay, at 600 ms. */
  slope: number;
  /**
   * These two adjust the slope. Quick rounds are more often decided by one stroke of luck, as are those with bursts.
   */
  slopeByDelay: number;
  slopeByBursts: number;
  /** `master` plays too differently for a formula, so its even delay is measured at a few step delays. */
  master: { stepMs: number[]; evenMs: number[] };
}

export const MODEL: Model = fitted;
