// Measures how long a round between two like stand-ins lasts, and how much of it is tense. It runs in a worker thread.
import { Playback } from '../../src/core/replay/playback';
import { loadOf } from '../../src/core/rules/danger';
import type { Ruleset } from '../../src/core/rules/ruleset';
import type { StandIn } from '../simulation/stand-in';
import { playStandIns } from '../simulation/stand-in-rounds';

/** A round is under pressure while either side has this many marbles, held and incoming. */
const PRESSURE_LOAD = 50;

export interface RoundShape {
  ticks: number;
  pressureTicks: number;
  firstPressureTick: number;
}

export async function measureShape(standIn: StandIn, ruleset: Ruleset, seed: string): Promise<RoundShape> {
  const record = await playStandIns([standIn, standIn], ruleset, seed);
  const { ticks } = record.rounds[0];
  const shape = { ticks, pressureTicks: 0, firstPressureTick: ticks };
  Playback.of(record, 0).playThrough(({ sides, tick }) => {
    if (sides.every((side) => loadOf(side) < PRESSURE_LOAD)) return;
    shape.pressureTicks++;
    shape.firstPressureTick = Math.min(shape.firstPressureTick, tick);
  });
  return shape;
}
