// An exercise is a board, a goal and a judge. Each step of the tutorial, each "Try it" of the coach and each puzzle is
// an exercise.

import type { Position } from '../rules/chain';
import type { Special } from '../rules/specials';

export interface Exercise<Verdict> {
  /** `specials` are the special marbles that a refill may be. */
  position: Position & { specials: readonly Special[] };
  /** What the player is to do, as a heading. */
  goal: string;
  /**
   * The judge is asked after each key, with all the keys so far. It returns null to let the attempt go on, or else
   * the verdict that ends it. A judge that has to search may return a promise.
   */
  judge(keys: string): Verdict | Promise<Verdict> | null;
  /** The keys to suggest next, if the exercise shows the way. */
  hint?(keys: string): string;
  /** The keys are counted against a par, so none is spent by accident: by a blocked slide, a held key or a swipe. */
  countsKeys?: boolean;
  /** The board stops at this link of a chain, because the judge does not count what comes after it. */
  lastLink?: number;
}
