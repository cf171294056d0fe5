// Says what a line of play is worth: the points that it earns, plus those that its last board is expected to earn.
import type { BotView } from '../view';
import { EvaluationCache } from './evaluation-cache';
import { contextFeatures, fillLineFeatures, situationOf } from './features';
import { Forecast } from './forecast';
import { boardValue, runNetwork, type Weights } from './network';
import { PATTERNS, readPatterns } from './patterns';
import { Rewards } from './rewards';
import {
  CLEARED,
  CLOCK,
  COUNTER,
  counterValue,
  DUE,
  KEPT,
  opponentLoad,
  SENT,
  type SearchState,
  startState,
} from './search-state';

const patterns = new Int32Array(PATTERNS);
const evaluations = new EvaluationCache();

/** Evaluates the lines of play that start from one view of a round. */
export class Evaluator {
  readonly forecast: Forecast;
  readonly rewards: Rewards;
  readonly start: SearchState;
  private readonly features: Float64Array;

  constructor(
    view: BotView,
    private readonly weights: Weights,
  ) {
    this.forecast = new Forecast(view);
    this.rewards = new Rewards(this.forecast);
    this.start = startState(view, this.forecast);
    this.features = contextFeatures(view, this.forecast);
  }

  /** The points that one key earns, from when it is pressed until the next key is due. */
  step(before: SearchState, after: SearchState, madeRun: boolean): number {
    const { rewards, forecast } = this;
    const now = before[CLOCK];
    let points = -rewards.risk(after[KEPT] + forecast.landed(now), after[DUE] - now);
    if (madeRun) {
      points += rewards.chainPoints(after[CLEARED], after[SENT], opponentLoad(before, now, forecast));
      points +=
        rewards.counterPoints(counterValue(after[COUNTER])) -
        rewards.counterPoints(counterValue(before[COUNTER]));
    }
    return points * this.discount(now);
  }

  /** The points that the network expects a state to earn from here on. */
  expectedPoints(state: SearchState): number {
    const chained = readPatterns(state, this.forecast.ruleset, patterns);
    let at = evaluations.find(this, situationOf(state, chained));
    if (at < 0) {
      at = ~at;
      fillLineFeatures(this.features, state, chained, this.forecast);
      runNetwork(this.weights, this.forecast.ruleset, this.features, evaluations.prices, at);
    }
    return boardValue(this.weights, patterns, evaluations.prices, at) * this.discount(state[DUE]);
  }

  /** Writes the inputs of `expectedPoints` as a training sample: first the patterns, then the features. */
  describe(state: SearchState, into: Float32Array): void {
    fillLineFeatures(
      this.features,
      state,
      readPatterns(state, this.forecast.ruleset, patterns),
      this.forecast,
    );
    into.set(patterns);
    into.set(this.features, PATTERNS);
  }

  /** The discount on points that are earned `ticks` from the view. Points at the first key count in full. */
  private discount(ticks: number): number {
    return this.rewards.discount(ticks - this.forecast.stepTicks);
  }
}
