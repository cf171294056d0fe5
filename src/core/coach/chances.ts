// Estimates the chance of winning from what both players can see at one tick. It is a logistic model that treats both
// seats alike, with weights for each rule set.

import { COUNTER_MAX } from '../rules/attack';
import { CELLS, countMarbles } from '../rules/board';
import { loadOf } from '../rules/danger';
import type { Seat } from '../rules/events';
import type { Round } from '../rules/round';
import type { Ruleset } from '../rules/ruleset';
import type { Side } from '../rules/side';
import { dripGap, TICKS_PER_SECOND } from '../rules/timing';
import fitted from './chances.json';

/** The chance is sampled once in this many ticks. */
export const CHANCE_TICKS = 30;
/** A turning point spans this many intervals between samples. */
const TURN_SAMPLES = 6;

type FeatureName = keyof (typeof fitted)[Ruleset];

export const logistic = (x: number): number => 1 / (1 + Math.exp(-x));

/**
 * The model's inputs for one side. A higher value is always better and no weight is negative, so clearing or sending a
 * marble never lowers a chance.
 */
function featuresOf(side: Side, tick: number): Record<FeatureName, number> {
  const seconds = tick / TICKS_PER_SECOND;
  const load = Math.min(loadOf(side), 2 * CELLS);
  const fill = load / CELLS;
  const clearsASecond = (side.cleared + 6) / (seconds + 3);
  // The totals show a player's strength, and they do so more reliably as the round goes on.
  const sureness = seconds / (seconds + 60);
  return {
    uncrowded: -(Math.max(0, 2 * Math.min(1, fill) - 1) ** 2),
    spaceForDrip: -fill * Math.min(2, TICKS_PER_SECOND / dripGap(tick) / clearsASecond),
    unburied: -logistic((load - CELLS - 3 * clearsASecond) / 4),
    cleared: sureness * Math.log(side.cleared + 6),
    sent: sureness * Math.log(side.sent + 3),
    counter: side.counter.value / COUNTER_MAX,
    // Under Classic a board drains by itself, so a few marbles more or less say nothing until it is crowded.
    freeCells: side.ruleset === 'quick' ? 1 - countMarbles(side.board) / CELLS : 0,
  };
}

export const FEATURE_NAMES = Object.keys(fitted.classic) as FeatureName[];

/** The first seat's features minus the second's, in the order of FEATURE_NAMES. */
export function advantagesOf({ sides, tick }: Round): number[] {
  const [ours, theirs] = sides.map((side) => featuresOf(side, tick));
  return FEATURE_NAMES.map((name) => ours[name] - theirs[name]);
}

/** The first seat's chance of winning. */
export const chanceFromAdvantages = (advantages: readonly number[], ruleset: Ruleset): number =>
  logistic(
    advantages.reduce((sum, advantage, index) => sum + advantage * fitted[ruleset][FEATURE_NAMES[index]], 0),
  );

export interface Chance {
  tick: number;
  /** The first seat's chance of winning, from 0 to 1. */
  p1: number;
}

export const chanceFor = (seat: Seat, { p1 }: Chance): number => (seat === 0 ? p1 : 1 - p1);

/** The few seconds in which the winner's chance rose most. */
export interface TurningPoint {
  winner: Seat;
  from: Chance;
  to: Chance;
}

/** Returns null if the winner's chance never rose. */
export function turningPoint(chances: readonly Chance[], winner: Seat): TurningPoint | null {
  let best: TurningPoint | null = null;
  let most = 0;
  for (const [index, from] of chances.entries()) {
    const to = chances[Math.min(index + TURN_SAMPLES, chances.length - 1)];
    const rise = chanceFor(winner, to) - chanceFor(winner, from);
    if (rise > most) [best, most] = [{ winner, from, to }, rise];
  }
  return best;
}
