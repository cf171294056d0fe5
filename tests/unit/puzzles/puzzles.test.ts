import { describe, expect, test } from 'vitest';
import { solveShortest } from '../../../src/core/ai/shortest';
import { judge } from '../../../src/core/exercise/task';
import { generateDaily } from '../../../src/core/puzzles/generator';
import { certainLinks, parOf, starsFor, taskOf } from '../../../src/core/puzzles/puzzle';
import { GRADES, PUZZLES } from '../../../src/core/puzzles/shipped';
import { boardAfter, copyBoard, KEYS, pitchLine, pressKey } from '../../../src/core/rules/board';
import { lonePosition, resolveChain } from '../../../src/core/rules/chain';
import { formatBoard, parseBoard } from '../../../src/core/rules/notation';
import { createStream } from '../../../src/core/rules/random';
import { createRound, dealBoard } from '../../../src/core/rules/round';
import { findRun } from '../../../src/core/rules/run';
import { applyKey, finishClear } from '../../../src/core/rules/side';
import { Search } from '../../../src/core/search/search';
import { generateGrades } from '../../../tools/puzzles/grades';

const dailies = ['2026-01-01', '2026-02-28', '2027-06-15', '2028-02-29'].map((date) =>
  generateDaily(`daily-${date}`),
);

/** The matches that keys make under the real rules, with the refills of a seed. */
function matchesOf(board, keys, seed) {
  const [side] = createRound(
    { seed, ruleset: 'classic', rows: 5, goal: { kind: 'free' }, specials: [[], []] },
    1,
  ).sides;
  side.board = copyBoard(board);
  const events = [];
  for (const key of keys) applyKey(side, key, 0, events);
  while (side.clearing) finishClear(side, side.clearing.until, events);
  return events.filter(({ type }) => type === 'run').map(({ run }) => run);
}

/** Breadth-first search over the rules' own board, which shares no code with the generator's packed one. */
function chainPar(start, links) {
  const isGoal = (board) => findRun(pitchLine(board)) !== null;
  const expand = (board, visit) => {
    for (const key of KEYS) {
      const next = copyBoard(board);
      if (!pressKey(next, key)) continue;
      if (!isGoal(next) || resolveChain(lonePosition(next)).links.length >= links) visit(next, key);
    }
  };
  return new Search(
    { start, isGoal, expand, key: formatBoard },
    { order: 'breadth-first', goalOnSight: true },
  ).run().goal.g;
}

/** The verdict on some keys, or null while they have made no run. */
const judgeOf = (puzzle) => (keys) => {
  const verdict = judge(lonePosition(parseBoard(puzzle.board)), taskOf(puzzle), keys);
  return verdict && (verdict.missed === null ? 'solved' : 'missed');
};

/** Tries every sequence of up to `length` keys, in alphabetical order. */
function bruteForce(verdictOn, length, keys = '') {
  const verdict = verdictOn(keys);
  if (verdict !== null || keys.length === length) return verdict === 'solved' ? [keys] : [];
  return KEYS.toSorted().flatMap((key) => bruteForce(verdictOn, length, keys + key));
}

test('the shipped puzzles are the generator’s', () => {
  expect(generateGrades()).toEqual(GRADES);
});

test('there are 48, each with its own id, and each grade’s pars are higher than the last’s', () => {
  expect(new Set(PUZZLES.map(({ id }) => id)).size).toBe(48);
  const totals = GRADES.map(({ puzzles }) => puzzles.reduce((sum, puzzle) => sum + parOf(puzzle), 0));
  expect(totals).toEqual(totals.toSorted((a, b) => a - b));
});

test('a date has one daily puzzle, which no other date has', () => {
  expect(generateDaily(dailies[0].id)).toEqual(dailies[0]);
  expect(new Set(dailies.map(({ board }) => board)).size).toBe(dailies.length);
});

describe.each([...PUZZLES, ...dailies])('$id', (puzzle) => {
  const { task, solutions } = puzzle;
  const board = parseBoard(puzzle.board);

  test('has the par of breadth-first search', () => {
    const par = task === 'five' ? solveShortest('bfs', board, 5, 15).keys.length : chainPar(board, task);
    expect(new Set(solutions.map(({ length }) => length))).toEqual(new Set([par]));
  });

  test('is solved under the real rules, whatever is dealt', () => {
    if (task !== 'five') expect(certainLinks(board.columns[0].marbles.length)).toBeGreaterThanOrEqual(task);
    for (const keys of solutions) {
      expect(judgeOf(puzzle)(keys)).toBe('solved');
      for (const seed of 'abcde') {
        const matches = matchesOf(board, keys, seed);
        if (task === 'five') expect(matches[0].size).toBe(5);
        else expect(matches.length).toBeGreaterThanOrEqual(task);
      }
    }
  });
});

test('no shortest solution is missing, where every sequence of keys can be tried', () => {
  for (const puzzle of PUZZLES.filter((each) => parOf(each) <= 6)) {
    expect(bruteForce(judgeOf(puzzle), parOf(puzzle))).toEqual(puzzle.solutions);
  }
});

test.each([5, 7])(
  'with %i rows, no refill adds to or takes from the links that are called certain',
  (rows) => {
    const stream = createStream('refills', rows);
    const certain = certainLinks(rows);
    let longest = 0;
    for (let deal = 0; deal < 1500; deal++) {
      // Two colours make long chains common, and stacks stand at every height.
      const board = parseBoard(
        formatBoard(dealBoard(stream, rows)).replace(/[GB]/g, 'R').replaceAll('K', 'O'),
      );
      for (const [index, column] of board.columns.entries())
        column.above = (deal + index * (deal % 2)) % rows;
      if (findRun(pitchLine(board)) !== null) continue;
      const shown = resolveChain(lonePosition(boardAfter(board, 'T')))
        .links.slice(0, certain)
        .map(({ run }) => run);
      expect(matchesOf(board, 'T', `${deal}`).slice(0, certain)).toEqual(shown);
      longest = Math.max(longest, shown.length);
    }
    expect(longest).toBe(certain);
  },
);

test('a smaller match ends an attempt at a five', () => {
  const verdictOn = judgeOf({ task: 'five', board: 'RG(B)KO/GG(R)BK/OK(R)GB/BR(K)OG/KO(G)RB 3' });
  expect(['R', 'RD'].map(verdictOn)).toEqual([null, 'missed']);
});

test('par earns three stars, three keys more two, and any other solution one', () => {
  expect([5, 6, 8, 9, 50].map((keys) => starsFor(keys, 5))).toEqual([3, 2, 2, 1, 1]);
});
