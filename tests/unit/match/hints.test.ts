import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findRoute, solveShortest } from '../../../src/core/ai/shortest';
import { openingView } from '../../../src/core/ai/view';
import { findBestMove } from '../../../src/core/coach/best-move';
import { sureOutcome } from '../../../src/core/coach/outcome';
import { pitchLine, pressKey } from '../../../src/core/rules/board';
import { createStream } from '../../../src/core/rules/random';
import { dealBoard } from '../../../src/core/rules/round';
import { findRun } from '../../../src/core/rules/run';
import { SEEDED } from '../support/rounds';

const PROOF_DEPTH = 8;

test('following a fresh hint at every key reaches the match in exactly the fewest keys', () => {
  fc.assert(
    fc.property(fc.integer(), fc.constantFrom(5, 7, 9), fc.constantFrom(3, 5), (seed, rows, goal) => {
      const board = dealBoard(createStream(seed), rows);
      const fewest = solveShortest('bfs', board, goal, PROOF_DEPTH).keys?.length;
      fc.pre(fewest !== undefined);
      let pressed = 0;
      for (; findRun(pitchLine(board)) === null; pressed++) pressKey(board, findRoute(board, goal)[0]);
      expect(pressed).toBe(fewest);
      expect(findRun(pitchLine(board)).size).toBeGreaterThanOrEqual(goal);
    }),
    { ...SEEDED, numRuns: 30 },
  );
});

test('the best move always matches, and leads to far more chains than the shortest route', () => {
  const views = Array.from({ length: 30 }, (_, seed) => openingView(dealBoard(createStream(seed), 7)));
  const chains = (find) => views.filter((view) => sureOutcome(view, find(view)).links > 1).length;
  expect(chains(findBestMove)).toBeGreaterThan(2 * chains(({ board }) => findRoute(board, 3)));
});
