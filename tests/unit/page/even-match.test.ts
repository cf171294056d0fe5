// Play, the daily match and the progress that they leave, with the page's real listeners and storage.
import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { solveShortest } from '../../../src/core/ai/shortest';
import { thinkBuiltIn } from '../../../src/core/match/duel';
import { playersAt } from '../../../src/core/match/record';
import { bot, createSettings, HUMAN } from '../../../src/core/match/settings';
import {
  DAY_MS,
  dailyMessage,
  dailySettings,
  longestStreak,
  streakAt,
} from '../../../src/core/progress/daily';
import { resultsOf } from '../../../src/core/progress/records';
import { evenOpponent, FIRST_OPPONENT } from '../../../src/core/rating/opponent';
import { firstVisit, give, reload } from './browser-stand-ins';
import { atTick, CODES, finished, inPhase, playUntil, tap } from './playing';

const PROGRESS = 'lose-your-marble.progress';
const NOON = Date.parse('2026-03-14T12:00Z');

let page = null;
beforeEach(async () => {
  vi.spyOn(Date, 'now').mockReturnValue(NOON);
  page = await firstVisit();
});

/** Makes a three every so many ticks. */
const every = (ticks) => (match) => {
  const {
    round,
    flow,
    match: { live },
  } = match.session;
  if (round.tick % ticks !== 0 || live.hasKeys || !flow.takesKeys) return;
  for (const key of solveShortest('exact', round.sides[0].board, 3, 8).keys ?? 'TD') tap(match, CODES[key]);
};
const steady = every(200);

const open = (request, seed = request.settings.seed) =>
  page.openMatch({ ...request, settings: { ...request.settings, seed } }, thinkBuiltIn);
async function pressPlay(seed = 'even') {
  page.playEvenMatch();
  return open(page.currentVisit.value.route.request, seed);
}
const oneRound = (seed, rest = {}) =>
  open({ kind: 'fresh', settings: createSettings(seed, [HUMAN, bot('level3')], { wins: 1, ...rest }) });
const opponentOf = ({ session }) => session.flow.state.players[1];

describe('Play', () => {
  test('starts gently, moves only between rounds, counts the match, and remembers after a reload', async () => {
    const match = playUntil(await pressPlay(), inPhase('round-over'), steady);
    const next = evenOpponent(page.rating.value);
    expect([opponentOf(match), match.session.flow.state.upcoming]).toEqual([FIRST_OPPONENT, next]);
    expect(next.stepMs / 1050).toBeCloseTo(1, 0.6);
    const record = finished(match, steady).session.match.record();
    expect(playersAt(record, 1)[1]).toEqual(next);
    expect(record.rounds.flatMap(({ changes }) => changes).every(({ tick }) => tick === 0)).toBe(true);
    const { won, lost } = resultsOf(page.wholeProgress(), 'quick');
    expect([match.session.flow.state.verdict.noRecord, { ...won, ...lost }]).toEqual([null, { even: 1 }]);
    const offered = page.nextMatch(match);
    expect([offered.adapt, offered.settings.seed === 'even']).toEqual([true, false]);
    page = await reload();
    expect(page.wholeProgress().rounds).toHaveLength(record.rounds.length);
    expect(opponentOf(await pressPlay())).toEqual(offered.settings.players[1]);
  });

  test('learns from a round that is quit, and counts one that goes on after a pause once', async () => {
    const match = playUntil(await pressPlay(), atTick(1500), steady);
    tap(match, 'Escape');
    expect(page.wholeProgress().rounds).toMatchObject([{ clears: 8, result: null }]);
    expect(opponentOf(await pressPlay()).pauseMs).toBe(0);
    tap(match, 'KeyP');
    expect(opponentOf(playUntil(match, inPhase('round-over'), steady))).toEqual(FIRST_OPPONENT);
    expect(page.wholeProgress().rounds).toMatchObject([{ result: { score: 1 } }]);
  });

  test('meets a very quick player with a better planner, under its own name', async () => {
    const match = playUntil(await pressPlay(), inPhase('round-over'), every(30));
    expect(match.session.names[1]).toBe('Paper A*');
    playUntil(match, inPhase('countdown'));
    expect([match.session.names[1], opponentOf(match).stepMs >= 200]).toEqual(['Master', true]);
  });

  test('keeps a delay that the player sets, in later rounds and the next match', async () => {
    const match = playUntil(await pressPlay(), inPhase('round-over'), steady);
    tap(match, 'Equal');
    playUntil(match, inPhase('playing'));
    expect(opponentOf(match)).toEqual(bot('paper@1050,6500'));
    expect(page.nextMatch(match)).toMatchObject({
      adapt: false,
      settings: { players: [HUMAN, opponentOf(match)] },
    });
  });

  test('stays as it is after a round with hints or with no play, and says why', async () => {
    const [hinted, idle] = [await pressPlay(), await pressPlay()];
    hinted.session.match.aids.add('hints');
    playUntil(hinted, inPhase('round-over'), steady);
    playUntil(idle, inPhase('round-over'));
    expect(
      [hinted, idle].map(({ news, session }) => [news.value.whyUnrated, session.flow.state.upcoming]),
    ).toEqual([
      ['Played with hints', FIRST_OPPONENT],
      [expect.stringMatching(/^Too little play/), FIRST_OPPONENT],
    ]);
    expect(localStorage[PROGRESS]).toBeUndefined();
  });
});

