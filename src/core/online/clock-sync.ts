// Keeps the two players' game clocks in step. When keys arrive, each player measures their lead: how many ticks longer
// their own input log is than the other player's. The network delay adds equally to both leads, so half of the
// difference between them is how far this clock is ahead.
import { clamp } from '../common/range';

/**
 * The most that a clock is sped up or slowed down, which is too little to feel. As both players adjust, they can make
 * up for clocks that differ by twice this.
 */
const MOST_CHANGE = 0.03;
/** The change of speed for each tick that the clock is ahead or behind. */
const CHANGE_A_TICK = 0.005;
const CLOSE_ENOUGH_TICKS = 1;
/** The weight of each new measurement in a moving average, which evens out network jitter. */
const SMOOTHING = 0.15;

/** Turns the two players' leads into a speed for this machine's clock. */
export class ClockSync {
  /** This player's latest lead, in ticks. It is sent to the other player. */
  lead = 0;
  private aheadTicks = 0;

  /** The factor to multiply elapsed time by. It is below 1 when this clock is ahead. */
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
