// Hints through the page's real controls. Only the worker's thread is left out.

import { beforeEach, expect, test, vi } from 'vitest';
import { ClearLog } from '../../../src/core/match/clears';
import { thinkBuiltIn } from '../../../src/core/match/duel';
import { bot, createSettings, HUMAN } from '../../../src/core/match/settings';
import { tallyOf } from '../../../src/core/match/tally';
import { firstVisit } from './browser-stand-ins';
import { atTick, CODES, playUntil, tap } from './playing';

vi.mock('../../../src/page/platform/workers/workers', async () => {
  const jobs = {
    ...(await import('../../../src/core/coach/answer')),
    ...(await import('../../../src/core/ai/shortest')),
  };
  return { analysisWorker: { run: async (job) => job(jobs) }, thinkInWorker: null };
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
  const log = new ClearLog();
  tap(match, 'KeyH');
  while (tallyOf(log.clears[0]).clears < 12) {
    log.add(session.advance(50), session.round);
    await answered();
    const key = session.guide(0)?.keys[0];
    if (key) tap(match, CODES[key]);
  }
  return tallyOf(log.clears[0]);
}

test('following "best move" makes chains, and sends far more than following the shortest route', async () => {
  const [best, shortest] = [await followHints('best'), await followHints(3)];
  expect(best.longestChain).toBeGreaterThan(1);
  expect(best.sent).toBeGreaterThan(2 * shortest.sent);
});
