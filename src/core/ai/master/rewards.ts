// The rewards that `master` plays for, in points. The network learns how many of them a board has still to earn.
import { CELLS } from '../../rules/board';
import { TICKS_PER_SECOND } from '../../rules/timing';
import type { Forecast } from './forecast';

/** The points for each marble cleared, and for each marble sent. */
const CLEARED = 1.32;
const SENT = 0.195;
/** The points for the counter's value, and for its square. They are lost again when a five resets the counter. */
const COUNTER = 2.44;
const COUNTER_SQUARED = 0.024;
/**
 * KILL is the points for a burst that overflows the opponent's board. Half of it is earned when the opponent's marbles,
 * held and incoming, reach KILL_LOAD plus what it can clear in KILL_TICKS. KILL_SPREAD is the uncertainty of that
 * threshold, in marbles.
 */
const KILL = 114;
const KILL_LOAD = 63;
const KILL_TICKS = 7 * TICKS_PER_SECOND;
const KILL_SPREAD = 6.1;
/** The cost of one key's time on a full board. It falls quadratically with the load, to nothing at SAFE_LOAD. */
const RISK = 10.2;
const SAFE_LOAD = 14.5;
/** The discount rate: how much less a point is worth for each key's time that it lies in the future. */
const IMPATIENCE = 0.0834;

/** An S-shaped curve from 0 to 1. This file avoids `Math.exp`, whose last digit differs between engines. */
const sigmoid = (x: number): number => 0.5 + x / (2 * Math.sqrt(1 + x * x));

export const counterPoints = (value: number): number => value * (COUNTER + COUNTER_SQUARED * value);

/** The rewards for one search. They depend on the forecast of the opponent's pace, and on the bot's own step delay. */
export class Rewards {
  private readonly fatalLoad: number;
  private readonly stepTicks: number;

  constructor({ clearing, drip, stepTicks }: Forecast) {
    this.fatalLoad = KILL_LOAD + KILL_TICKS * Math.max(0, clearing - drip);
    this.stepTicks = stepTicks;
  }

  chainPoints(cleared: number, sent: number, opponentLoad: number): number {
    const short = opponentLoad - this.fatalLoad;
    const buried = sigmoid((short + sent) / KILL_SPREAD) - sigmoid(short / KILL_SPREAD);
    return CLEARED * cleared + SENT * sent + KILL * buried;
  }

  /** The points lost by spending `ticks` on a board that holds `load` marbles. */
  risk(load: number, ticks: number): number {
    const crowding = Math.max(0, load - SAFE_LOAD) / (CELLS - SAFE_LOAD);
    return (RISK * crowding * crowding * ticks) / this.stepTicks;
  }

  /** What a point is worth `ticks` in the future. It approximates e^-x by the first terms of the series for e^x. */
  discount(ticks: number): number {
    const x = (IMPATIENCE * ticks) / this.stepTicks;
    return 1 / (1 + x * (1 + x * (1 / 2 + x / 6)));
  }
}