test('Adapt to me seats Play’s opponent over the chosen one, until another is chosen', () => {
  finished(oneRound('adapt'), steady);
  page.seatPlayer(1, bot('level7', 'quick'));
  const seatedWith = (adapt) => {
    page.prefer({ adapt });
    page.edit({ rows: 9 });
    return page.draft.value.players[1];
  };
  const even = evenOpponent(page.ratingFor('quick'));
  expect([true, false, true].map(seatedWith)).toEqual([even, bot('level7', 'quick'), even]);
  page.seatPlayer(1, bot('level2'));
  expect([page.preferences.value.adapt, page.draft.value.players[1]]).toEqual([false, bot('level2')]);
});

test('two devices’ progress merges with nothing lost or counted twice', async () => {
  const playOn = async (seed, daysOn) => {
    vi.spyOn(Date, 'now').mockReturnValue(NOON + daysOn * DAY_MS);
    page = await firstVisit();
    await finished(oneRound(seed), every(400)).session.autosave.save();
    return [page.wholeProgress(), await page.exportBackup()];
  };
  const [later, laterFile] = await playOn('laptop', 1);
  const [earlier, earlierFile] = await playOn('phone', 0);
  for (const file of [laterFile, laterFile, earlierFile]) await give(page, file);
  const merged = (await reload()).wholeProgress();
  expect(merged.rounds).toEqual([...later.rounds, ...earlier.rounds]);
  expect([merged.rounds.length, resultsOf(merged, 'classic').lost]).toEqual([2, { level3: 2 }]);
});

