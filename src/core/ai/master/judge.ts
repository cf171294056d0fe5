// What a line of play is worth, for one view: the points that it earns, and those that its last board promises.
import type { BotView } from '../view';
import { Aims, counterPoints } from './aims';
import { fillLineFigures, settingFigures, situationOf } from './figures';
import { Forecast } from './forecast';
import {
  CLEARED,
  CLOCK,
  COUNTER,
  counterValue,
  DUE,
  type Future,
  KEPT,
  opponentLoad,
  SENT,
  startFuture,
} from './future';
import { appraise, type Weights, worthAt } from './network';
import { PATTERNS, seePatterns } from './patterns';
import { PriceList } from './price-list';

const patterns = new Int32Array(PATTERNS);
const priceList = new PriceList();

export class Judge {
  readonly forecast: Forecast;
  readonly aims: Aims;
  readonly start: Future;
  private readonly figures: Float64Array;

  constructor(
    view: BotView,
    private readonly weights: Weights,
  ) {
    this.forecast = new Forecast(view);
    this.aims = new Aims(this.forecast);
    this.start = startFuture(view, this.forecast);
    this.figures = settingFigures(view, this.forecast);
  }

  /** The points for one key, from its press until the next is due. */
  step(before: Future, after: Future, matched: boolean): number {
    const { aims, forecast } = this;
    const now = before[CLOCK];
    let points = -aims.risk(after[KEPT] + forecast.landed(now), after[DUE] - now);
    if (matched) {
      points += aims.chainPoints(after[CLEARED], after[SENT], opponentLoad(before, now, forecast));
      points += counterPoints(counterValue(after[COUNTER])) - counterPoints(counterValue(before[COUNTER]));
    }
    return points * this.discount(now);
  }

  /** The points that are still to come from a board. */
  outlook(future: Future): number {
    const chained = seePatterns(future, patterns);
    let at = priceList.find(this, situationOf(future, chained));
    if (at < 0) {
      at = ~at;
      fillLineFigures(this.figures, future, chained, this.forecast);
      appraise(this.weights, this.figures, priceList.prices, at);
    }
    return worthAt(this.weights, patterns, priceList.prices, at) * this.discount(future[DUE]);
  }

  /** Writes all that `outlook` goes by, to learn from: the patterns, then the figures. */
  describe(future: Future, into: Float32Array): void {
    fillLineFigures(this.figures, future, seePatterns(future, patterns), this.forecast);
    into.set(patterns);
    into.set(this.figures, PATTERNS);
  }

  /** Points count in full at the first key. */
  private discount(ticks: number): number {
    return this.aims.discount(ticks - this.forecast.stepTicks);
  }
}
