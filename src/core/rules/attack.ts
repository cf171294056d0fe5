import type { Colour } from './marble';
import type { Run } from './run';

export const COUNTER_MAX = 20;
export const FIVE_FACTOR = 3;
const LINK_BONUS = [0, 0, 2, 4, 8, 16, 32];

export interface Counter {
  readonly colour: Colour;
  readonly value: number;
}

/** The counter for a board that comes without one, such as a puzzle's. */
export const FIRST_COUNTER: Counter = { colour: 'R', value: 1 };

/** The marbles that a link of a chain sends on top of those for its run. The first run is link 1. */
export const linkBonus = (link: number): number => LINK_BONUS[Math.min(link, LINK_BONUS.length - 1)];

export function scoreRun(run: Run, link: number, counter: Counter): { sent: number; counter: Counter } {
  if (run.size === 5) {
    return { sent: FIVE_FACTOR * counter.value + linkBonus(link), counter: { colour: run.colour, value: 1 } };
  }
  const base = run.size - 2;
  const gain = run.colour === counter.colour ? base : 0;
  return {
    sent: base + linkBonus(link),
    counter: { colour: counter.colour, value: Math.min(COUNTER_MAX, counter.value + gain) },
  };
}
