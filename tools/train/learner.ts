// Fits the network's weights to samples: least squares, by AdamW.
import { FEATURES } from '../../src/core/ai/master/features';
import {
  activation,
  CHANNELS,
  FIRST_UNIT,
  OUTPUTS,
  POINTS,
  TABLES,
  UNIT_WEIGHTS,
  UNITS,
  WEIGHT_COUNT,
  type Weights,
} from '../../src/core/ai/master/network';
import { PATTERNS } from '../../src/core/ai/master/patterns';
import { TABLE_ROWS } from '../../src/core/ai/master/tables';
import type { Ruleset } from '../../src/core/rules/ruleset';
import { familiesOf } from './families';

/** A sample is a board as `Evaluator.describe` writes it, followed by the points that the board went on to earn. */
export const SAMPLE_SIZE = PATTERNS + FEATURES + 1;

const BATCH = 1024;
const MOMENTUM = 0.9;
const SQUARES_MOMENTUM = 0.995;
/**
 * The learning rates of families and of table rows, as multiples of the hidden units' rate. One sample moves dozens of
 * rows at once, so each must move only a little.
 */
const FAMILY_RATE = 0.2;
const ROW_RATE = 0.1;
/** The weight decay, which draws a row that is seldom seen back towards its families. */
const DECAY = 0.02;
/** Adam's epsilon. A gradient smaller than this is mostly noise, and is not scaled up to a full step. */
const EPSILON = 6e-4;
/**
 * This is added to the running averages, so that those of unseen rows never become subnormal numbers, which are slow.
 */
const TINY = 1e-30;

/**
 * Gives each family its own parameters, after the network's weights. `ties` is a flat list of index pairs: a row's
 * first weight, then the first parameter of one of its families. `size` is the number of parameters in all.
 */
function tieFamilies(): { ties: Int32Array; size: number } {
  const firstParts = new Map<string, number>();
  const ties: number[] = [];
  for (let row = 0; row < TABLE_ROWS; row++) {
    for (const family of familiesOf(row)) {
      const firstPart = firstParts.get(family) ?? WEIGHT_COUNT + firstParts.size * CHANNELS;
      firstParts.set(family, firstPart);
      ties.push(TABLES + row * CHANNELS, firstPart);
    }
  }
  return { ties: Int32Array.from(ties), size: WEIGHT_COUNT + firstParts.size * CHANNELS };
}

/**
 * Trains a copy of the given weights by gradient descent, on one sample after another from rounds of one rule set. Only
 * Classic rounds teach the tables, so that training for Quick can never change how `master` plays under Classic.
 */
export class Learner {
  readonly weights: Weights;
  /** The parameters that are learned. Each weight is the parameter at its own index, plus those of its families. */
  private readonly parts: Float64Array;
  private readonly ties: Int32Array;
  private readonly gradients: Float64Array;
  private readonly means: Float64Array;
  private readonly squares: Float64Array;
  private readonly features = new Float64Array(FEATURES);
  private readonly channels = new Float64Array(OUTPUTS);
  private readonly levels = new Float64Array(UNITS);
  private readonly prices = new Float64Array(OUTPUTS);
  private readonly firstUnit: number;
  private readonly learnsTables: boolean;
  private studied = 0;

  constructor(start: Weights, ruleset: Ruleset) {
    this.firstUnit = FIRST_UNIT[ruleset];
    this.learnsTables = ruleset === 'classic';
    const { ties, size } = tieFamilies();
    this.ties = ties;
    this.weights = start.slice();
    [this.parts, this.gradients, this.means, this.squares] = Array.from(
      { length: 4 },
      () => new Float64Array(size),
    );
    this.parts.set(start);
  }

  /** Learns from one sample, and returns the network's error on it in points. Weights change after each full batch. */
  train(sample: Float32Array, rate: number): number {
    const miss = this.predict(sample) - sample[SAMPLE_SIZE - 1] / POINTS;
    this.backpropagate(sample, miss / BATCH);
    if (++this.studied % BATCH === 0) this.descend(rate);
    return miss * POINTS;
  }

  /** The forward pass. It does what `runNetwork` and `boardValue` do, and keeps the values that `backpropagate` needs. */
  private predict(sample: Float32Array): number {
    const { weights, features, channels, levels, prices } = this;
    channels.fill(0)[CHANNELS] = 1;
    prices.fill(0);
    for (let pattern = 0; pattern < PATTERNS; pattern++) {
      const row = TABLES + (sample[pattern] | 0) * CHANNELS;
      for (let channel = 0; channel < CHANNELS; channel++) channels[channel] += weights[row + channel];
    }
    for (let feature = 0; feature < FEATURES; feature++) features[feature] = sample[PATTERNS + feature];
    for (let unit = 0; unit < UNITS; unit++) {
      levels[unit] = activation(weights, this.firstUnit + unit, features);
      for (let output = 0; output < OUTPUTS; output++)
        prices[output] += levels[unit] * weights[(this.firstUnit + unit) * UNIT_WEIGHTS + FEATURES + output];
    }
    return prices.reduce((sum, price, output) => sum + price * channels[output], 0);
  }

  private backpropagate(sample: Float32Array, miss: number): void {
    const { weights, features, channels, levels, prices, gradients } = this;
    for (let unit = 0; unit < UNITS; unit++) {
      if (levels[unit] === 0) continue;
      const first = (this.firstUnit + unit) * UNIT_WEIGHTS;
      let share = 0;
      for (let output = 0; output < OUTPUTS; output++) {
        gradients[first + FEATURES + output] += miss * channels[output] * levels[unit];
        share += miss * channels[output] * weights[first + FEATURES + output];
      }
      for (let feature = 0; feature < FEATURES; feature++)
        gradients[first + feature] += share * features[feature];
    }
    if (!this.learnsTables) return;
    for (let pattern = 0; pattern < PATTERNS; pattern++) {
      const row = TABLES + (sample[pattern] | 0) * CHANNELS;
      for (let channel = 0; channel < CHANNELS; channel++) gradients[row + channel] += miss * prices[channel];
    }
  }

  private descend(rate: number): void {
    const { weights, gradients, means, squares, parts, ties } = this;
    for (let tie = 0; tie < ties.length; tie += 2)
      for (let channel = 0; channel < CHANNELS; channel++)
        gradients[ties[tie + 1] + channel] += gradients[ties[tie] + channel];
    const warmUp = 1 / (1 - SQUARES_MOMENTUM ** (this.studied / BATCH));
    const learned = this.learnsTables ? parts.length : TABLES;
    for (let part = 0; part < learned; part++) {
      means[part] = MOMENTUM * means[part] + (1 - MOMENTUM) * gradients[part] + TINY;
      squares[part] =
        SQUARES_MOMENTUM * squares[part] + (1 - SQUARES_MOMENTUM) * gradients[part] * gradients[part] + TINY;
      const move = means[part] / (Math.sqrt(squares[part] * warmUp) + EPSILON);
      const tableRate = part < WEIGHT_COUNT ? ROW_RATE : FAMILY_RATE;
      parts[part] -= rate * (part < TABLES ? move : tableRate * (move + DECAY * parts[part]));
    }
    weights.set(parts.subarray(0, WEIGHT_COUNT));
    for (let tie = 0; tie < ties.length; tie += 2)
      for (let channel = 0; channel < CHANNELS; channel++)
        weights[ties[tie] + channel] += parts[ties[tie + 1] + channel];
    gradients.fill(0);
  }
}
