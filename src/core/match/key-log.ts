// A seat's keys as text. Each key is written as the number of ticks since the key before, then its letter. For example,
// "18R18D" is R at tick 18 and D at tick 36.
import type { Key } from '../rules/board';

export interface TimedKey {
  tick: number;
  key: Key;
}

/** How many of the keys come before `tick`. The keys must be in order. */
export const countBefore = (keys: readonly TimedKey[], tick: number): number =>
  keys.findLastIndex((key) => key.tick < tick) + 1;

export function formatKeys(keys: readonly TimedKey[]): string {
  return keys.map(({ tick, key }, index) => `${tick - (keys[index - 1]?.tick ?? 0)}${key}`).join('');
}

/** The character code of "0". */
const ZERO = 48;

/** Expects well-formed text; the replay reader checks that. */
export function parseKeys(text: string): TimedKey[] {
  const keys: TimedKey[] = [];
  let tick = 0;
  let gap = 0;
  for (let index = 0; index < text.length; index++) {
    const digit = text.charCodeAt(index) - ZERO;
    if (digit <= 9) {
      gap = gap * 10 + digit;
    } else {
      tick += gap;
      gap = 0;
      keys.push({ tick, key: text[index] as Key });
    }
  }
  return keys;
}
