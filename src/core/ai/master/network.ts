// The learned judgement. A board's patterns add up to a few channels. A small network reads the figures, and
// gives the situation's own worth and a price for each channel. Only + and * are used, so every engine agrees.
import { FEATURES } from './features';
import { PATTERNS } from './patterns';
import { TABLE_ROWS } from './tables';

export const CHANNELS = 4;
export const UNITS = 32;
/** The channels' prices, then the situation's own worth. */
export const OUTPUTS = CHANNELS + 1;
/** A unit's weights: one for each figure, then one for each output. */
export const UNIT_WEIGHTS = FEATURES + OUTPUTS;
/** Points to one of the network's output, which learns best near 1. */
export const POINTS = 16;

/** Each unit's weights, then from TABLES each table row's channels. */
export type Weights = Float64Array;
export const TABLES = UNITS * UNIT_WEIGHTS;
export const WEIGHT_COUNT = TABLES + TABLE_ROWS * CHANNELS;

/** As weights.json holds them: whole thousandths. */
export interface StoredWeights {
  units: number[];
  tables: number[];
}

export const readWeights = ({ units, tables }: StoredWeights): Weights =>
  Float64Array.from(units.concat(tables), (thousandths) => thousandths / 1000);

export function storeWeights(weights: Weights): StoredWeights {
  const thousandths = Array.from(weights, (weight) => Math.round(1000 * weight));
  return { units: thousandths.slice(0, TABLES), tables: thousandths.slice(TABLES) };
}

export function activation(weights: Weights, unit: number, features: Float64Array): number {
  let sum = 0;
  for (let feature = 0; feature < FEATURES; feature++)
    sum += weights[unit * UNIT_WEIGHTS + feature] * features[feature];
  return Math.max(0, sum);
}

/** Writes the prices from `at` on. */
export function appraise(weights: Weights, features: Float64Array, prices: Float64Array, at: number): void {
  prices.fill(0, at, at + OUTPUTS);
  for (let unit = 0; unit < UNITS; unit++) {
    const level = activation(weights, unit, features);
    if (level === 0) continue;
    for (let output = 0; output < OUTPUTS; output++)
      prices[at + output] += level * weights[unit * UNIT_WEIGHTS + FEATURES + output];
  }
}

/** The points that a board is still to earn. The search's hottest code, so the channels are unrolled. */
export function worthAt(weights: Weights, patterns: Int32Array, prices: Float64Array, at: number): number {
  let first = 0;
  let second = 0;
  let third = 0;
  let fourth = 0;
  for (let pattern = 0; pattern < PATTERNS; pattern++) {
    const row = TABLES + patterns[pattern] * CHANNELS;
    first += weights[row];
    second += weights[row + 1];
    third += weights[row + 2];
    fourth += weights[row + 3];
  }
  const priced =
    prices[at] * first + prices[at + 1] * second + prices[at + 2] * third + prices[at + 3] * fourth;
  return POINTS * (priced + prices[at + CHANNELS]);
}
