// Brings two clocks together. Each player finds how far their tape is ahead of the other's as its news arrives.
// The delay adds alike to both leads, so half their difference is how far this clock is ahead.
import { clamp } from '../common/range';

/** Too little to feel. Between them the two make up for clocks that differ by twice this. */
const MOST_CHANGE = 0.03;
const CHANGE_A_TICK = 0.005;
const CLOSE_ENOUGH_TICKS = 1;
/** The weight of each new measure, so that jitter evens out. */
const SMOOTHING = 0.15;

export class ClockSync {
  lead = 0;
  private aheadTicks = 0;

  /** What to multiply time by. */
  get factor(): number {
    const excess =
      this.aheadTicks - clamp(this.aheadTicks, { min: -CLOSE_ENOUGH_TICKS, max: CLOSE_ENOUGH_TICKS });
    return 1 - clamp(excess * CHANGE_A_TICK, { min: -MOST_CHANGE, max: MOST_CHANGE });
  }

  measure(lead: number, theirLead: number): void {
    this.lead = lead;
    this.aheadTicks += SMOOTHING * ((lead - theirLead) / 2 - this.aheadTicks);
  }
}
