import { expect, test } from 'vitest';
import { bot, HUMAN } from '../../../src/core/match/settings';
import {
  bestAttemptsIn,
  filterReplays,
  groupBySeed,
  NO_FILTER,
  opponentsIn,
} from '../../../src/core/replay/list';

function summary(id, seed, opponent, result, rest = {}) {
  const attempt = result && {
    course: `${seed} ${opponent.name}`,
    result,
    ticks: id.length,
    aids: [],
    ...rest.attempt,
  };
  const decided = result !== 'unfinished';
  return {
    id,
    name: '',
    starred: false,
    seed,
    goal: 'versus',
    players: [HUMAN, opponent],
    decided,
    ...rest,
    attempt,
  };
}

const RECEIVED = '0123456789abcdef';
const ALL = [
  summary('hinted', 'amber', bot('level3'), 'won', { attempt: { aids: ['hints'], ticks: 1 } }),
  summary('online', 'jade', { kind: 'human', name: 'Zoë' }, null),
  summary('win', 'amber', bot('level3'), 'won', { starred: true, name: 'My Best' }),
  summary(RECEIVED, 'amber', bot('level3'), 'won', { attempt: { ticks: 1 } }),
  summary('loss', 'amber', bot('level3'), 'lost'),
  summary('other', 'amber', bot('paper'), 'lost'),
  summary('quit', 'ruby', bot('idle'), 'unfinished', { goal: 'timed' }),
];
const ids = (summaries) => Array.from(summaries, ({ id }) => id);

test.each([
  [{ search: ' ZOE ' }, ['online']],
  [{ search: 'best amb' }, ['win']],
  [{ search: 'practice' }, ['quit']],
  [{ search: '.*' }, []],
  [{ result: 'lost' }, ['loss', 'other']],
  [{ result: 'lost', opponent: 'Aggie' }, ['loss']],
  [{ result: 'unfinished' }, ['quit']],
  [{ opponent: 'A person' }, ['online']],
  [{ starred: true }, ['win']],
])('the filter %j finds %j', (filter, found) => {
  expect(ids(filterReplays(ALL, { ...NO_FILTER, ...filter }))).toEqual(found);
});

test('seeds are listed by their latest attempt, and each opponent once', () => {
  expect(groupBySeed(ALL).map(ids)).toEqual([
    ['hinted', 'win', RECEIVED, 'loss', 'other'],
    ['online'],
    ['quit'],
  ]);
  expect(opponentsIn(ALL)).toEqual(['A person', 'Aggie', 'Nobody (practice)', 'Paper A*']);
});

test('the best is the player’s own, had no help, and had others to beat', () => {
  expect(ids(bestAttemptsIn(ALL))).toEqual(['win']);
});
