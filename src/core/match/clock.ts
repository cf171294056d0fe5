import type { RoundEvent } from '../rules/events';
import { TICKS_PER_SECOND } from '../rules/timing';

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** A frame longer than this is a stall. The extra time is dropped, so that the game does not lurch forward. */
const LONGEST_FRAME_MS = 250;
/** Absorbs rounding errors, so that sixty frames of 1000 / 60 ms make exactly sixty ticks. */
const EPSILON_MS = 1e-6;

/** Turns frames of any length into whole ticks. The caller supplies the elapsed time, so it never reads a clock. */
export class TickClock {
  private owedMs = 0;

  constructor(public speed = 1) {}

  /**
   * Calls `step` once for each tick that is due, stopping early if it returns null, and returns those ticks' events. If
   * `eager` is set, one tick may be borrowed from the next frame, so that a key shows at once on a fast display.
   */
  advance(elapsedMs: number, step: () => RoundEvent[] | null, eager = false): RoundEvent[] {
    const limit = LONGEST_FRAME_MS * this.speed + TICK_MS;
    this.owedMs = Math.min(this.owedMs + elapsedMs * this.speed, limit);
    const events: RoundEvent[] = [];
    for (let ticks = 0; this.owedMs >= (eager && ticks === 0 ? 0 : TICK_MS - EPSILON_MS); ticks++) {
      const happened = step();
      if (happened === null) break;
      events.push(...happened);
      this.owedMs -= TICK_MS;
    }
    return events;
  }
}
