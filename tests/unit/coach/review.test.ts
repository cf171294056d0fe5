import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { reviewRound } from '../../../src/core/coach/review';
import { describeVerdict } from '../../../src/core/coach/words';
import { createRecord, decidingRound } from '../../../src/core/match/record';
import { Playback } from '../../../src/core/replay/playback';
import { readReplay } from '../../../src/core/replay/read';
import { copyBoard, pressKey } from '../../../src/core/rules/board';
import { SPECIALS } from '../../../src/core/rules/specials';
import { CLEAR_TICKS, msToTicks, SPRINT_TICKS } from '../../../src/core/rules/timing';
import { doesWhatItSays } from '../../../tools/benchmark/lesson-checks';
import { playStandIns } from '../../../tools/simulation/stand-in-rounds';
import { matchOn } from '../ai/arbitraries';
import { botMatch, finish, settingsFor } from '../support/rounds';
import { decisionsOf } from './decisions';

const { record: human, played } = readReplay(readFileSync('tests/fixtures/v1/human-match.json'));
const standIn = (style, rest = {}) => ({
  kind: 'stand-in',
  style,
  stepMs: 350,
  pauseMs: 300,
  unevenness: 0.3,
  wrongKeys: 0,
  ...rest,
});
const lessonsIn = ({ seats }) => seats.flatMap(({ lessons }) => lessons);

test('decisions hold every clear, and do on their own board what they did in the round', async () => {
  const clumsy = await playStandIns(
    [standIn('paper', { wrongKeys: 0.5 }), standIn('chains')],
    'classic',
    'cut',
    SPECIALS,
  );
  const decisions = decisionsOf(clumsy).flat();
  for (const { view, keys, blocked, outcome } of decisions) {
    const board = copyBoard(view.board);
    expect([...keys].filter((key) => !pressKey(board, key))).toHaveLength(blocked);
    expect(matchOn(board)?.size).toBe(outcome?.size);
  }
  expect(decisions.filter(({ outcome }) => outcome === null).length).toBeGreaterThan(0);

  const outcomes = decisionsOf(human)[0].flatMap(({ outcome }) => outcome ?? []);
  const { clears, sent, longestChain } = played[0].tallies[0];
  expect([
    outcomes.length,
    outcomes.reduce((sum, each) => sum + each.sent, 0),
    Math.max(...outcomes.map(({ links }) => links)),
  ]).toEqual([clears, sent, longestChain]);
});

describe('a stored match', () => {
  const shares = [];
  const review = reviewRound(human, 0, (share) => shares.push(share));

  test('gets three true lessons a seat, each of a few keys, on the board of its tick', () => {
    const playback = Playback.of(human, 0);
    expect(review.seats.map(({ lessons }) => lessons.length)).toEqual([3, 3]);
    review.seats.forEach(({ lessons }, seat) => {
      for (const lesson of lessons) {
        playback.seek(lesson.view.tick);
        expect(playback.keysToCome(seat, lesson.played.length)).toBe(lesson.played);
        expect(lesson.better.length).toBeLessThanOrEqual(lesson.reason === 'knock-out' ? 10 : 7);
        expect(doesWhatItSays(lesson)).toBe(true);
      }
    });
  });

  test('reports its progress in order', () => {
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect([shares[0], Math.round(shares.at(-1))]).toEqual([0, 1]);
  });
});

test('a slow builder of chains is more accurate than one who always takes the fewest keys', async () => {
  const record = await playStandIns(
    [standIn('bursts', { stepMs: 700 }), standIn('exact')],
    'classic',
    'accuracy',
  );
  const [builder, hasty] = reviewRound(record, 0).seats;
  expect(builder.accuracy).toBeGreaterThan(hasty.accuracy + 10);
  expect(hasty.habits.wasted).toBe(0);
});

test.each([
  ['slow-look', standIn('exact', { pauseMs: 2000 }), standIn('exact')],
  ['slow-keys', standIn('exact', { stepMs: 900 }), standIn('exact')],
  ['wasted-keys', standIn('exact', { wrongKeys: 0.35 }), standIn('exact')],
  ['no-chains', standIn('exact'), standIn('bursts')],
])('a round lost by %s is told so', async (cause, weak, sound) => {
  const review = reviewRound(await playStandIns([weak, sound], 'classic', 'cause'), 0);
  expect([review.loser, review.seats[0].cause]).toEqual([0, cause]);
});

test('timed practice with special marbles gets no advice that the clock would cut off', () => {
  const record = finish(
    botMatch('timed', 'level4', 'idle', { goal: { kind: 'timed' }, specials: [SPECIALS, []] }),
  );
  const review = reviewRound(record, 0);
  expect([review.seats.length, review.chances, review.turn, lessonsIn(review).length]).toEqual([
    1,
    [],
    null,
    3,
  ]);
  for (const lesson of lessonsIn(review)) {
    const { view, better, outcome } = lesson;
    expect(doesWhatItSays(lesson)).toBe(true);
    expect(
      view.tick + (better.length - 1) * msToTicks(view.stepMs) + outcome.links * CLEAR_TICKS,
    ).toBeLessThan(SPRINT_TICKS);
  }
  expect(describeVerdict(review, ['You'])).toMatch(/^What cost you most was [^,]+\.$/);
});

test('a seat that pressed nothing is told only that', () => {
  const record = finish(botMatch('still', 'idle', 'exact', { wins: 1 }));
  const review = reviewRound(record, 0);
  expect(review.seats[0]).toMatchObject({ accuracy: 0, cause: 'no-clears', lessons: [] });
  expect(describeVerdict(review, ['You', 'Exact'])).toBe(
    `You lost by making no match: there was none in ${Math.floor(record.rounds[0].ticks / 60)} s.`,
  );
});

test.each([
  [[1, 2, 2], 2],
  [[1, 1, 2], 1],
  [[1, 2], 1],
])('of rounds won by %j, the coach opens on index %i', (winners, index) => {
  expect(
    decidingRound(
      createRecord(
        settingsFor(),
        winners.map((winner) => ({ winner, ticks: 100 })),
      ),
    ),
  ).toBe(index);
});
