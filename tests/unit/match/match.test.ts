import { describe, expect, test } from 'vitest';
import { formatAddress, parseAddress } from '../../../src/core/address/address';
import {
  afterWin,
  isFinished,
  NEW_CAMPAIGN,
  skipBonus,
  stageSettings,
} from '../../../src/core/campaign/campaign';
import { playRound } from '../../../src/core/match/duel';
import { leaderOf, scoreOf } from '../../../src/core/match/record';
import { bot, createSettings, HUMAN, tidySeed } from '../../../src/core/match/settings';
import { winInterval } from '../../../src/core/match/tally';
import { FIRST_OPPONENT } from '../../../src/core/rating/opponent';
import { boardOf, botMatch, finish, freshMatch } from '../support/rounds';

test('a match ends at the wins needed, and its round n is round n of a duel', async () => {
  const { settings, rounds } = finish(botMatch('n', 'idle', 'paper@100', { wins: 3 }));
  expect(scoreOf(rounds)).toEqual([0, 3]);
  expect(rounds[2]).toEqual((await playRound(settings, 3)).record);
});

test('swapping the bots’ seats mirrors a match', () => {
  const [ours, theirs] = [
    ['exact@300', 'paper@600'],
    ['paper@600', 'exact@300'],
  ].map((bots) => botMatch('same', ...bots, { wins: 1 }));
  const [{ ticks, winner }] = finish(ours).rounds;
  expect(finish(theirs).rounds).toMatchObject([{ ticks, winner: 3 - winner }]);
  expect([boardOf(theirs.live.round, 1), boardOf(theirs.live.round, 0)]).toEqual([
    boardOf(ours.live.round, 0),
    boardOf(ours.live.round, 1),
  ]);
});

test('drawn rounds score for nobody, and after nine the score stands', () => {
  const { rounds } = finish(botMatch('draws', 'idle', 'idle'));
  expect([rounds.length, leaderOf(rounds)]).toEqual([9, null]);
});

test('the novice beats a first visit’s opponent more often than not', () => {
  const settings = createSettings('quick', [bot('novice'), FIRST_OPPONENT], { series: 20 });
  expect(scoreOf(finish(freshMatch(settings)).rounds)[0]).toBeGreaterThan(10);
});

test('the win interval is Wilson’s', () => {
  expect(winInterval(8, 10).map((end) => end.toFixed(3))).toEqual(['0.490', '0.943']);
});

describe('the campaign', () => {
  test('runs five levels with a bonus round between each two, and rewards carry forward', () => {
    const stages = [];
    for (let state = NEW_CAMPAIGN; !isFinished(state); state = afterWin(state))
      stages.push(stageSettings('hard', state, 'c'));
    expect(stages.map(({ goal }) => goal.kind[0]).join('')).toBe('vqvqvqvqv');
    expect(stages.at(-1)).toMatchObject({
      rows: 9,
      wins: 3,
      specials: [
        ['refugee', 'wild', 'bomb', 'wild'],
        ['wild', 'bomb'],
      ],
    });
  });

  test('a skipped bonus round earns nothing', () => {
    expect(skipBonus(afterWin(NEW_CAMPAIGN))).toEqual({ level: 1, bonusDue: false, specials: [] });
  });

  test.each([
    ['level', NEW_CAMPAIGN],
    ['bonus round', afterWin(NEW_CAMPAIGN)],
  ])('the novice passes the first easy %s more often than not', (_name, state) => {
    const passes = (seed) =>
      leaderOf(finish(freshMatch(stageSettings('easy', state, seed, bot('novice')))).rounds) === 0;
    expect([...'abcdefghij'].filter(passes).length).toBeGreaterThan(5);
  });
});

describe('the address', () => {
  test.each(['', '?utm_source=x&fbclid=y', '?igsh=x', '?s=20&t=a&p=1&pp=2', '?code=1&feed=2&_ga=3', '?.'])(
    '"%s" names no match',
    (query) => expect(parseAddress(query, 's')).toBeNull(),
  );

  test.each([
    '?seed=a.&p2=exact@700&wins=3.',
    '?seed=a.&p2=exact@700&wins=3).&mc_eid=1',
    '?seed=a.&amp;p2=exact@700&amp;amp;wins=3%E3%80%82',
    '?seed=a.&p2=exact@700&wins=3?utm_source=x',
    '?wins=3&p2=exact@700!&seed=a.',
  ])('%s is as it was sent, with its seed exact', (query) => {
    expect(parseAddress(query, 's')).toEqual(parseAddress('?seed=a.&p2=exact@700&wins=3', 's'));
    expect(parseAddress(query, 's').settings.seed).toBe('a.');
  });

  test('fills in what is left out', () => {
    expect(parseAddress('?p2=Paper@300', 'fresh')).toEqual({
      online: false,
      speed: 1,
      settings: createSettings('fresh', [HUMAN, bot('paper@300,0')]),
    });
  });

  test('round-trips any settings', () => {
    const settings = createSettings(' a&b=%2C#é+@ ', [bot('novice@50,0'), bot('level3')], {
      rows: 9,
      depth: 30,
      wins: 3,
      goal: { kind: 'endless' },
      specials: [
        ['wild', 'bomb'],
        ['wild', 'bomb'],
      ],
    });
    expect(parseAddress(formatAddress(settings), 'x').settings).toEqual(settings);
  });

  test.each([
    ['p2=paper@5', /step delay of p2 is "5".*50 to 2000/],
    ['p1=deep-blue', /p1 is "deep-blue".*human, paper/],
    ['Seed=x', /"Seed"/],
    ['win=1', /"win"/],
    ['p3=paper', /"p3"/],
    ['wins=9.', /wins is "9"/],
    ['sede=x', /"sede".*seed, p1/],
    [`seed=${'x'.repeat(201)}`, /seed is 201 characters/],
    ['depth=31', /depth is "31".*1 to 30/],
    ['depth=1e1', /depth is "1e1"/],
    ['rows=6', /rows is "6".*5, 7, 9/],
    ['wins=', /wins is "".*1 to 3/],
    ['speed=NaN', /speed is "NaN".*0.25 to 16/],
    ['p1=human@300', /only a bot/],
    ['p2=paper@300,-1', /pause of p2/],
    ['p2=constructor', /p2 is "constructor"/],
    ['rows=5&rows=7', /rows twice/],
    ['specials=wild,cake', /"cake".*refugee, wild, bomb/],
  ])('refuses %s', (query, message) => {
    expect(() => parseAddress(`?${query}`, 's')).toThrow(message);
  });
});

test.each([
  ['jade-moon-7 ', 'jade-moon-7'],
  ['\u200b\u202aJade\u00a0 moon\t', 'Jade moon'],
  ['👩‍🚀 می‌خواهم', '👩‍🚀 می‌خواهم'],
])('the typed seed %j is tidied to %j', (typed, seed) => {
  expect(tidySeed(typed)).toBe(seed);
});
