// Samples positions from simulated rounds, to fit the coach's chance of winning to and to test it on.

import { advantagesOf, logistic } from '../../src/core/coach/chances';
import { pointsOf } from '../../src/core/rating/rated-round';
import { Playback } from '../../src/core/replay/playback';
import { countMarbles } from '../../src/core/rules/board';
import { createStream, drawBelow } from '../../src/core/rules/random';
import type { Ruleset } from '../../src/core/rules/ruleset';
import { SPECIALS } from '../../src/core/rules/specials';
import { TICKS_PER_SECOND } from '../../src/core/rules/timing';
import { drawUniform } from '../simulation/random';
import { drawStandIns } from '../simulation/stand-in';
import { playStandIns } from '../simulation/stand-in-rounds';

const SAMPLE_TICKS = 4 * TICKS_PER_SECOND;
const STAND_IN_COUNT = 60;

export interface Moment {
  /** The first seat's advantages in this position, as `advantagesOf` gives them. */
  advantages: number[];
  /** The first seat's free cells, less the second's. */
  freeCells: number;
  /** 1 if the first seat went on to win, 0.5 for a draw and 0 for a loss. */
  won: number;
}

/** Plays a round between two random stand-ins, usually close in strength, and samples it every four seconds. */
export async function sampleRound(ruleset: Ruleset, seed: string): Promise<Moment[]> {
  const stream = createStream('pairing', seed);
  const standIns = drawStandIns(seed, STAND_IN_COUNT, 150, 2400);
  const first = drawBelow(stream, STAND_IN_COUNT);
  const apart = Math.round(
    (drawUniform(stream) - drawUniform(stream)) * (drawBelow(stream, 4) === 0 ? 30 : 8),
  );
  const pair = [standIns[first], standIns[first + apart] ?? standIns[first - apart]] as const;
  const record = await playStandIns(pair, ruleset, seed, drawBelow(stream, 6) === 0 ? SPECIALS : []);
  const won = pointsOf(record.rounds[0], 0);
  const playback = Playback.of(record, 0);
  const moments: Moment[] = [];
  for (
    playback.seek(drawBelow(stream, SAMPLE_TICKS));
    !playback.ended;
    playback.seek(playback.round.tick + SAMPLE_TICKS)
  ) {
    const [ours, theirs] = playback.round.sides.map(({ board }) => countMarbles(board));
    moments.push({
      advantages: advantagesOf(playback.round),
      freeCells: theirs - ours,
      won,
    });
  }
  return moments;
}

const SWEEPS = 400;

/** Logistic regression with no negative weight, by Newton's method on one weight at a time. */
export function fitLogistic(rows: readonly number[][], outcomes: readonly number[]): number[] {
  const weights = rows[0].map(() => 0);
  const odds = rows.map(() => 0);
  for (let step = 0; step < SWEEPS * weights.length; step++) {
    const column = step % weights.length;
    let [slope, curve] = [0, 0];
    for (let row = 0; row < rows.length; row++) {
      const chance = logistic(odds[row]);
      slope += (outcomes[row] - chance) * rows[row][column];
      curve += chance * (1 - chance) * rows[row][column] ** 2;
    }
    const change = curve > 0 ? Math.max(slope / curve, -weights[column]) : 0;
    weights[column] += change;
    for (let row = 0; row < rows.length; row++) odds[row] += change * rows[row][column];
  }
  return weights;
}
