import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { withName } from '../../../src/core/match/record';
import { bot, createSettings, HUMAN } from '../../../src/core/match/settings';
import { attemptOf, bestOf, compareAttempts, strongestOf } from '../../../src/core/race/attempt';
import { courseId, courseOf, createCourse } from '../../../src/core/race/course';
import {
  compareWithBest,
  compareWithGhost,
  describeAttempt,
  describeInvitation,
  namesIn,
} from '../../../src/core/race/words';
import { readReplay } from '../../../src/core/replay/read';
import { botMatch, finish } from '../support/rounds';

const fixture = (name) => readReplay(readFileSync(`tests/fixtures/${name}.json`));
const attempt = (result, seconds, rest = {}) => ({
  course: 'here',
  goal: 'versus',
  result,
  rounds: result === 'won' ? [2, 1] : [0, 2],
  ticks: 60 * seconds,
  score: 0,
  aids: [],
  ...rest,
});

describe('the order of attempts', () => {
  test('is a win above a loss, a quicker win, and a longer-lasting loss', () => {
    const bestFirst = [
      attempt('won', 100),
      attempt('won', 500),
      attempt('drawn', 10),
      attempt('lost', 478),
      attempt('lost', 30),
      attempt('unfinished', 900),
    ];
    expect(bestFirst.toReversed().sort((a, b) => compareAttempts(b, a))).toEqual(bestFirst);
  });

  test('goes by the score in practice', () => {
    const [low, high] = [40, 90].map((score) => attempt('scored', 200 - score, { goal: 'timed', score }));
    expect(compareWithBest(high, low).text).toBe('A new best on this seed, by 50 points!');
    for (const [name, scoreIn] of [
      ['v1/timed', ({ tallies }) => tallies[0].sent],
      ['v1/endless', ({ record }) => record.ticks],
    ]) {
      const { record, played } = fixture(name);
      expect(attemptOf({ record, seat: 0 })).toMatchObject({ result: 'scored', score: scoreIn(played[0]) });
    }
  });

  test('gives no best to an attempt that had help or is unfinished, although it can be a ghost', () => {
    const [hinted, quit, plain] = [
      attempt('won', 5, { aids: ['hints'] }),
      attempt('unfinished', 9),
      attempt('lost', 9),
    ].map((each) => ({ attempt: each }));
    expect([bestOf([hinted, quit]), strongestOf([hinted, quit])]).toEqual([null, hinted]);
    expect([bestOf([hinted, plain]), strongestOf([plain, hinted])]).toEqual([plain, plain]);
  });
});

test.each([
  [attempt('won', 206), attempt('lost', 478), 'A new best on this seed!', true],
  [attempt('won', 206), attempt('won', 218), 'A new best on this seed, by 12 seconds!', true],
  [attempt('lost', 100), attempt('lost', 170), 'Your best stands, by 1:10.', false],
  [attempt('lost', 100), attempt('lost', 100), 'You equalled your best.', false],
  [
    attempt('won', 9, { aids: ['pace'] }),
    attempt('lost', 9),
    'Played with a changed delay, so it sets no best.',
    false,
  ],
  [attempt('lost', 9), null, 'This is now your best on this seed.', false],
])('against the best before, case %#', (mine, best, text, isAhead) => {
  expect(compareWithBest(mine, best)).toEqual({ text, isAhead });
});

test.each([
  [attempt('won', 60), attempt('won', 61), 'You win the race, by 1 second!'],
  [attempt('lost', 60), attempt('won', 99), 'Ann wins the race.'],
  [attempt('won', 60), attempt('won', 60), 'The race is a dead heat.'],
  [attempt('won', 60), attempt('unfinished', 9), 'Ann did not finish, so nobody wins the race.'],
  [
    attempt('won', 60),
    attempt('lost', 9, { course: null }),
    'You had different opponents, so nobody wins the race.',
  ],
  [
    attempt('won', 60, { aids: ['hints'] }),
    attempt('lost', 9),
    'You played with hints, so nobody wins the race.',
  ],
  [
    attempt('lost', 60),
    attempt('won', 9, { aids: ['pace'] }),
    'Ann played with a changed delay, so nobody wins the race.',
  ],
  [attempt('won', 60), attempt('lost', 9, { aids: ['hints'] }), 'You win the race!'],
])('against a ghost, case %#', (mine, ghost, text) => {
  expect(compareWithGhost(mine, ghost, 'Ann').text).toBe(text);
});

describe('a course', () => {
  const settings = createSettings('course', [HUMAN, bot('paper@300')]);
  const idOf = (change, opponents = ['paper@300'], seat = 0) =>
    courseId(
      createCourse(
        { ...settings, ...change },
        seat,
        opponents.map((text) => bot(text)),
      ),
    );

  test('is the same from either seat, and at paces that play alike', () => {
    const alike = [idOf({}, ['paper@300'], 1), idOf({}, ['paper@305']), idOf({}, ['paper@300', 'paper@300'])];
    expect(new Set([idOf({}), ...alike]).size).toBe(1);
  });

  test('differs with anything that changes the marbles or the opponent', () => {
    const changes = [
      {},
      { seed: 'x' },
      { ruleset: 'quick' },
      { rows: 9 },
      { wins: 1 },
      { depth: 3 },
      { goal: { kind: 'timed' } },
      { specials: [['wild'], []] },
      { specials: [[], ['wild']] },
    ];
    const opponents = [
      ['exact@300'],
      ['paper@400'],
      ['paper@300,500'],
      ['paper@300:weight=2'],
      ['paper@300', 'paper@400'],
    ];
    const ids = [...changes.map((change) => idOf(change)), ...opponents.map((each) => idOf({}, each))];
    expect(new Set(ids).size).toBe(ids.length);
  });

  test('cannot be made of a match against a person', () => {
    const { record } = fixture('v3/abandoned');
    expect([courseOf({ record, seat: 0 }), courseOf({ record, seat: 1 })]).toEqual([null, null]);
  });

  test('of a long series is the match that its opening rounds make', () => {
    const record = finish(botMatch('long', 'exact@50', 'idle', { series: 7, ruleset: 'quick' }));
    expect(courseOf({ record, seat: 1 }).settings).toMatchObject({
      series: null,
      wins: 2,
      players: [bot('exact@50'), HUMAN],
    });
    expect(attemptOf({ record, seat: 1 })).toMatchObject({
      result: 'lost',
      rounds: [0, 2],
      ticks: record.rounds[0].ticks + record.rounds[1].ticks,
    });
  });
});

test('a result is put into words, and a name stays one line of text', () => {
  expect(describeAttempt(attempt('won', 206, { aids: ['hints', 'pace'] }))).toBe(
    'Won 2–1 in 3:26, with hints and with a changed delay',
  );
  const record = withName(fixture('v1/timed').record, 0, '<b>Ann\u202e\n</b>');
  expect(namesIn({ record, seat: 0 }, '')[0]).toBe('<b>Ann </b>');
  expect(describeInvitation({ record, seat: 0 }, true)).toMatch(/^I scored \d+ points? at Lose Your Marble/);
});
