import { expect, test } from 'vitest';
import { causeOf, finalBurst } from '../../../src/core/coach/causes';
import { describeCause } from '../../../src/core/coach/words';
import { localKeySources } from '../../../src/core/match/local-key-sources';
import { bot, createSettings } from '../../../src/core/match/settings';
import { Playback } from '../../../src/core/replay/playback';
import { CELLS } from '../../../src/core/rules/board';
import { loadOf } from '../../../src/core/rules/danger';
import { thinkNarrowly } from '../ai/narrow-master';
import { finish, freshMatch } from '../support/rounds';
import { decisionsOf } from './decisions';

const SOUND = {
  clears: 40,
  ticks: 4000,
  lookTicks: 1200,
  keys: 140,
  cleared: 160,
  sent: 80,
  chains: 10,
  gapTicks: 18,
  wasted: 7,
  droughtTicks: 50,
  counter: 3,
  fiveSends: 9,
};
const CROWDED = { tick: 3900, sent: 45, freeCells: 20 };

test.each([
  [
    { lookTicks: 3600, ticks: 6400 },
    null,
    'You lost by looking too long: 1.5 s before starting on each match, against 0.5 s for Mib.',
  ],
  [
    { gapTicks: 45, ticks: 6700 },
    null,
    'You lost by pressing keys slowly: 0.75 s from one key to the next, against 0.30 s for Mib.',
  ],
  [
    { keys: 200, wasted: 67, ticks: 5000 },
    null,
    'You lost by wasting keys: 67 of 200 were not needed, against 7 of 140 for Mib.',
  ],
  [
    { chains: 1, cleared: 125, sent: 45 },
    null,
    'You lost by making too few chains: 1 of 40 matches set off a chain, against 10 of 40 for Mib.',
  ],
  [
    { counter: 18, fiveSends: 54 },
    null,
    'You lost by not using the counter for a five: it ended at ×18, so a five would have sent 54 marbles.',
  ],
  [{}, CROWDED, 'You lost by having no room for one big attack: 45 marbles came at 1:05, with room for 20.'],
  [{ droughtTicks: 3000 }, CROWDED, 'You lost by making no match: there was none in the last 50 s.'],
  [
    { sent: 78 },
    null,
    'You lost with no one habit to blame: 238 marbles cleared and sent, against 240 for Mib.',
  ],
])('%j, with the burst %j', (change, burst, sentence) => {
  const habits = { ...SOUND, ...change };
  const seats = [{ cause: causeOf(habits, SOUND, burst), habits, burst }, { habits: SOUND }];
  expect(describeCause({ loser: 0, seats }, 0, ['You', 'Mib'])).toBe(sentence);
});

test('a burst does not excuse a player who was far behind anyway', () => {
  expect(
    causeOf(
      { ...SOUND, clears: 20, cleared: 80, sent: 40, keys: 70, wasted: 3, chains: 5, lookTicks: 2600 },
      SOUND,
      CROWDED,
    ),
  ).toBe('slow-look');
});

test("a burst's numbers are those of the round", () => {
  const bursts = ['a', 'b', 'c', 'd', 'e', 'f'].flatMap((seed) => {
    const settings = createSettings(seed, [bot('master@200'), bot('level4')], { wins: 1, rows: 9 });
    const record = finish(freshMatch(settings, localKeySources(thinkNarrowly)));
    const [{ winner, ticks }] = record.rounds;
    const playback = Playback.of(record, 0);
    const burst = winner && finalBurst(decisionsOf(record)[winner - 1], ticks);
    if (!burst) return [];
    playback.seek(burst.tick);
    const freeCells = CELLS - loadOf(playback.round.sides[2 - winner]);
    const later = [];
    while (!playback.ended)
      later.push(...playback.step().filter(({ type, seat }) => type === 'run' && seat === winner - 1));
    const chain = later.filter(({ link }, index) => link === index + 1);
    expect(burst).toMatchObject({ sent: chain.reduce((sum, { sent }) => sum + sent, 0), freeCells });
    return [burst];
  });
  expect(bursts.length).toBeGreaterThan(1);
});
