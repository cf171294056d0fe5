import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { rateBot } from '../../../src/cli/rate/rate-bot';
import { bot } from '../../../src/core/match/settings';
import { rate } from '../../../src/core/rating/estimator';
import { rateRound } from '../../../src/core/rating/rated-round';
import { intervalOf, roundDelay } from '../../../src/core/rating/scale';
import { readReplay } from '../../../src/core/replay/read';
import { playAgainstBot } from '../../../tools/simulation/stand-in-rounds';
import { expectRefusal, folder, json, run, scratchFile } from './run';

const saved = join(folder, 'rated.json');
const fixture = (name) => `tests/fixtures/v1/${name}.json`;
beforeAll(() => json('duel', '--p1', 'idle', '--p2', 'paper@500', '--rounds', '3', '--save', saved));

test('a recorded seat is rated by the page’s estimator, and a round given twice counts once', () => {
  const { record } = readReplay(readFileSync(saved));
  const rating = rate(record.rounds.map((_, index) => rateRound(record, index, 1)));
  const evenMs = roundDelay(rating.evenMs);
  expect(json('rate', '--seat', '2', '--replay', saved, saved)).toEqual({
    evenMs,
    interval: intervalOf(rating),
    opponent: `paper@${evenMs}`,
  });
  expect(evenMs / 500).toBeCloseTo(1, 0.5);
});

test('rounds that do not count are named, and the rest are rated', () => {
  const { status, stdout, stderr } = run(['rate', '--seat', '2', '--replay', fixture('specials'), saved]);
  expect([status, stderr]).toEqual([0, expect.stringMatching(/left out. Played with special marbles/)]);
  expect(stdout).toMatch(/^even delay +\d+ ms\n.*\non the ladder +between Cat's Eye and Steelie\n/);
});

test.each([
  [['--seat', '1', '--replay', saved], /Seat 1 cannot be rated. Too little play to rate.*3 rounds/],
  [['--seat', '2', '--replay', fixture('timed')], /timed.json": This replay has no seat 2/],
  [['--seat', '3', '--replay', saved], /--seat is "3"; it must be one of 1, 2/],
  [['--seat', '1', '--replay', saved, fixture('export')], /export.json": This is an export/],
  [['paper', '--seat', '1'], /either a BOT.* or both --seat and --replay/],
])('rate %j is refused', (args, message) => {
  expectRefusal(run(['rate', ...args]), message);
});

test('an outside bot is asked, and one that never clears cannot be rated', () => {
  const script = scratchFile(
    'waits.mjs',
    `process.stdin.on('data', (data) => process.stdout.write(String(data).replace(/.+/g, '{"keys": ""}')));`,
  );
  const { status, stderr } = run(['rate', 'waits@2000', '--bot', `waits=node ${script}`]);
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/marbles: Too little play to rate: the bot made/),
  ]);
});

test('a bot is placed by playing it, ever nearer to its own pace', async () => {
  const opponents = [];
  const playBatch = (opponent, seeds) => {
    opponents.push(opponent.stepMs);
    return Promise.all(seeds.map((seed) => playAgainstBot(bot('paper@1600'), opponent, 'classic', seed)));
  };
  const [low, high] = intervalOf(await rateBot(playBatch, 'classic', 'test', [3, 6, 12]));
  expect([low < 1600, high > 1600, high / low < 1.3]).toEqual([true, true, true]);
  expect(opponents.at(-1) / 1600).toBeCloseTo(1, 0.5);
});
