import { clamp } from '../common/range';
import { COLUMNS, type Key, movesCursor, walkTo } from '../rules/board';
import type { RoundEvent, Seat } from '../rules/events';
import type { Side } from '../rules/side';
import type { KeySource } from './key-source';

/**
 * How a key was given. During a clear, a `press` waits for the clear to end, and an auto-`repeat` is dropped instead of
 * waiting. The queued keys of a `drag` are dropped as soon as the seat makes a run.
 */
export type PressKind = 'press' | 'repeat' | 'drag';

/** The key source for a human. Keys are queued, so that none is lost and they are played in order. */
export class HumanSeat implements KeySource {
  private queue: { key: Key; kind: PressKind }[] = [];

  constructor(private readonly seat: Seat) {}

  get hasKeys(): boolean {
    return this.queue.length > 0;
  }

  press(key: Key, kind: PressKind = 'press'): void {
    if (kind !== 'repeat' || this.queue.length === 0) this.queue.push({ key, kind });
  }

  /** Queues the keys that take the cursor to a column, starting from wherever the queued keys will leave it. */
  aim(column: number, cursor: number): void {
    let at = cursor;
    for (const { key } of this.queue) {
      if (movesCursor(key)) at = clamp(at + (key === 'R' ? 1 : -1), { min: 0, max: COLUMNS - 1 });
    }
    for (const key of walkTo(column, at)) this.press(key);
  }

  keyFor(side: Side): Key | null {
    const next = this.queue[0];
    if (next === undefined) return null;
    const mustWait = side.clearing !== null && !movesCursor(next.key);
    if (!mustWait || next.kind === 'repeat') this.queue.shift();
    return mustWait ? null : next.key;
  }

  afterTick(events: readonly RoundEvent[]): void {
    if (events.some((event) => event.type === 'run' && event.seat === this.seat && event.link === 1)) {
      this.queue = this.queue.filter(({ kind }) => kind !== 'drag');
    }
  }
}
