import { expect, test } from 'vitest';
import { reviewRound } from '../../../src/core/coach/review';
import { bestMomentOf } from '../../../src/core/match/best-moment';
import { bot, HUMAN } from '../../../src/core/match/settings';
import { startMatch } from '../../../src/core/match/start';
import { clearsSince, firstOwnTick, takeOverTick } from '../../../src/core/match/take-over';
import { tallyOf } from '../../../src/core/match/tally';
import { Playback } from '../../../src/core/replay/playback';
import { botMatch, builtIn, finish } from '../support/rounds';

const original = finish(botMatch('hands', 'paper@400', 'exact@200', { wins: 2, ruleset: 'quick' }));
const TICK = 500;

const takenOver = (player, roundIndex = 0) =>
  finish(
    startMatch(
      {
        kind: 'branched',
        record: original,
        roundIndex,
        tick: TICK,
        players: [player, original.settings.players[1]],
      },
      builtIn,
    ),
  );

test('a person who takes over and presses nothing is not judged on the bot’s moves', () => {
  expect(reviewRound(original, 0).seats[0].habits.keys).toBeGreaterThan(10);
  const { from, seats } = reviewRound(takenOver(HUMAN), 0);
  expect([from, seats[0]]).toMatchObject([
    TICK,
    { accuracy: 0, cause: 'no-clears', lessons: [], habits: { keys: 0, clears: 0, sent: 0 } },
  ]);
});

test('another bot is judged from its own first key', () => {
  const record = takenOver(bot('novice'));
  const { habits, lessons } = reviewRound(record, 0).seats[0];
  expect(habits.keys).toBe(Playback.of(record, 0).keys[0].filter(({ tick }) => tick >= TICK).length);
  expect(lessons.filter(({ view }) => view.tick < TICK)).toEqual([]);
});

test('a new pace is no take-over', () => {
  expect(takeOverTick(takenOver(bot('paper@800')), 0)).toBe(0);
});

test('the result credits a person with nothing from before their take-over, in any round', () => {
  const record = takenOver(HUMAN, 1);
  const rounds = record.rounds.map((_, index) =>
    clearsSince(Playback.of(record, index).playThrough(), firstOwnTick(record, index)),
  );
  expect(tallyOf(rounds.flatMap(([own]) => own))).toEqual({ keys: 0, clears: 0, sent: 0, longestChain: 0 });
  expect(bestMomentOf(rounds, [0]).seat).toBe(1);
});
