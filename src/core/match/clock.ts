import type { RoundEvent } from '../rules/events';
import { TICKS_PER_SECOND } from '../rules/timing';

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** Time beyond this in one frame is a stall, and is dropped so that the game does not lurch. */
const LONGEST_FRAME_MS = 250;
/** Absorbs rounding, so that sixty frames of 1000 / 60 ms are sixty ticks. */
const EPSILON_MS = 1e-6;

/** Turns frames of any length into whole ticks. It is told the time, and never reads it. */
export class TickClock {
  private owedMs = 0;

  constructor(public speed = 1) {}

  /**
   * Calls `step` once for each tick that is due, until it returns null, and returns what happened. If `eager`,
   * one tick may be borrowed from the next frame, so that a key shows at once on a fast display.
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
