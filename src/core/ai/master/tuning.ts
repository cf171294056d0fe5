// The arithmetic of `marbles tune`: an evolution strategy with mirrored trials, on the weights' ratios.
import { drawBelow, type Stream } from '../../rules/random';
import type { Weights } from './weights';

/** For each weight, a step up (1) or down (-1). */
export type Direction = Record<keyof Weights, number>;

export interface Trial {
  direction: Direction;
  /** Rounds won with the weights moved along the direction, less those won with them moved against it. */
  lead: number;
}

/** How far a trial moves a weight. Those that place a curve are touchier than those that scale one. */
const SPREAD = 0.4;
const NARROW_SPREADS: Partial<Weights> = { killLoad: 0.07, drain: 0.2, riskRoom: 0.25, setUpShare: 0.25 };

function mapWeights(weights: Weights, change: (value: number, name: keyof Weights) => number): Weights {
  const changed = { ...weights };
  for (const name of Object.keys(weights) as (keyof Weights)[]) changed[name] = change(weights[name], name);
  return changed;
}

export const drawDirection = (weights: Weights, stream: Stream): Direction =>
  mapWeights(weights, () => 2 * drawBelow(stream, 2) - 1);

/** Scales each weight, so that it stays positive and opposite moves cancel. */
export function move(weights: Weights, direction: Direction, distance: number): Weights {
  return mapWeights(weights, (value, name) => {
    const step = (NARROW_SPREADS[name] ?? SPREAD) * direction[name] * distance;
    return step < 0 ? value / (1 - step) : value * (1 + step);
  });
}

/** Moves the weights toward the trials that won. */
export function learn(weights: Weights, trials: readonly Trial[], rate: number): Weights {
  const slope = mapWeights(
    weights,
    (_, name) => trials.reduce((sum, { direction, lead }) => sum + lead * direction[name], 0) / trials.length,
  );
  return mapWeights(move(weights, slope, rate), (value) => Number(value.toPrecision(3)));
}
