// The count by which the coach compares two moves. A player can do the same sum from what is on the screen.

import { FIVE_FACTOR } from '../rules/attack';
import type { Outcome } from './outcome';

/** A step of the counter, which the screens call a point, counts as the marbles that it adds to a later five. */
export const STEP_COUNT = FIVE_FACTOR;

export interface Count {
  sent: number;
  /** How many steps the counter gains. A five resets the counter, and so gains none. */
  steps: number;
  total: number;
}

/** `counter` is the counter's value before the move. A move that made no run has no outcome, and counts nothing. */
export function countOf(outcome: Outcome | null, counter: number): Count {
  const sent = outcome?.sent ?? 0;
  const steps = Math.max(0, (outcome?.counter ?? counter) - counter);
  return { sent, steps, total: sent + STEP_COUNT * steps };
}
