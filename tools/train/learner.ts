// Fits the network's weights to samples: least squares, by AdamW.
import { FEATURES } from '../../src/core/ai/master/features';
import {
  activation,
  CHANNELS,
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
import { familiesOf } from './families';

/** A sample is a board as `Judge.describe` writes it, then the points that it went on to earn. */
export const SAMPLE_SIZE = PATTERNS + FEATURES + 1;

const BATCH = 1024;
const MOMENTUM = 0.9;
const MEMORY = 0.995;
/** Against the units' rate. A sample moves dozens of rows at once, so each must move little. */
const FAMILY_RATE = 0.2;
const ROW_RATE = 0.1;
/** Draws a row that is seldom seen back to its families. */
const DECAY = 0.02;
/** A slope smaller than this is mostly luck, and is not scaled up to a full step. */
const NOISE = 6e-4;
/** Keeps the averages of unseen rows out of the subnormal numbers, which are slow. */
const TINY = 1e-30;

/** Pairs of a row's first weight and its family's first part, and how many parts there are in all. */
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

export class Learner {
  readonly weights: Weights;
  /** What is learned. A weight is its own part, at the same index, plus those of its families. */
  private readonly parts: Float64Array;
  private readonly ties: Int32Array;
  private readonly slopes: Float64Array;
  private readonly means: Float64Array;
  private readonly squares: Float64Array;
  private readonly features = new Float64Array(FEATURES);
  private readonly channels = new Float64Array(OUTPUTS);
  private readonly levels = new Float64Array(UNITS);
  private readonly prices = new Float64Array(OUTPUTS);
  private studied = 0;

  constructor(start: Weights) {
    const { ties, size } = tieFamilies();
    this.ties = ties;
    this.weights = start.slice();
    [this.parts, this.slopes, this.means, this.squares] = Array.from(
      { length: 4 },
      () => new Float64Array(size),
    );
    this.parts.set(start);
  }

  /** Returns by how many points the network missed the sample. */
  study(sample: Float32Array, rate: number): number {
    const miss = this.predict(sample) - sample[SAMPLE_SIZE - 1] / POINTS;
    this.blame(sample, miss / BATCH);
    if (++this.studied % BATCH === 0) this.descend(rate);
    return miss * POINTS;
  }

  /** As `appraise` and `worthAt`, keeping what `blame` needs. */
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
      levels[unit] = activation(weights, unit, features);
      for (let output = 0; output < OUTPUTS; output++)
        prices[output] += levels[unit] * weights[unit * UNIT_WEIGHTS + FEATURES + output];
    }
    return prices.reduce((sum, price, output) => sum + price * channels[output], 0);
  }

  private blame(sample: Float32Array, miss: number): void {
    const { weights, features, channels, levels, prices, slopes } = this;
    for (let unit = 0; unit < UNITS; unit++) {
      if (levels[unit] === 0) continue;
      const first = unit * UNIT_WEIGHTS;
      let share = 0;
      for (let output = 0; output < OUTPUTS; output++) {
        slopes[first + FEATURES + output] += miss * channels[output] * levels[unit];
        share += miss * channels[output] * weights[first + FEATURES + output];
      }
      for (let feature = 0; feature < FEATURES; feature++)
        slopes[first + feature] += share * features[feature];
    }
    for (let pattern = 0; pattern < PATTERNS; pattern++) {
      const row = TABLES + (sample[pattern] | 0) * CHANNELS;
      for (let channel = 0; channel < CHANNELS; channel++) slopes[row + channel] += miss * prices[channel];
    }
  }

  private descend(rate: number): void {
    const { weights, slopes, means, squares, parts, ties } = this;
    for (let tie = 0; tie < ties.length; tie += 2)
      for (let channel = 0; channel < CHANNELS; channel++)
        slopes[ties[tie + 1] + channel] += slopes[ties[tie] + channel];
    const warmUp = 1 / (1 - MEMORY ** (this.studied / BATCH));
    for (let part = 0; part < parts.length; part++) {
      means[part] = MOMENTUM * means[part] + (1 - MOMENTUM) * slopes[part] + TINY;
      squares[part] = MEMORY * squares[part] + (1 - MEMORY) * slopes[part] * slopes[part] + TINY;
      const move = means[part] / (Math.sqrt(squares[part] * warmUp) + NOISE);
      const tableRate = part < WEIGHT_COUNT ? ROW_RATE : FAMILY_RATE;
      parts[part] -= rate * (part < TABLES ? move : tableRate * (move + DECAY * parts[part]));
    }
    weights.set(parts.subarray(0, WEIGHT_COUNT));
    for (let tie = 0; tie < ties.length; tie += 2)
      for (let channel = 0; channel < CHANNELS; channel++)
        weights[ties[tie] + channel] += parts[ties[tie + 1] + channel];
    slopes.fill(0);
  }
}
