import type { RoundEvent } from '../rules/events';

/** Counts of what one seat did. */
export interface Tally {
  keys: number;
  /** Matches made by a key. The later links of a chain are not counted again. */
  clears: number;
  sent: number;
  fives: number;
  longestChain: number;
}

export type Tallies = [Tally, Tally];

const emptyTally = (): Tally => ({ keys: 0, clears: 0, sent: 0, fives: 0, longestChain: 0 });
export const emptyTallies = (): Tallies => [emptyTally(), emptyTally()];

export function countEvents(tallies: Tallies, events: readonly RoundEvent[]): void {
  for (const event of events) {
    const tally = tallies[event.seat];
    if (event.type === 'key') tally.keys++;
    if (event.type !== 'match') continue;
    if (event.link === 1) tally.clears++;
    if (event.run.size === 5) tally.fives++;
    tally.sent += event.sent;
    tally.longestChain = Math.max(tally.longestChain, event.link);
  }
}

export function sumTallies(tallies: readonly Tally[]): Tally {
  return tallies.reduce(
    (sum, tally) => ({
      keys: sum.keys + tally.keys,
      clears: sum.clears + tally.clears,
      sent: sum.sent + tally.sent,
      fives: sum.fives + tally.fives,
      longestChain: Math.max(sum.longestChain, tally.longestChain),
    }),
    emptyTally(),
  );
}

/** Null where there is nothing to divide by. */
export const ratio = (part: number, whole: number): number | null => (whole === 0 ? null : part / whole);

/** The Wilson 95% interval of a win rate, which stays honest near 0 and 1. */
export function winInterval(wins: number, rounds: number): [number, number] {
  const z = 1.96;
  const centre = (wins + (z * z) / 2) / (rounds + z * z);
  const spread = (z * Math.sqrt((wins * (rounds - wins)) / rounds + (z * z) / 4)) / (rounds + z * z);
  return [Math.max(0, centre - spread), Math.min(1, centre + spread)];
}
