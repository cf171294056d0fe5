import { expect, test } from 'vitest';
import {
  boardValue,
  FIRST_UNIT,
  OUTPUTS,
  readWeights,
  runNetwork,
  storeWeights,
  TABLES,
  UNIT_WEIGHTS,
  WEIGHT_COUNT,
} from '../../../src/core/ai/master/network';
import { PATTERNS } from '../../../src/core/ai/master/patterns';
import { TABLE_ROWS } from '../../../src/core/ai/master/tables';
import { TRAINED } from '../../../src/core/ai/master/trained';
import { bot } from '../../../src/core/match/settings';
import { createStream } from '../../../src/core/rules/random';
import { trainEpoch, trainingSettings, untrainedWeights } from '../../../tools/train/generation';
import { Learner, SAMPLE_SIZE } from '../../../tools/train/learner';
import { playTrainingRound } from '../../../tools/train/self-play';
import { runTool } from './run';

const COURSE = {
  master: bot('master@400'),
  opponents: [bot('master@400')],
  ruleset: 'classic',
  seed: 'test',
};
const rounds = await Promise.all(
  [1, 2, 3, 4, 5, 6].map(
    async (number) => (await playTrainingRound(TRAINED, 4, trainingSettings(COURSE, number), number)).samples,
  ),
);

test('the built-in weights fit the network, and are stored without loss', () => {
  expect(TRAINED).toHaveLength(WEIGHT_COUNT);
  expect(readWeights(storeWeights(TRAINED))).toEqual(TRAINED);
});

test('the learner predicts just what the search does, from rows inside the tables', () => {
  const learner = new Learner(TRAINED, 'classic');
  for (let at = 0; at < rounds[0].length; at += SAMPLE_SIZE) {
    const sample = rounds[0].subarray(at, at + SAMPLE_SIZE);
    const patterns = Int32Array.from(sample.subarray(0, PATTERNS));
    const prices = new Float64Array(OUTPUTS);
    runNetwork(TRAINED, 'classic', Float64Array.from(sample.subarray(PATTERNS)), prices, 0);
    const worth = boardValue(TRAINED, patterns, prices, 0);
    expect(Math.max(...patterns)).toBeLessThan(TABLE_ROWS);
    expect(learner.train(sample, 0)).toBeCloseTo(worth - sample.at(-1), 6);
  }
});

test('study shrinks the misses on a round that was not studied, and the built-in weights miss least', () => {
  const [unseen, ...seen] = rounds;
  const missOf = (weights) => trainEpoch(new Learner(weights, 'classic'), [unseen], 0, createStream('order'));
  const learner = new Learner(untrainedWeights('test'), 'classic');
  const before = missOf(learner.weights);
  for (let pass = 0; pass < 10; pass++) trainEpoch(learner, seen, 0.004, createStream('order', pass));
  expect(missOf(learner.weights)).toBeLessThan(0.9 * before);
  expect(missOf(TRAINED)).toBeLessThan(missOf(learner.weights));
});

test('the tool prints new weights, the same for the same seed', () => {
  const args =
    '--against paper@300 master@900 --step 800 --generations 1 --trials 3 --width 10 --rate 9 --json';
  const [first, second] = [1, 2].map(() => runTool('train', args.split(' ')).stdout);
  const weights = readWeights(JSON.parse(first));
  expect(first === second).toBe(true);
  expect([weights.length, weights.some((weight, index) => weight !== TRAINED[index])]).toEqual([
    WEIGHT_COUNT,
    true,
  ]);
});

test('training for Quick changes its own units, and nothing that Classic uses', () => {
  const args = '--ruleset quick --generations 1 --trials 12 --rate 9 --json';
  const weights = readWeights(JSON.parse(runTool('train', args.split(' ')).stdout));
  const changed = [...weights.keys()].filter((index) => weights[index] !== TRAINED[index]);
  expect(changed.length).toBeGreaterThan(0);
  expect(changed.filter((index) => index < FIRST_UNIT.quick * UNIT_WEIGHTS || index >= TABLES)).toEqual([]);
});
