// The rewards that `master` plays for, in points. The network learns how many of them a board has still to earn.
import { CELLS } from '../../rules/board';
import type { Ruleset } from '../../rules/ruleset';
import { TICKS_PER_SECOND } from '../../rules/timing';
import type { Forecast } from './forecast';

/** The sizes of the rewards under one rule set. */
interface Aims {
  /** The points for each marble cleared, and for each marble sent. */
  cleared: number;
  sent: number;
  /** The points for the counter's value, and for its square. They are lost again when a five resets the counter. */
  counter: number;
  counterSquared: number;
  /**
   * `kill` is the points for a burst that overflows the opponent's board. Half of it is earned when the opponent's
   * marbles, held and incoming, reach `killLoad` plus what it can clear in `killSeconds`. `killSpread` is the
   * uncertainty of that threshold, in marbles.
   */
  kill: number;
  killLoad: number;
  killSeconds: number;
  killSpread: number;
  /** The cost of one key's time on a full board. It falls quadratically with the load, to nothing at `safeLoad`. */
  risk: number;
  safeLoad: number;
  /** The discount rate: how much less a point is worth for each key's time that it lies in the future. */
  impatience: number;
}

const AIMS: Record<Ruleset, Aims> = {
  classic: {
    cleared: 1.32,
    sent: 0.195,
    counter: 2.44,
    counterSquared: 0.024,
    kill: 114,
    killLoad: 63,
    killSeconds: 7,
    killSpread: 6.1,
    risk: 10.2,
    safeLoad: 14.5,
    impatience: 0.0834,
  },
  quick: {
    cleared: 1.1,
    sent: 0.55,
    counter: 1.35,
    counterSquared: 0.004,
    kill: 190,
    killLoad: 65,
    killSeconds: 8.5,
    killSpread: 30,
    risk: 3.5,
    safeLoad: 15,
    impatience: 0.1,
  },
};

/** An S-shaped curve from 0 to 1. This file avoids `Math.exp`, whose last digit differs between engines. */
const sigmoid = (x: number): number => 0.5 + x / (2 * Math.sqrt(1 + x * x));

/** The rewards for one search. They depend on the rule set, the opponent's pace and the bot's own step delay. */
export class Rewards {
  private readonly aims: Aims;
  private readonly fatalLoad: number;
  private readonly stepTicks: number;

  constructor({ ruleset, clearing, drip, stepTicks }: Forecast) {
    this.aims = AIMS[ruleset];
    const { killLoad, killSeconds } = this.aims;
    this.fatalLoad = killLoad + killSeconds * TICKS_PER_SECOND * Math.max(0, clearing - drip);
    this.stepTicks = stepTicks;
  }

  chainPoints(cleared: number, sent: number, opponentLoad: number): number {
    const { aims } = this;
    const short = opponentLoad - this.fatalLoad;
    const buried = sigmoid((short + sent) / aims.killSpread) - sigmoid(short / aims.killSpread);
    return aims.cleared * cleared + aims.sent * sent + aims.kill * buried;
  }

  counterPoints(value: number): number {
    return value * (this.aims.counter + this.aims.counterSquared * value);
  }

  /** The points lost by spending `ticks` on a board that holds `load` marbles. */
  risk(load: number, ticks: number): number {
    const { risk, safeLoad } = this.aims;
    const crowding = Math.max(0, load - safeLoad) / (CELLS - safeLoad);
    return (risk * crowding * crowding * ticks) / this.stepTicks;
  }

  /** What a point is worth `ticks` in the future. It approximates e^-x by the first terms of the series for e^x. */
  discount(ticks: number): number {
    const x = (this.aims.impatience * ticks) / this.stepTicks;
    return 1 / (1 + x * (1 + x * (1 / 2 + x / 6)));
  }
}
