// The learned part of the evaluation. Each of a board's patterns selects a table row of CHANNELS numbers, and the rows
// are summed. A small neural network reads the features, and outputs a multiplier (a "price") for each channel and a
// base value for the situation. Only + and * are used, so every JavaScript engine gets the same result.
import type { Ruleset } from '../../rules/ruleset';
import { FEATURES } from './features';
import { PATTERNS } from './patterns';
import { TABLE_ROWS } from './tables';

export const CHANNELS = 4;
/** The network has one hidden layer, in which each rule set switches on this many units. */
export const UNITS = 32;
/** The network outputs a price for each channel, and then the situation's base value. */
export const OUTPUTS = CHANNELS + 1;
/** A unit has one weight for each feature, and then one for each output. */
export const UNIT_WEIGHTS = FEATURES + OUTPUTS;
/** An output of 1 stands for this many points, because the network learns best when its outputs are near 1. */
export const POINTS = 16;

/** All the weights in one array: first each unit's, and then, from index TABLES, each table row's channels. */
export type Weights = Float64Array;
export const TABLES = 2 * UNITS * UNIT_WEIGHTS;
export const FIRST_UNIT: Record<Ruleset, number> = { classic: 0, quick: UNITS };
export const WEIGHT_COUNT = TABLES + TABLE_ROWS * CHANNELS;

/** The weights as weights.json holds them, in whole thousandths. */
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

/** Runs the network on the features, and writes its outputs into `prices` from index `at` on. */
export function runNetwork(
  weights: Weights,
  ruleset: Ruleset,
  features: Float64Array,
  prices: Float64Array,
  at: number,
): void {
  prices.fill(0, at, at + OUTPUTS);
  const first = FIRST_UNIT[ruleset];
  for (let unit = first; unit < first + UNITS; unit++) {
    const level = activation(weights, unit, features);
    if (level === 0) continue;
    for (let output = 0; output < OUTPUTS; output++)
      prices[at + output] += level * weights[unit * UNIT_WEIGHTS + FEATURES + output];
  }
}

/** The points that a board is expected to earn. This is the search's hottest code, so the channels are unrolled. */
export function boardValue(weights: Weights, patterns: Int32Array, prices: Float64Array, at: number): number {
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
