// What `master` plays for, in points. The network learns how many of them a board is still to earn.
import { CELLS } from '../../rules/board';
import { TICKS_PER_SECOND } from '../../rules/timing';
import type { Forecast } from './forecast';

const CLEARED = 1.32;
const SENT = 0.195;
/** For the counter's value, and for its square. A five gives them back. */
const COUNTER = 2.44;
const COUNTER_SQUARED = 0.024;
/**
 * For a burst that buries the opponent. Half is earned when its marbles, held and incoming, reach the load plus
 * what it clears in those ticks. The spread is how many marbles of doubt there are in that.
 */
const KILL = 114;
const KILL_LOAD = 63;
const KILL_TICKS = 7 * TICKS_PER_SECOND;
const KILL_SPREAD = 6.1;
/** The cost of a key's time on a full board. It falls as a square, to nothing at the safe load. */
const RISK = 10.2;
const SAFE_LOAD = 14.5;
/** How much less a point is worth for each key's time that it lies ahead. */
const IMPATIENCE = 0.0834;

/** Rises from 0 to 1. This file uses no `exp`, whose last digit differs between engines. */
const sigmoid = (x: number): number => 0.5 + x / (2 * Math.sqrt(1 + x * x));

export const counterPoints = (value: number): number => value * (COUNTER + COUNTER_SQUARED * value);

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

  /** What so many ticks cost on a board with this load. */
  risk(load: number, ticks: number): number {
    const crowding = Math.max(0, load - SAFE_LOAD) / (CELLS - SAFE_LOAD);
    return (RISK * crowding * crowding * ticks) / this.stepTicks;
  }

  /** What a point is worth so many ticks ahead: the first terms of an exponential. */
  discount(ticks: number): number {
    const x = (IMPATIENCE * ticks) / this.stepTicks;
    return 1 / (1 + x * (1 + x * (1 / 2 + x / 6)));
  }
}
