// What a line of play is worth. All that depends only on the view is worked out once, into tables.
import { COUNTER_MAX, FIVE_FACTOR } from '../../rules/attack';
import { CELLS, COLUMNS, countMarbles } from '../../rules/board';
import { MIN_RUN } from '../../rules/run';
import { dripGap, INCOMING_TICKS, LANDING_GAP_TICKS, msToTicks, TICKS_PER_SECOND } from '../../rules/timing';
import { lineOf } from '../packed-board';
import type { BotView } from '../view';
import { COUNTER, counterValue, ELAPSED, type Future, LOAD } from './future';
import { chainBehind, gathered, holdsPair, MAX_GATHERED, rowAbove } from './prospects';
import type { Weights } from './weights';

/** The tables end here, and anything larger counts as this much. */
const MAX_TICKS = 60 * TICKS_PER_SECOND;
const MAX_BURST = 160;
const MAX_LOAD = 2 * CELLS;

function tabulate(last: number, valueAt: (index: number) => number): Float64Array {
  const table = new Float64Array(last + 1);
  for (let index = 0; index <= last; index++) table[index] = valueAt(index);
  return table;
}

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
  private readonly burstWorth: Float64Array;
  private readonly counterWorth: Float64Array;
  private readonly riskPerTick: Float64Array;
  private readonly fiveShare: Float64Array;

  constructor(
    view: BotView,
    readonly weights: Readonly<Weights>,
  ) {
    const { sent, kill, killLoad, killSpread, counter, counterSquared, risk, safeLoad } = weights;
    this.stepTicks = msToTicks(view.stepMs);
    this.arrivals = forecastArrivals(view, weights.pressure);
    const opponentLoad = countMarbles(view.opponent.board) + view.opponent.incoming;
    const buried = (burst: number): number => sigmoid((opponentLoad + burst - killLoad) / killSpread);
    this.burstWorth = tabulate(MAX_BURST, (burst) => sent * burst + kill * (buried(burst) - buried(0)));
    this.counterWorth = tabulate(COUNTER_MAX, (value) => value * (counter + counterSquared * value));
    this.riskPerTick = tabulate(MAX_LOAD, (load) => {
      const crowding = Math.max(0, load - safeLoad) / Math.max(1, CELLS - safeLoad);
      return (risk * crowding * crowding) / TICKS_PER_SECOND;
    });
    this.fiveShare = tabulate(MAX_GATHERED, (points) => {
      const share = points / MAX_GATHERED;
      return share * share * share;
    });
  }

  /** The worth of a chain that starts from `before` and leaves `counter`. */
  chainGain(before: number, counter: number, sent: number, removed: number, delay: number): number {
    const { weights, counterWorth } = this;
    const counted = counterWorth[counterValue(counter)] - counterWorth[counterValue(before)];
    const waited = (weights.chainTime * delay) / this.stepTicks;
    return this.burst(sent) + weights.removed * removed + counted - waited;
  }

  /** The cost of living through some ticks with a load. */
  risk(load: number, ticks: number): number {
    return this.riskPerTick[Math.min(load, MAX_LOAD)] * ticks;
  }

  /** What a gain this many ticks ahead is worth now. */
  discount(ticks: number): number {
    return TICKS_PER_SECOND / (TICKS_PER_SECOND + this.weights.impatience * ticks);
  }

  /** The worth of what is still to come from a board. */
  outlook(future: Future): number {
    const { weights } = this;
    const counter = future[COUNTER];
    const above = rowAbove(future);
    let chain = 0;
    for (let start = 0; start <= COLUMNS - MIN_RUN; start++) {
      const sent = chainBehind(future, above, start, counter);
      if (sent === 0) continue;
      const share = holdsPair(lineOf(future), start) ? weights.chainReady : weights.chainUnready;
      chain = Math.max(chain, share * this.burst(sent));
    }
    const value = counterValue(counter);
    const five = Math.max(0, this.burst(FIVE_FACTOR * value) - this.counterWorth[value]);
    const gathering = this.fiveShare[gathered(future)] * (weights.gathered + weights.fiveNear * five);
    const danger = this.risk(future[LOAD], weights.riskAhead * TICKS_PER_SECOND);
    return (chain + gathering - danger) * this.discount(future[ELAPSED]);
  }

  private burst(sent: number): number {
    return this.burstWorth[Math.min(sent, MAX_BURST)];
  }
}
