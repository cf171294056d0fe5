// The parts of one generation of `npm run train`, which plays some rounds and then learns from them.
import { FEATURES } from '../../src/core/ai/master/features';
import {
  FIRST_UNIT,
  TABLES,
  UNIT_WEIGHTS,
  UNITS,
  WEIGHT_COUNT,
  type Weights,
} from '../../src/core/ai/master/network';
import { clamp } from '../../src/core/common/range';
import { type Bot, createSettings, type MatchSettings, STEP_MS } from '../../src/core/match/settings';
import { createStream, drawBelow, type Stream } from '../../src/core/rules/random';
import type { Ruleset } from '../../src/core/rules/ruleset';
import { SPECIALS } from '../../src/core/rules/specials';
import { drawUniform } from '../simulation/random';
import { type Learner, SAMPLE_SIZE } from './learner';

export interface TrainingPlan {
  master: Bot;
  opponents: Bot[];
  ruleset: Ruleset;
  seed: string;
}

/** Weights to start from: the tables are zero, and the hidden units are random so that they learn different things. */
export function untrainedWeights(seed: string): Weights {
  const stream = createStream('weights', seed);
  const draw = (index: number): number =>
    (drawUniform(stream) - 0.5) * (index % UNIT_WEIGHTS < FEATURES ? 0.8 : 0.1);
  return new Float64Array(WEIGHT_COUNT).map((_, index) => (index < TABLES ? draw(index) : 0));
}

/** The given weights with nothing learned about Quick: its units are a copy of Classic's. */
export const withQuickUntrained = (weights: Weights): Weights =>
  weights
    .slice()
    .copyWithin(
      FIRST_UNIT.quick * UNIT_WEIGHTS,
      FIRST_UNIT.classic * UNIT_WEIGHTS,
      (FIRST_UNIT.classic + UNITS) * UNIT_WEIGHTS,
    );

/**
 * The settings of one training round. Both step delays vary at random, now and then by a lot, so that one set of
 * weights serves every delay and opponent.
 */
export function trainingSettings(
  { master, opponents, ruleset, seed }: TrainingPlan,
  number: number,
): MatchSettings {
  const stream = createStream('pace', number, seed);
  const wander = (usual: number, rare: number): number =>
    Math.exp((drawUniform(stream) - drawUniform(stream)) * (drawBelow(stream, 6) === 0 ? rare : usual));
  const paced = (bot: Bot, factor: number): Bot => ({
    ...bot,
    stepMs: clamp(Math.round(bot.stepMs * factor), STEP_MS),
  });
  const both = wander(0.3, 1.8);
  const players = [
    paced(master, both * wander(0.3, 1.5)),
    paced(opponents[number % opponents.length], both),
  ] as const;
  const specials = drawBelow(stream, 5) === 0 ? SPECIALS : [];
  return createSettings(seed, players, { ruleset, specials: [specials, specials] });
}

/** Trains on each of the rounds' samples once, in random order. Returns the root mean square error, in points. */
export function trainEpoch(
  learner: Learner,
  rounds: readonly Float32Array[],
  rate: number,
  stream: Stream,
): number {
  const left = rounds.flatMap((samples) =>
    Array.from({ length: samples.length / SAMPLE_SIZE }, (_, index) => samples.subarray(index * SAMPLE_SIZE)),
  );
  let squares = 0;
  for (let count = left.length; count > 0; count--) {
    const drawn = drawBelow(stream, count);
    squares += learner.train(left[drawn], rate) ** 2;
    left[drawn] = left[count - 1];
  }
  return Math.sqrt(squares / left.length);
}
