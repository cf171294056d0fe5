// One seat's keys for a whole match. All the rounds share one timeline, on which tick t of round r has the position
// (r - 1) x ROUND_SPAN + t.
import { countBefore, formatKeys, parseKeys, type TimedKey } from '../match/key-log';
import { KEYS, type Key } from '../rules/board';
import { ROUND_LIMIT_TICKS } from '../rules/timing';

export const ROUND_SPAN = ROUND_LIMIT_TICKS;

export const startOfRound = (number: number): number => (number - 1) * ROUND_SPAN;

/** The keys from position `from` up to but not including `to`, in the text form of ../match/key-log.ts. */
export interface Slice {
  from: number;
  to: number;
  keys: string;
  /** The checksum of the whole log up to `to`, which shows whether the slice continues a given copy of that log. */
  checksum: number;
}

/** One step of the FNV-1a hash. */
const addToChecksum = (checksum: number, { tick, key }: TimedKey): number =>
  Math.imul(checksum ^ (1 + tick * KEYS.length + KEYS.indexOf(key)), 0x01000193) >>> 0;

/** A log of keys that only grows, so a key that has been played is never rewritten. */
export class InputLog {
  /** The log is complete up to, but not including, this position. */
  length = 0;
  private readonly keys: TimedKey[] = [];
  private readonly byPosition = new Map<number, Key>();
  /** The checksum of the first n keys is at index n. */
  private readonly checksums = [0];

  keyAt(position: number): Key | null {
    return this.byPosition.get(position) ?? null;
  }

  checksumAt(position: number): number {
    return this.checksums[countBefore(this.keys, position)];
  }

  write(position: number, key: Key | null): void {
    this.length = position + 1;
    if (key === null) return;
    this.checksums.push(addToChecksum(this.checksums[this.keys.length], { tick: position, key }));
    this.keys.push({ tick: position, key });
    this.byPosition.set(position, key);
  }

  slice(from = 0, mostKeys = this.keys.length): Slice {
    const first = countBefore(this.keys, from);
    const to = this.keys.at(first + mostKeys)?.tick ?? this.length;
    return {
      from: Math.min(from, this.length),
      to,
      keys: formatKeys(this.keys.slice(first, first + mostKeys)),
      checksum: this.checksumAt(to),
    };
  }

  /**
   * Appends what is new in a slice, unless that would leave a gap. Returns false, and changes nothing, if the slice
   * comes from a log with other keys than this one's.
   */
  extend({ from, to, keys, checksum }: Slice): boolean {
    if (from > this.length) return true;
    if (to <= this.length) return this.checksumAt(to) === checksum;
    const added = parseKeys(keys).filter(({ tick }) => tick >= this.length && tick < to);
    if (added.reduce(addToChecksum, this.checksumAt(this.length)) !== checksum) return false;
    for (const { tick, key } of added) this.write(tick, key);
    this.length = to;
    return true;
  }
}
