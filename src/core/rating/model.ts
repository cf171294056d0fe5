import fitted from './model.json';

/** The numbers that `marbles calibrate` measures and fits. */
export interface Model {
  /** Means, over a bot's rounds. */
  keysAClear: { paper: number; exact: number };
  /** Marbles cleared and sent by a clear of someone who plans no chain. */
  plainYield: number;
  /** What marbles are worth beyond their number when they come in bursts, which is less at a slow pace. */
  burstWorth: number;
  burstWorthByDelay: number;
  /** Of the log odds of winning a round against the log of the delay, at 600 ms. */
  slope: number;
  /** Quick rounds are more often decided by one stroke of luck, and so are those with bursts. */
  slopeByDelay: number;
  slopeByBursts: number;
  /** `master` plays too differently for a formula: its even delay is measured at a few step delays. */
  master: { stepMs: number[]; evenMs: number[] };
}

export const MODEL: Model = fitted;
