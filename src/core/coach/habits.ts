// The counts that a round's cause is told from.
import { type Play, type Stretch, sumPlay } from '../rating/play';
import type { Judged } from './accuracy';
import { fewestKeys, TOLERANCE } from './lessons';

export interface Habits extends Play {
  /** The mean time between keys on the way to a match. */
  gapTicks: number;
  /** Keys that went beyond the fewest for their match, or moved nothing. Those of a chain or a sound set-up do not. */
  wasted: number;
  /** From the last match, or the start, to the end. */
  droughtTicks: number;
  /** The counter's value at the end. */
  counter: number;
}

function wastedIn(decision: Judged): number {
  const { keys, blocked, outcome, loss } = decision;
  if (outcome === null || outcome.links > 1 || (loss ?? 0) < TOLERANCE) return blocked;
  return keys.length - (fewestKeys(decision) ?? keys.length - blocked);
}

export function habitsOf(
  stretches: readonly Stretch[],
  decisions: readonly Judged[],
  counter: number,
  ticks: number,
): Habits {
  const total = (count: (decision: Judged) => number): number =>
    decisions.reduce((sum, each) => sum + count(each), 0);
  const clears = sumPlay(stretches.filter((stretch) => stretch.clears > 0));
  return {
    ...clears,
    keys: sumPlay(stretches).keys,
    gapTicks:
      total(({ view, lastTick }) => lastTick - view.tick) /
      Math.max(
        1,
        total(({ keys }) => keys.length - 1),
      ),
    wasted: total(wastedIn),
    droughtTicks: ticks - clears.ticks,
    counter,
  };
}
