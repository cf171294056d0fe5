// The rank, the next rival and the choice of rule set, with the page's real listeners and storage.
import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test } from 'vitest';
import { thinkBuiltIn } from '../../../src/core/match/duel';
import { bot, createSettings, HUMAN } from '../../../src/core/match/settings';
import { nextRival, rankOf } from '../../../src/core/progress/rank';
import { resultsOf } from '../../../src/core/progress/records';
import { evenOpponent } from '../../../src/core/rating/opponent';
import { firstVisit, reload } from './browser-stand-ins';
import { atTick, finished, playUntil, skilful, tap } from './playing';

let page = null;
beforeEach(async () => {
  page = await firstVisit();
});

const against = (text, rest = {}) =>
  page.openMatch(
    {
      kind: 'fresh',
      settings: createSettings('climb', [HUMAN, bot(text, 'quick')], { ruleset: 'quick', wins: 1, ...rest }),
    },
    thinkBuiltIn,
  );
const requested = () => page.currentVisit.value.route.request.settings;

describe('the rank', () => {
  test.each([
    ['level3', 'won', 'quick', 3],
    ['level3', 'lost', 'quick', 0],
    ['level3', 'drawn', 'classic', 0],
    ['level4@410,700', 'won', 'classic', 4],
    ['level4@450,700', 'won', 'classic', 0],
    ['level4@420,700:weight=1', 'won', 'classic', 0],
    ['level6@950', 'won', 'quick', 0],
    ['master', 'won', 'quick', 0],
    ['even', 'won', 'quick', 0],
  ])('after a match against %s was %s under %s, is %i', (opponent, outcome, ruleset, rank) => {
    expect(rankOf({ won: {}, matches: { id: { opponent, outcome, ruleset } } })).toBe(rank);
  });

  test('counts the wins that the first release recorded', async () => {
    const data = { won: { level2: 1, level5: 2, level7: 0 }, lost: { level8: 3 } };
    localStorage['lose-your-marble.progress'] = JSON.stringify({ version: 1, data });
    expect((await reload()).rank.value).toBe(5);
  });

  test('is news once, never falls, and lasts through a reload', async () => {
    const won = finished(against('level2'), skilful);
    expect([won.news.value.isNewRank, page.rank.value]).toEqual([true, 2]);
    expect(page.nextMatch(won)).toMatchObject({
      adapt: true,
      settings: { ruleset: 'quick', players: [HUMAN, evenOpponent(page.rating.value)] },
    });
    for (const match of [
      finished(against('level1'), skilful),
      finished(against('level2'), skilful),
      finished(against('level3')),
    ])
      expect(match.news.value.isNewRank).toBe(false);
    expect((await reload()).rank.value).toBe(2);
  });

  test('is not earned against a rival that was slowed, before the match or during it', () => {
    finished(against('level2@700'), skilful);
    const slowed = playUntil(against('level2'), atTick(5));
    tap(slowed, 'Equal');
    expect([finished(slowed, skilful).session.flow.state.verdict.winner, page.rank.value]).toEqual([0, 0]);
  });

  test('is earned at the notch of the slider that has the rival’s own pace', () => {
    const match = playUntil(against('level4@417'), atTick(5));
    match.session.flow.setPace(1, bot('level4'));
    finished(match, skilful);
    expect(resultsOf(page.wholeProgress(), 'quick').won).toEqual({ level4: 1 });
    expect(resultsOf(page.wholeProgress(), 'classic').won).toEqual({});
  });
});

test('the next rival is the level above the rank, and is offered once the player has a fair chance', () => {
  const at = (evenMs) => ({ ruleset: 'quick', evenMs, standardDeviation: 0.05, bursts: 0 });
  expect([null, at(1200), at(880)].map((skill) => nextRival(2, 'quick', skill).ready)).toEqual([
    false,
    false,
    true,
  ]);
  expect([
    nextRival(5, 'quick', null),
    nextRival(5, 'classic', null),
    nextRival(8, 'quick', null),
  ]).toMatchObject([
    { opponent: { name: 'level6', stepMs: 600 }, chance: null },
    { opponent: { name: 'level6', stepMs: 950 } },
    null,
  ]);
});

describe('the rule set', () => {
  const started = () => [
    ...[page.playEvenMatch, page.playDaily].map((start) => {
      start();
      return requested().ruleset;
    }),
    page.draft.value.ruleset,
  ];

  test('is Quick for Play, the daily match and set-up, until Classic is chosen', async () => {
    expect(started()).toEqual(['quick', 'quick', 'quick']);
    page.prefer({ ruleset: 'classic' });
    page = await reload();
    expect(started()).toEqual(['classic', 'classic', 'classic']);
  });

  test('is Classic in a link that names none, and gives a level its own pace', async () => {
    await page.openAnything('https://example.org/?seed=old');
    expect(requested()).toMatchObject({ ruleset: 'classic', players: [HUMAN, bot('paper@900,2500')] });
    await page.openAnything('https://example.org/?p2=level7&ruleset=quick.');
    expect(requested()).toMatchObject({ ruleset: 'quick', players: [HUMAN, { stepMs: 450 }] });
  });

  test('moves a rival in set-up to its own pace there, and leaves a pace that the player chose', () => {
    const stepsAfterChoosing = (text) => {
      page.seatPlayer(1, bot(text, 'quick'));
      return ['classic', 'quick'].map((ruleset) => {
        page.prefer({ ruleset });
        return page.draft.value.players[1].stepMs;
      });
    };
    expect(['level6', 'level6@800'].map(stepsAfterChoosing)).toEqual([
      [950, 600],
      [800, 800],
    ]);
  });

  test('keeps a Quick practice round out of the personal bests', () => {
    const match = finished(against('idle', { goal: { kind: 'endless' } }));
    expect([match.session.flow.state.verdict.noRecord, page.progress.value.bests]).toEqual([
      'This was not played under the Classic rules',
      {},
    ]);
  });

  test('is in the list of replays', async () => {
    await page.openAnything(new File([readFileSync('tests/fixtures/v3/quick.json')], 'quick.json'));
    await expect.poll(page.listReplays).toMatchObject([{ ruleset: 'quick' }]);
  });
});
