import type { Colour } from './marble';
import type { Ruleset } from './ruleset';
import type { Run } from './run';

export const COUNTER_MAX = 20;
/** A five sends this many marbles for each point of the counter. */
export const FIVE_FACTOR = 3;
/** What a run sends, apart from the counter's share of a five. Under Quick, a three or a four sends all that it clears. */
const ATTACKS: Record<Ruleset, { three: number; four: number; five: number }> = {
  classic: { three: 1, four: 2, five: 0 },
  quick: { three: 3, four: 4, five: 2 },
};
const LINK_BONUS = [0, 0, 2, 4, 8, 16, 32];

export interface Counter {
  readonly colour: Colour;
  readonly value: number;
}

/** The counter for a board that comes without one, such as a puzzle's. */
export const FIRST_COUNTER: Counter = { colour: 'R', value: 1 };

/** The marbles that a link of a chain sends on top of those for its run. The first run is link 1. */
export const linkBonus = (link: number): number => LINK_BONUS[Math.min(link, LINK_BONUS.length - 1)];

/** The marbles that a run of this size sends as the first link of a chain. `counter` is the counter's value. */
export function runAttack(ruleset: Ruleset, size: number, counter: number): number {
  const { three, four, five } = ATTACKS[ruleset];
  if (size === 5) return FIVE_FACTOR * counter + five;
  return size === 4 ? four : three;
}

export function counterAfterRun({ size, colour }: Run, counter: Counter): Counter {
  if (size === 5) return { colour, value: 1 };
  const gain = colour === counter.colour ? size - 2 : 0;
  return { colour: counter.colour, value: Math.min(COUNTER_MAX, counter.value + gain) };
}
