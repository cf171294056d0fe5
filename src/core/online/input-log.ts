// One seat's keys for a whole match, on one line: tick t of round r is at place (r - 1) x ROUND_SPAN + t.
import { countBefore, formatKeys, parseKeys, type TimedKey } from '../match/key-log';
import type { Key } from '../rules/board';
import { ROUND_LIMIT_TICKS } from '../rules/timing';

export const ROUND_SPAN = ROUND_LIMIT_TICKS;

export const startOfRound = (number: number): number => (number - 1) * ROUND_SPAN;

/** Every key from one place up to another, as key-log.ts writes them. */
export interface Slice {
  from: number;
  to: number;
  keys: string;
}

/** It only ever grows, so what is on it cannot be rewritten. */
export class InputLog {
  /** Every place before this is known. */
  length = 0;
  private readonly keys: TimedKey[] = [];
  private readonly byPlace = new Map<number, Key>();

  keyAt(place: number): Key | null {
    return this.byPlace.get(place) ?? null;
  }

  write(place: number, key: Key | null): void {
    this.length = place + 1;
    if (key === null) return;
    this.keys.push({ tick: place, key });
    this.byPlace.set(place, key);
  }

  slice(from = 0, mostKeys = this.keys.length): Slice {
    const first = countBefore(this.keys, from);
    return {
      from: Math.min(from, this.length),
      to: this.keys.at(first + mostKeys)?.tick ?? this.length,
      keys: formatKeys(this.keys.slice(first, first + mostKeys)),
    };
  }

  /** Takes what is new in a slice, unless that would leave a gap. Returns whether the tape grew. */
  extend({ from, to, keys }: Slice): boolean {
    if (from > this.length || to <= this.length) return false;
    for (const { tick, key } of parseKeys(keys)) if (tick >= this.length && tick < to) this.write(tick, key);
    this.length = to;
    return true;
  }
}
