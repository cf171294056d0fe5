// Hints and "Try it" through the page's real controls. Only the worker's thread is left out.
import { beforeEach, expect, test, vi } from 'vitest';
import { openingView } from '../../../src/core/ai/view';
import { thinkBuiltIn } from '../../../src/core/match/duel';
import { bot, createSettings, HUMAN } from '../../../src/core/match/settings';
import { countEvents, emptyTallies } from '../../../src/core/match/tally';
import { formatBoard, parseBoard } from '../../../src/core/rules/notation';
import { firstVisit } from './browser-stand-ins';
import { atTick, CODES, playUntil, tap } from './playing';

vi.mock('../../../src/page/workers/workers', async () => {
  const jobs = {
    ...(await import('../../../src/core/coach/answer')),
    ...(await import('../../../src/core/ai/hint')),
  };
  return { analyst: { run: async (job) => job(jobs) }, thinkInWorker: null };
});

let page = null;
beforeEach(async () => {
  page = await firstVisit();
});

const answered = () => new Promise((resolve) => setImmediate(resolve));

async function followHints(hintGoal) {
  page.prefer({ hintGoal });
  const match = page.openMatch(
    { kind: 'fresh', settings: createSettings('hints', [HUMAN, bot('idle')]) },
    thinkBuiltIn,
  );
  const { session } = playUntil(match, atTick(1));
  const tallies = emptyTallies();
  tap(match, 'KeyH');
  while (tallies[0].clears < 12) {
    countEvents(tallies, session.advance(50));
    await answered();
    const key = session.guide(0)?.keys[0];
    if (key) tap(match, CODES[key]);
  }
  return tallies[0];
}

test('following "best move" makes chains, and sends far more than following the shortest route', async () => {
  const [best, shortest] = [await followHints('best'), await followHints(3)];
  expect(best.longestChain).toBeGreaterThan(1);
  expect(best.sent).toBeGreaterThan(2 * shortest.sent);
});

const BOARD = 'OB(R)KG/GB(R)OK/KO(B)RG/RK(O)GB/BR(G)KO 3';

async function trialAfter(keys) {
  const { Trial } = await import('../../../src/page/coach/trial');
  const trial = new Trial({ view: openingView(parseBoard(BOARD)), played: 'DUDUU', better: 'U' });
  for (const key of keys) tap({ session: trial }, CODES[key]);
  for (let frame = 0; frame < 200; frame++) trial.advance(1000 / 60);
  await answered();
  return trial;
}

test.each([
  ['U', 'as-good', 'U'],
  ['UDDT', 'as-good', 'U'],
  ['DUDUU', 'alike', 'DUDUU'],
  ['LRLRLRLRLRU', 'worse', 'LRLRLRLRLRU'],
  ['LR'.repeat(9), 'too-long', `${'LR'.repeat(7)}L`],
])('a try of %s is %s', async (keys, status, answer) => {
  const trial = await trialAfter(keys);
  expect([trial.status.value, trial.answer.value]).toEqual([status, answer]);
});

test('"Show me" plays the better keys, and "Try again" brings the board back', async () => {
  const trial = await trialAfter('LR');
  trial.showBetter();
  for (let frame = 0; frame < 200; frame++) trial.advance(1000 / 60);
  expect([trial.answer.value, trial.outcome.value.links >= 2]).toEqual(['U', true]);
  trial.tryAgain();
  expect([formatBoard(trial.round.sides[0].board), trial.status.value, trial.answer.value]).toEqual([
    BOARD,
    'trying',
    '',
  ]);
});
