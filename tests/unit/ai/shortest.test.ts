import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createBound } from '../../../src/core/ai/bound';
import { packBoard, pressPacked } from '../../../src/core/ai/packed-board';
import { DEFAULT_DEPTH, GOAL_SIZES, type GoalSize } from '../../../src/core/ai/plan';
import { keyProblem, shortestOptions, solveShortest } from '../../../src/core/ai/shortest';
import type { Key } from '../../../src/core/rules/board';
import { EXAMPLE_BOARD, parseBoard } from '../../../src/core/rules/notation';
import { movesTo, Search } from '../../../src/core/search/search';
import { loadPositions } from '../../../src/core/sweep/board-sets';
import { searchSignature } from '../../../tools/benchmark/signature';
import { playPlan, quietBoard, seeded, WITH_SPECIALS } from './arbitraries';

/** Keeps breadth-first search small. */
const DEPTH = 9;

describe('exact', () => {
  it.each([
    ['three', 3],
    ['five', 5],
  ] as const)('has the recorded length for a %s on every position', (field, goal) => {
    for (const position of loadPositions().filter((each) => each[field] !== undefined)) {
      const { keys, gaveUp } = solveShortest('exact', position.board, goal, DEFAULT_DEPTH);
      expect({ length: keys?.length ?? null, gaveUp }).toEqual({ length: position[field], gaveUp: false });
      if (keys !== null) expect(playPlan(position.board, keys)?.size).toBeGreaterThanOrEqual(goal);
    }
  });
});

describe.each(GOAL_SIZES)('for goal %i', (goal: GoalSize) => {
  const boards = fc.oneof(quietBoard(), quietBoard(WITH_SPECIALS), quietBoard(['R', 'G', 'B']));
  const proofs = fc
    .sample(boards, seeded(90))
    .map((board) => ({ board, keys: solveShortest('bfs', board, goal, DEPTH).keys }));

  it('exact has the length of bfs', () => {
    expect(proofs.filter(({ keys }) => keys !== null).length).toBeGreaterThan(15);
    for (const { board, keys } of proofs) {
      expect(solveShortest('exact', board, goal, DEPTH).keys?.length).toBe(keys?.length);
    }
  });

  it('bfs has the keys and the count of the search that the lab steps through, at any limit', () => {
    for (const [index, { board }] of proofs.entries()) {
      const [depth, limit] = [1 + (index % DEPTH), 1 + index * index];
      const stepped = new Search(keyProblem(board, goal), shortestOptions('bfs', depth, limit));
      const { goal: found, ...effort } = stepped.run();
      const keys = found && movesTo(found).join('');
      expect(solveShortest('bfs', board, goal, depth, limit)).toEqual({ keys, ...effort });
    }
  });

  it('the bound never overestimates, anywhere along a shortest plan', () => {
    const bound = createBound(goal);
    for (const { board, keys } of proofs) {
      const packed = packBoard(board);
      Array.from(keys ?? '').forEach((key, pressed, all) => {
        expect(bound(packed)).toBeLessThanOrEqual(all.length - pressed);
        pressPacked(packed, key as Key);
      });
    }
  });
});

describe.each(['exact', 'bfs'] as const)('the limits of %s', (planner) => {
  const board = parseBoard(EXAMPLE_BOARD);

  it('gives up at its node limit', () => {
    expect(solveShortest(planner, board, 5, DEFAULT_DEPTH, 4)).toEqual({
      keys: null,
      expanded: 4,
      gaveUp: true,
    });
  });

  it('finds a plan as long as the cap, and none longer', () => {
    expect(solveShortest(planner, board, 3, 2).keys).toHaveLength(2);
    expect(solveShortest(planner, board, 3, 1)).toMatchObject({ keys: null, gaveUp: false });
  });
});

// A change here means that a search plays differently: measure it with `marbles bench` before pinning anew.
it('keeps the signature of the searches', () => {
  expect(searchSignature()).toEqual({ nodes: 126_751, hash: '390e3fa5342d2b92' });
});
