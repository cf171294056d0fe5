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
    ...(await import('../../../src/core/coach/best-move')),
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
  for (let stage = 0; stage < 3; stage++) tap(match, 'KeyH');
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

test('each press of the hint key shows more: the colour, the marbles, the next key, and then nothing', async () => {
  const settings = createSettings('hints', [HUMAN, bot('idle')]);
  const match = playUntil(page.openMatch({ kind: 'fresh', settings }, thinkBuiltIn), atTick(1));
  const { session } = match;
  const guides = [];
  for (let stage = 0; stage < 4; stage++) {
    tap(match, 'KeyH');
    session.advance(20);
    await answered();
    guides.push(session.guide(0));
  }
  const [colour, marbles, key, off] = guides;
  const { columns } = session.round.sides[0].board;
  const coloursOf = (marks) =>
    new Set(marks.map(({ column, row }) => columns[column].marbles[columns[column].above + row]));
  expect(coloursOf(colour.marks).size).toBe(1);
  expect(coloursOf(marbles.marks.filter(({ link }) => link === 1))).toEqual(coloursOf(colour.marks));
  expect([colour.keys, marbles.keys, key.keys.length, off]).toEqual(['', '', 1, null]);
});

test('the marbles of a best move stay marked while the player looks for the keys', async () => {
  page.prefer({ hintGoal: 'best' });
  const settings = createSettings('hints', [HUMAN, bot('idle')], { rows: 7 });
  const match = playUntil(page.openMatch({ kind: 'fresh', settings }, thinkBuiltIn), atTick(1));
  for (const code of ['KeyH', 'KeyH']) tap(match, code);
  match.session.advance(20);
  await answered();
  const { marks } = match.session.guide(0);
  expect(marks).not.toEqual([]);
  // No answer can arrive between these keys, so the marks must come from the route that is already known.
  for (const key of 'LLRRRR') {
    tap(match, CODES[key]);
    match.session.advance(50);
    expect(match.session.guide(0).marks).toEqual(marks);
  }
});

test('a best move that the board no longer allows is replaced', async () => {
  page.prefer({ hintGoal: 'best' });
  const settings = createSettings('hints', [HUMAN, bot('idle')], { rows: 7 });
  const match = playUntil(page.openMatch({ kind: 'fresh', settings }, thinkBuiltIn), atTick(1));
  const { session } = match;
  const marksNow = async () => {
    session.advance(20);
    await answered();
    return session.guide(0).marks;
  };
  for (const code of ['KeyH', 'KeyH']) tap(match, code);
  const { column, row } = (await marksNow()).find((mark) => mark.row !== 0);
  // Marbles land in that column until it touches the edge, so the marked marble can no longer slide to the line.
  const stack = session.round.sides[0].board.columns[column];
  if (row < 0) stack.marbles.push(...'SSSS');
  else Object.assign(stack, { marbles: [...'SSSS', ...stack.marbles], above: stack.above + 4 });
  expect(await marksNow()).not.toEqual([]);
});
