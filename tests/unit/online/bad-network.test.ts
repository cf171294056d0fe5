import { afterEach, expect, test, vi } from 'vitest';
import { Prediction } from '../../../src/core/online/prediction';
import { RULESETS } from '../../../src/core/rules/ruleset';
import { checkOnlineMatch } from '../../../tools/simulation/online/bad-network-match';

afterEach(() => vi.restoreAllMocks());

test.each(RULESETS)(
  'under %s on a bad network, both peers and a late watcher end as one machine does, and no own board is rewound',
  (ruleset) => {
    const trials = [0, 3, 7].map((index) => checkOnlineMatch(ruleset, index));
    expect(trials.map(({ fault }) => fault)).toEqual([null, null, null]);
    expect(trials.every(({ mishaps }) => mishaps > 0)).toBe(true);
  },
);

test('that holds too when both players see their own board overflow', () => {
  const trials = [0, 3].map((index) => checkOnlineMatch('classic', index));
  expect(trials.some(({ fault, closeFinishes }) => fault === null && closeFinishes > 0)).toBe(true);
});

test('the trial notices a board that is not the true one', () => {
  vi.spyOn(Prediction.prototype, 'hear').mockReturnValue();
  expect(checkOnlineMatch('classic', 7).fault).toMatch(/false board/);
});
