import { afterEach, expect, test, vi } from 'vitest';
import { Prediction } from '../../../src/core/online/prediction';
import { checkOnlineMatch } from '../../../tools/simulation/online/bad-network-match';

afterEach(() => vi.restoreAllMocks());

test('on a bad network both peers and a late watcher end as one machine does, and no own board is rewound', () => {
  const trials = [0, 3, 7].map(checkOnlineMatch);
  expect(trials.map(({ fault }) => fault)).toEqual([null, null, null]);
  expect(trials.every(({ mishaps }) => mishaps > 0)).toBe(true);
  expect(trials.some(({ closeFinishes }) => closeFinishes > 0)).toBe(true);
});

test('the trial notices a board that is not the true one', () => {
  vi.spyOn(Prediction.prototype, 'hear').mockReturnValue();
  expect(checkOnlineMatch(7).fault).toMatch(/false board/);
});
