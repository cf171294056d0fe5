// A small sample of what `marbles bench endurance replays` runs in full.
import { expect, test } from 'vitest';
import { RULESETS } from '../../../src/core/rules/ruleset';
import { endureRound, replayMatch } from '../../../tools/benchmark/random-matches';

const CASES = Array.from({ length: 19 }, (_, index) => index + 1);

test('rounds across bots, rule sets and random keys end with every invariant whole', () => {
  expect(CASES.map((index) => endureRound(RULESETS[index % 2], index)).filter(Boolean)).toEqual([]);
});

test('such matches play back to their recorded hashes', () => {
  expect(CASES.map(replayMatch).filter(Boolean)).toEqual([]);
});
