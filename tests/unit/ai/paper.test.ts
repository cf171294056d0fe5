import { describe, expect, it } from 'vitest';
import { solvePaper } from '../../../src/core/ai/paper';
import { DEFAULT_DEPTH } from '../../../src/core/ai/plan';
import { loadPositions } from '../../../src/core/sweep/board-sets';
import { paperBaseline } from '../../../tools/benchmark/sections/planners';
import { playPlan } from './arbitraries';

const positions = loadPositions();

describe('paper', () => {
  it.each([DEFAULT_DEPTH, 3])(
    'plans legally within a cap of %i, and never beats the fewest keys',
    (depth) => {
      let planned = 0;
      for (const { board, three } of positions) {
        const { keys } = solvePaper(board, depth);
        if (keys === null) continue;
        planned++;
        expect(playPlan(board, keys)).not.toBeNull();
        expect(keys.length).toBeLessThanOrEqual(depth);
        expect(keys.length).toBeGreaterThanOrEqual(three ?? Number.POSITIVE_INFINITY);
      }
      expect(planned).toBeGreaterThan(positions.length / 2);
    },
  );

  it.each([
    ['opening', 100, 2.51, 2.73, 0.79],
    ['middle', 200, 2.97, 3.42, 0.675],
    ['crowded', 95, 3.79, 3.97, 0.87],
  ] as const)('has its baseline on %s boards', (kind, boards, fewestKeys, paperKeys, shortestShare) => {
    expect(paperBaseline(kind, positions)).toEqual({
      boards,
      fewestKeys: expect.closeTo(fewestKeys, 1.9),
      paperKeys: expect.closeTo(paperKeys, 1.9),
      shortestShare: expect.closeTo(shortestShare, 2),
    });
  });
});
