// Whole matches as the page puts them together, with its real listeners, controls and storage, but no screen.
import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { canContinue, NEW_CAMPAIGN, stageSettings } from '../../../src/core/campaign/campaign';
import { thinkBuiltIn } from '../../../src/core/match/duel';
import { scoreOf } from '../../../src/core/match/record';
import { bot, createSettings, HUMAN } from '../../../src/core/match/settings';
import { resultsOf } from '../../../src/core/progress/records';
import { firstVisit, reload } from './browser-stand-ins';
import { atTick, finished, inPhase, playUntil, skilful, tap } from './playing';

const LEVEL_1 = { difficulty: 'easy', state: NEW_CAMPAIGN };

let page = null;
beforeEach(async () => {
  vi.restoreAllMocks();
  page = await firstVisit();
});

const open = (request) => page.openMatch(request, thinkBuiltIn);
const against = (opponent, rest = {}, mode = {}) =>
  open({
    kind: 'fresh',
    settings: createSettings('modes', [HUMAN, bot(opponent)], { wins: 1, ...rest }),
    ...mode,
  });
const stage = (campaign, seed = 'modes') =>
  open({ kind: 'fresh', settings: stageSettings(campaign.difficulty, campaign.state, seed), campaign });

/** Leaves the match as its screen does, visits the page again and presses Continue. */
async function quitAndContinue({ session, request }) {
  session.autosave.stash();
  page = await reload();
  await page.recoverStashes();
  const resumable = await page.findResumable(request.campaign);
  return resumable && open(resumable);
}

describe('a campaign level', () => {
  test('that is quit and continued every five seconds goes on as an unbroken one, in one library entry', async () => {
    let match = stage(LEVEL_1);
    for (let tick = 300; tick <= 3600; tick += 300)
      match = await quitAndContinue(playUntil(match, atTick(tick)));
    expect(await page.listReplays()).toMatchObject([{ ticks: 3600, aids: [] }]);
    const unbroken = playUntil(stage(LEVEL_1), atTick(3600)).session.match;
    expect(match.session.match.record()).toEqual(unbroken.record());
    expect(unbroken.live.keys[1].length).toBeGreaterThan(15);
  });

  test('keeps the point just won when it is quit during the banner', async () => {
    const { match } = (await quitAndContinue(playUntil(stage(LEVEL_1), inPhase('round-over'), skilful)))
      .session;
    expect([scoreOf(match.finished), match.roundNumber, match.live.round.tick]).toEqual([[1, 0], 2, 0]);
  });

  test.each([
    ['the continued level', (continued) => continued],
    ['the level started again', () => stage(LEVEL_1, 'another')],
  ])('can still be continued after a pause at "Go!" of %s, and Quit', async (_name, reopen) => {
    const match = reopen(await quitAndContinue(playUntil(stage(LEVEL_1), atTick(200))));
    tap(playUntil(match, inPhase('playing')), 'Escape');
    expect(match.session.flow.state.paused).toBe(true);
    expect((await quitAndContinue(match)).session.round.tick).toBe(200);
  });

  test('counts once when it is won after a break, and its bonus round earns a marble that a reload keeps', async () => {
    const level = finished(await quitAndContinue(playUntil(stage(LEVEL_1), atTick(100))), skilful);
    expect(await quitAndContinue(level)).toBeNull();
    expect(await page.listReplays()).toMatchObject([{ score: [3, 0], decided: true }]);
    finished(stage({ difficulty: 'easy', state: page.wholeProgress().campaigns.easy }), skilful);
    const saved = (await reload()).wholeProgress();
    const { campaigns, won, lost, bests } = { ...saved, ...resultsOf(saved, 'classic') };
    expect(campaigns.easy).toEqual({ level: 1, bonusDue: false, specials: ['refugee'] });
    expect([won, lost, bests]).toEqual([{ level1: 1 }, {}, {}]);
  });

  test('that is lost leaves the campaign where it was, and its opponent keeps its pace', () => {
    const match = stage({ difficulty: 'hard', state: NEW_CAMPAIGN });
    tap(match, 'Equal');
    finished(match);
    expect(page.wholeProgress().campaigns.hard).toEqual(NEW_CAMPAIGN);
    expect(resultsOf(page.wholeProgress(), 'classic').lost).toEqual({ level4: 1 });
  });

  test('that goes on differently in two tabs keeps both, and Continue opens the one played last', async () => {
    const first = await quitAndContinue(playUntil(stage(LEVEL_1), atTick(100)));
    await playUntil(first, atTick(300)).session.autosave.save();
    const second = open(first.request);
    tap(playUntil(second, atTick(200)), 'ArrowLeft');
    for (const tick of [320, 600]) await playUntil(second, atTick(tick)).session.autosave.save();
    await playUntil(first, atTick(900)).session.autosave.save();
    expect((await page.listReplays()).map(({ ticks }) => ticks)).toEqual([900, 600]);
    expect((await quitAndContinue(first)).session.round.tick).toBe(900);
  });

  test('that only the stash holds can be continued', async () => {
    page = await firstVisit(JSON.parse(readFileSync('tests/fixtures/v1/browser-storage.json', 'utf8')));
    const { record } = await page.findResumable({ difficulty: 'hard', state: NEW_CAMPAIGN });
    expect(record.rounds).toMatchObject([{ ticks: 621 }]);
  });

  test('that release 1 left under way goes on from its last tick', async () => {
    page = await firstVisit(JSON.parse(readFileSync('tests/fixtures/v1/browser-storage.json', 'utf8')));
    await page.recoverStashes();
    const match = open(await page.findResumable({ difficulty: 'hard', state: NEW_CAMPAIGN }));
    expect(match.session.match.live.record()).toMatchObject({ ticks: 621, hash: 'b2390e4a798fe236' });
    await playUntil(match, atTick(700)).session.autosave.save();
    expect((await page.listReplays()).map(({ ticks }) => ticks).sort((a, b) => a - b)).toEqual([
      700, 2288, 3500,
    ]);
  });
});