describe('the daily match', () => {
  const today = () => {
    page.playDaily();
    return open(page.currentVisit.value.route.request);
  };

  test('keeps the day’s first result that was played straight, and leads on to an even match', () => {
    const slowed = today();
    tap(playUntil(slowed, atTick(5)), 'Equal');
    finished(slowed);
    finished(open({ kind: 'fresh', settings: dailySettings('2026-03-13', 'quick') }));
    expect(page.wholeProgress().dailies).toEqual([]);
    const first = finished(today());
    vi.spyOn(Date, 'now').mockReturnValue(NOON + 1000);
    finished(today(), every(60));
    expect(page.wholeProgress().dailies).toMatchObject([{ date: '2026-03-14', at: NOON, points: [0, 0] }]);
    expect(page.nextMatch(first)).toMatchObject({
      adapt: true,
      settings: { players: [HUMAN, evenOpponent(page.rating.value)] },
    });
  });

  test('says when a change of delay stops it counting, and starts again as the one that counts', async () => {
    const match = playUntil(today(), atTick(5));
    expect(page.describeDailyStatus(match)).toMatch(/counts only at this pace/);
    tap(match, 'Equal');
    expect(page.describeDailyStatus(match)).toMatch(
      /^The bot’s pace changed on the way, so this try does not count/,
    );
    const again = await page.sameSeedAgain(finished(match));
    expect([open(again).daily, again.opponents, again.ghost]).toEqual([
      { date: '2026-03-14', at: NOON },
      [bot('level3')],
      undefined,
    ]);
    const slower = await page.sameSeedAgain(match, { stepMs: 900, pauseMs: 1500 });
    expect(page.describeDailyStatus(open(slower))).toMatch(/^This is not today’s daily match/);
  });

  test('is a race against the attempt that counted, whose result stands', async () => {
    const first = finished(today());
    await first.session.autosave.save();
    await vi.waitFor(async () => expect(await page.listReplays()).toMatchObject([{ decided: true }]));
    page.prefer({ ruleset: first.session.match.settings.ruleset });
    page.playDaily();
    await vi.waitFor(() => expect(page.currentVisit.value.route.request.ghost).toBeDefined());
    const { request } = page.currentVisit.value.route;
    expect(request.ghost.record.rounds).toEqual(first.session.match.record().rounds);
    vi.spyOn(Date, 'now').mockReturnValue(NOON + 1000);
    finished(open(request), every(60));
    expect(page.wholeProgress().dailies).toMatchObject([{ at: NOON, points: [0, 0] }]);
  });

  const played = (...days) =>
    days.map((day) => ({
      date: `2026-03-${14 + day}`,
      at: NOON + day * DAY_MS,
      points: [1, 0, 1],
      ticks: 22_320,
      ruleset: 'classic',
    }));

  test('has a streak that stands until a whole UTC day is missed', () => {
    const dailies = played(0, 1, 2, 4, 5);
    const on = (moment) => streakAt(dailies, Date.parse(moment));
    expect(['2026-03-19T00:00Z', '2026-03-20T23:59Z', '2026-03-21T00:00Z'].map(on)).toEqual([2, 2, 0]);
    expect(longestStreak(dailies)).toBe(3);
  });

  test('has a line for a friend, which opens the same match when it is pasted whole', async () => {
    const link =
      'https://example.org/?seed=daily-2026-03-14&p1=human&p2=level3@500,1500&depth=15&rows=7&wins=2';
    const message = dailyMessage(played(0)[0], played(-1, 0), link);
    expect(message).toBe(
      `Lose Your Marble, 2026-03-14 🟢🔴🟢 Beat Aggie 2–1 in 6:12, Classic rules. 2-day streak. Your turn: ${link}`,
    );
    await page.openAnything(message);
    expect(open(page.currentVisit.value.route.request).daily).toEqual({ date: '2026-03-14', at: NOON });
  });
});

test('version 2 of the progress opens whole, also once its logs have moved to the database', async () => {
  const text = readFileSync('tests/fixtures/v2/progress.json', 'utf8');
  localStorage[PROGRESS] = text;
  const visits = [(await reload()).wholeProgress(), (await reload()).wholeProgress()];
  const { data } = JSON.parse(text);
  for (const entry of [...Object.values(data.matches), ...data.rounds, ...data.dailies])
    entry.ruleset = 'classic';
  Object.assign(data, {
    topics: {},
    formulas: [],
    gesturesSeen: false,
    mistakes: { open: [], solved: [], reviewed: [] },
  });
  expect([...visits, JSON.parse(localStorage[PROGRESS]).data.rounds]).toEqual([data, data, []]);
});

test('Space, pressed once a second through the end of a match, works the result only after a rest', () => {
  const match = oneRound('space');
  const isTaken = (code) =>
    ['down', 'up'].map((type) => page.routeControl(match.session, { code, type, pad: null }))[0];
  const pass = (ms) => Array.from({ length: ms / 20 }, () => match.session.advance(20));
  while (match.session.flow.state.phase !== 'match-over') {
    isTaken('Space');
    pass(1000);
  }
  for (let press = 0; press < 5; press++)
    expect([isTaken('Space'), isTaken('Enter'), pass(1000)].slice(0, 2)).toEqual([true, false]);
  pass(1100);
  expect(isTaken('Space')).toBe(false);
});

test('the pause menu warns that a change of pace stops a match from counting, and says so once it has', () => {
  const match = playUntil(oneRound('warned'), atTick(5));
  expect(page.describeCounting(match)).toMatch(/a win earns no rank/);
  tap(match, 'Equal');
  expect(page.describeCounting(match)).toMatch(
    /^The bot’s pace changed on the way, so this match sets no record/,
  );
  expect(finished(match).session.flow.state.verdict.noRecord).not.toBeNull();
});
