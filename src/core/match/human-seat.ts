import { clamp } from '../common/range';
import { COLUMNS, type Key, movesCursor, walkTo } from '../rules/board';
import type { RoundEvent, Seat } from '../rules/events';
import type { Side } from '../rules/side';
import type { KeySource } from './key-source';

/** A press waits out a clear; an auto-repeat never waits; a drag is dropped by a match. */
export type PressKind = 'press' | 'repeat' | 'drag';

/** A human's keys, queued so that none is lost and their order holds. */
export class HumanSeat implements KeySource {
  private queue: { key: Key; kind: PressKind }[] = [];

  constructor(private readonly seat: Seat) {}

  get hasKeys(): boolean {
    return this.queue.length > 0;
  }

  press(key: Key, kind: PressKind = 'press'): void {
    if (kind !== 'repeat' || this.queue.length === 0) this.queue.push({ key, kind });
  }

  /** Walks the cursor to a column from wherever the queued keys will leave it. */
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