describe('the result and the records agree', () => {
  const outcome = ({ session }) => [
    session.flow.state.verdict.noRecord,
    resultsOf(page.wholeProgress(), 'classic').lost,
  ];

  test('a new delay during the last banner is for the next match, and the match counts', () => {
    const match = playUntil(against('level5'), inPhase('round-over'));
    tap(match, 'Equal');
    expect(outcome(finished(match))).toEqual([null, { level5: 1 }]);
    expect(match.session.match.record().rounds[0].changes).toEqual([]);
    expect(page.nextMatch(match).settings.players[1].stepMs).toBe(450);
  });

  test('a new delay between rounds keeps the match out of both', () => {
    const match = playUntil(against('level5', { wins: 2 }), inPhase('round-over'));
    tap(match, 'Equal');
    expect(outcome(finished(match))).toEqual(['The bot’s pace changed on the way', {}]);
  });

  test('so do hints, a changed speed and a take-over', () => {
    const hinted = against('paper@50');
    tap(hinted, 'KeyH');
    const record = finished(against('paper@50', {}, { speed: 16 })).session.match.record();
    const takenOver = open({
      kind: 'branched',
      record: { ...record, aids: [] },
      roundIndex: 0,
      tick: 9,
      players: record.settings.players,
    });
    expect([record.aids, outcome(finished(hinted)), outcome(finished(takenOver))]).toEqual([
      ['speed'],
      ['Played with hints', {}],
      ['Played from a take-over', {}],
    ]);
  });

  test('a result counts against a level only at that level’s own pace and depth, and not between bots', () => {
    for (const [name, rest] of [
      ['level3'],
      ['level3@1000,0'],
      ['level3', { depth: 2 }],
      ['level3', { players: [bot('idle'), bot('level3')] }],
    ])
      finished(against(name, rest));
    expect(resultsOf(page.wholeProgress(), 'classic').lost).toEqual({ level3: 1, 'level3@1000,0': 1 });
  });
});

test('a personal best needs a better run, at the game’s own speed', () => {
  const isBest = (kind, mode, hands) =>
    finished(against('idle', { goal: { kind } }, mode), hands).news.value.isBest === true;
  expect([isBest('endless', { speed: 16 }), page.wholeProgress().bests]).toEqual([false, {}]);
  expect([isBest('endless'), isBest('endless')]).toEqual([true, false]);
  expect(Math.floor(page.wholeProgress().bests.endless / 60)).toBe(101);
  const timed = finished(against('idle', { goal: { kind: 'timed' } }), skilful);
  expect(page.wholeProgress().bests.timed).toBe(timed.session.round.sides[0].sent);
});

test('keys reach the board only in play, and a lost focus pauses and saves', async () => {
  const match = against('idle');
  tap(match, 'ArrowLeft');
  tap(playUntil(match, atTick(10)), 'ArrowRight');
  playUntil(match, atTick(20)).session.interrupted();
  tap(match, 'ArrowRight');
  expect(await page.listReplays()).toMatchObject([{ ticks: 20, decided: false }]);
  tap(match, 'KeyP');
  const { rounds, devices } = playUntil(match, atTick(30)).session.match.record();
  expect([rounds[0].keys[0], devices]).toEqual(['10R', [['keyboard'], []]]);
});

test('a campaign level that was saved at another pace can still be continued', () => {
  const campaign = { difficulty: 'normal', state: { level: 4, bonusDue: false, specials: [] } };
  const saved = (opponent) => ({
    settings: { ...stageSettings('normal', campaign.state, 'old'), players: [HUMAN, bot(opponent)] },
    rounds: [],
  });
  expect(['level6@850', 'level7'].map((opponent) => canContinue(campaign, saved(opponent)))).toEqual([
    true,
    false,
  ]);
});
