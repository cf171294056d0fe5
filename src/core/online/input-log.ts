// One seat's keys for a whole match. All the rounds share one timeline, on which tick t of round r has the position
// (r - 1) x ROUND_SPAN + t.
import { countBefore, formatKeys, parseKeys, type TimedKey } from '../match/key-log';
import type { Key } from '../rules/board';
import { ROUND_LIMIT_TICKS } from '../rules/timing';

export const ROUND_SPAN = ROUND_LIMIT_TICKS;

export const startOfRound = (number: number): number => (number - 1) * ROUND_SPAN;

/** The keys from position `from` up to but not including `to`, in the text form of ../match/key-log.ts. */
export interface Slice {
  from: number;
  to: number;
  keys: string;
}

/** An append-only log of keys, so a key that has been played can never be rewritten. */
export class InputLog {
  /** The log is complete up to, but not including, this position. */
  length = 0;
  private readonly keys: TimedKey[] = [];
  private readonly byPosition = new Map<number, Key>();

  keyAt(position: number): Key | null {
    return this.byPosition.get(position) ?? null;
  }

  write(position: number, key: Key | null): void {
    this.length = position + 1;
    if (key === null) return;
    this.keys.push({ tick: position, key });
    this.byPosition.set(position, key);
  }

  slice(from = 0, mostKeys = this.keys.length): Slice {
    const first = countBefore(this.keys, from);
    return {
      from: Math.min(from, this.length),
      to: this.keys.at(first + mostKeys)?.tick ?? this.length,
      keys: formatKeys(this.keys.slice(first, first + mostKeys)),
    };
  }

  /** Appends what is new in a slice, unless that would leave a gap. Returns whether the log grew. */
  extend({ from, to, keys }: Slice): boolean {
    if (from > this.length || to <= this.length) return false;
    for (const { tick, key } of parseKeys(keys)) if (tick >= this.length && tick < to) this.write(tick, key);
    this.length = to;
    return true;
  }
}
