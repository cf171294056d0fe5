// A seat's applied keys as text: each is the ticks since the key before, then its letter. "18R18D" is R at 18, D at 36.
import type { Key } from '../rules/board';

export interface TimedKey {
  tick: number;
  key: Key;
}

export const countBefore = (keys: readonly TimedKey[], tick: number): number =>
  keys.findLastIndex((key) => key.tick < tick) + 1;

export function formatKeys(keys: readonly TimedKey[]): string {
  return keys.map(({ tick, key }, index) => `${tick - (keys[index - 1]?.tick ?? 0)}${key}`).join('');
}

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
