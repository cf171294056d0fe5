// What a line of play is worth. All that depends only on the view is worked out once, into tables.
import { COUNTER_MAX, FIVE_FACTOR } from '../../rules/attack';
import { CELLS, COLUMNS, MIN_COLUMN } from '../../rules/board';
import { MIN_RUN } from '../../rules/run';
import { dripGap, INCOMING_TICKS, LANDING_GAP_TICKS, msToTicks, TICKS_PER_SECOND } from '../../rules/timing';
import { lineOf } from '../packed-board';
import type { BotView } from '../view';
import { COUNTER, counterValue, ELAPSED, type Future, LOAD, REFILLED, REMOVED, SENT, THREAT } from './future';
import {
  chainBehind,
  gatheredOf,
  gathering,
  holdsPair,
  MAX_GATHERED,
  mostGathered,
  rowAbove,
} from './prospects';
import type { Weights } from './weights';

/** The tables end here, and anything larger counts as this much. */
const MAX_TICKS = 60 * TICKS_PER_SECOND;
const MAX_LOAD = 3 * CELLS;

function tabulate(last: number, valueAt: (index: number) => number): Float64Array {
  const table = new Float64Array(last + 1);
  for (let index = 0; index <= last; index++) table[index] = valueAt(index);
  return table;
}

/** A cube, so that the last marbles of a five count most. */
const GATHERED_SHARE = tabulate(MAX_GATHERED, (points) => {
  const share = points / MAX_GATHERED;
  return share * share * share;
});

/** Rises from 0 to 1. It uses no `exp`, whose last digit differs between engines. */
const sigmoid = (x: number): number => 0.5 + x / (2 * Math.sqrt(1 + x * x));

/** How many marbles will have landed by each tick: the queue first, then the drip and the opponent's next. */
function forecastArrivals({ incoming, tick }: BotView, pressure: number): Int16Array {
  const perTick = 1 / dripGap(tick) + pressure / TICKS_PER_SECOND;
  const arrivals = new Int16Array(MAX_TICKS + 1);
  for (let ticks = 0; ticks <= MAX_TICKS; ticks++) {
    const due =
      incoming * Math.min(1, ticks / INCOMING_TICKS) + perTick * Math.max(0, ticks - INCOMING_TICKS);
    arrivals[ticks] = Math.floor(Math.min(due, ticks / LANDING_GAP_TICKS));
  }
  return arrivals;
}

export class Judge {
  readonly stepTicks: number;
  readonly arrivals: Int16Array;
  /** What the opponent clears in a tick, beyond the drip. */
  private readonly drainPerTick: number;
  /** By the opponent's load. */
  private readonly killWorth: Float64Array;
  private readonly counterWorth: Float64Array;
  /** By our own load. */
  private readonly riskPerTick: Float64Array;

  constructor(
    view: BotView,
    readonly weights: Readonly<Weights>,
  ) {
    const { kill, killLoad, killSeconds, killSpread, drain, counter, counterSquared, risk, riskRoom } =
      weights;
    this.stepTicks = msToTicks(view.stepMs);
    this.arrivals = forecastArrivals(view, weights.pressure);
    this.drainPerTick = Math.max(0, drain / TICKS_PER_SECOND - 1 / dripGap(view.tick));
    const fatalLoad = killLoad + killSeconds * TICKS_PER_SECOND * this.drainPerTick;
    this.killWorth = tabulate(MAX_LOAD, (load) => kill * sigmoid((load - fatalLoad) / killSpread));
    this.counterWorth = tabulate(COUNTER_MAX, (value) => value * (counter + counterSquared * value));
    this.riskPerTick = tabulate(MAX_LOAD, (load) => {
      const crowding = Math.max(0, 1 - (CELLS - load) / riskRoom);
      return (risk * crowding * crowding) / TICKS_PER_SECOND;
    });
  }

  /** The worth of the step that has just passed. */
  step(future: Future): number {
    return -this.risk(future, this.stepTicks) * this.discount(future);
  }

  /** The worth of the chain between two boards. It also adds what was sent to the threat in `after`. */
  chain(before: Future, after: Future): number {
    const { weights, counterWorth, stepTicks } = this;
    const opponentLoad = this.opponentLoad(before);
    after[THREAT] = opponentLoad + after[SENT] + this.drained(before);
    const counted = counterWorth[counterValue(after[COUNTER])] - counterWorth[counterValue(before[COUNTER])];
    const cleared = after[REMOVED] + weights.refilled * after[REFILLED];
    const waited = (weights.chainTime * (after[ELAPSED] - before[ELAPSED] - stepTicks)) / stepTicks;
    return (this.attack(after[SENT], opponentLoad) + cleared + counted - waited) * this.discount(before);
  }

  /** The worth of what is still to come from a board, which the cursor may have just `walked` on. */
  outlook(future: Future, walked: boolean): number {
    const opponentLoad = this.opponentLoad(future);
    const promise = this.chainPromise(future, opponentLoad) + this.colourPromise(future, opponentLoad);
    const danger = this.risk(future, this.weights.riskAhead * TICKS_PER_SECOND);
    return (promise - danger) * this.discount(future) + (walked ? this.weights.walk : 0);
  }

  private chainPromise(future: Future, opponentLoad: number): number {
    const above = rowAbove(future);
    let best = 0;
    for (let start = 0; start <= COLUMNS - MIN_RUN; start++) {
      const sent = chainBehind(future, above, start, future[COUNTER]);
      if (sent === 0) continue;
      const share = holdsPair(lineOf(future), start) ? this.weights.chainReady : this.weights.chainUnready;
      best = Math.max(best, share * this.attack(sent, opponentLoad));
    }
    return best;
  }

  private colourPromise(future: Future, opponentLoad: number): number {
    const { gathered, counterGathered, fiveNear } = this.weights;
    const value = counterValue(future[COUNTER]);
    const five = Math.max(0, this.attack(FIVE_FACTOR * value, opponentLoad) - this.counterWorth[value]);
    const fields = gathering(future);
    const forCounter = value < COUNTER_MAX ? GATHERED_SHARE[gatheredOf(fields, future[COUNTER] & 7)] : 0;
    return GATHERED_SHARE[mostGathered(fields)] * (gathered + fiveNear * five) + forCounter * counterGathered;
  }

  private attack(sent: number, opponentLoad: number): number {
    const { killWorth } = this;
    return (
      this.weights.sent * sent + killWorth[Math.min(opponentLoad + sent, MAX_LOAD)] - killWorth[opponentLoad]
    );
  }

  private drained(future: Future): number {
    return (this.drainPerTick * future[ELAPSED]) | 0;
  }

  private opponentLoad(future: Future): number {
    return Math.min(MAX_LOAD, Math.max(COLUMNS * MIN_COLUMN, future[THREAT] - this.drained(future)));
  }

  private risk(future: Future, ticks: number): number {
    return this.riskPerTick[Math.min(future[LOAD], MAX_LOAD)] * ticks;
  }

  private discount(future: Future): number {
    return TICKS_PER_SECOND / (TICKS_PER_SECOND + this.weights.impatience * future[ELAPSED]);
  }
}
