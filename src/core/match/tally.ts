import { sumOf } from '../common/sum';
import type { Clear } from './clears';

/** Counts of what one seat did. */
export interface Tally {
  keys: number;
  /** Runs that were made by a key. The later links of a chain are not counted. */
  clears: number;
  sent: number;

  longestChain: number;
}

/** One tally for each seat. */
export type Tallies = Tally[];

export function tallyOf(clears: readonly Clear[]): Tally {
  return {
    keys: sumOf(clears, ({ presses }) => presses.length),
    clears: sumOf(clears, ({ links }) => Number(links.length > 0)),
    sent: sumOf(clears, ({ links }) => sumOf(links, ({ sent }) => sent)),
    longestChain: clears.reduce((longest, { links }) => Math.max(longest, links.length), 0),
  };
}

export const sumTallies = (tallies: readonly Tally[]): Tally => ({
  keys: sumOf(tallies, ({ keys }) => keys),
  clears: sumOf(tallies, ({ clears }) => clears),
  sent: sumOf(tallies, ({ sent }) => sent),
  longestChain: tallies.reduce((longest, { longestChain }) => Math.max(longest, longestChain), 0),
});

/** Divides `part` by `whole`. Returns null if `whole` is 0. */
export const ratio = (part: number, whole: number): number | null => (whole === 0 ? null : part / whole);

/** The Wilson 95% interval of a win rate. Unlike the normal approximation, it stays accurate near 0 and 1. */
export function winInterval(wins: number, rounds: number): [number, number] {
  const z = 1.96;
  const centre = (wins + (z * z) / 2) / (rounds + z * z);
  const spread = (z * Math.sqrt((wins * (rounds - wins)) / rounds + (z * z) / 4)) / (rounds + z * z);
  return [Math.max(0, centre - spread), Math.min(1, centre + spread)];
}
