import { describe, expect, test } from 'vitest';
import { parseFormula } from '../../../src/core/ai/heuristic/parse';
import { formatFormulaFragment, parseFormulaFragment } from '../../../src/core/lab/formula-fragment';
import { scoreFormula } from '../../../src/core/lab/score';
import { compareWithPaper, describeGuesses, describeWorst } from '../../../src/core/lab/score-words';
import { inOrder, mergeFormulas } from '../../../src/core/lab/tried-formulas';
import { loadPositions, solvableBoards } from '../../../src/core/sweep/board-sets';
import { readDesign } from '../../../src/core/sweep/design';
import { findingsOf } from '../../../src/core/sweep/findings';
import { runTrial } from '../../../src/core/sweep/run-trial';
import { trialsOf } from '../../../src/core/sweep/trials';
import { formatBoard, solve } from '../../../src/index';

const POSITIONS = loadPositions().filter(({ three }, index) => three !== null && index % 5 === 0);
const BOARDS = POSITIONS.map(({ board }) => board);
const scoreOf = (text, boards = BOARDS) => scoreFormula(parseFormula('h', text), boards);

test('a score has the figures of a sweep on all the boards', async () => {
  const design = readDesign({ vary: 'heuristic', values: 'k', p1: 'paper', boards: 'all' }, '');
  const trials = trialsOf(
    design,
    loadPositions().map(({ board }) => board),
  );
  const { rows } = findingsOf(design, (await Promise.all(trials.map((trial) => runTrial(trial)))).flat());
  expect(rows).toEqual([{ value: 'k', bot: 'paper@300:h=k', ...scoreOf('k', solvableBoards()).figures }]);
});

test('the worst board is the one with the most keys too many, or else the most nodes', () => {
  const excesses = POSITIONS.map(({ board, three }) => solve(board).keys.length - three);
  const { worst } = scoreOf('25-5x');
  expect([worst.keys - worst.fewest, solve(worst.board).keys.length]).toEqual([
    Math.max(...excesses),
    worst.keys,
  ]);
  expect(describeWorst(worst)).toBe(
    `On its worst board it takes ${worst.keys} keys, where ${worst.fewest} would do.`,
  );
  const most = Math.max(...BOARDS.map((board) => solve(board, { heuristic: '0' }).expanded));
  expect(describeWorst(scoreOf('0').worst)).toMatch(
    `Every plan is a shortest one. Its worst board takes the most work: ${most.toLocaleString('en')} nodes`,
  );
});

test('the guesses cover each position on a shortest plan, and the verdict counts those that are too high', () => {
  const positions = POSITIONS.reduce((sum, { three }) => sum + three + 1, 0);
  const verdictOn = (text) => describeGuesses(scoreOf(text).guesses);
  expect(verdictOn('x < 3')).toBe(`It never overestimated, at any of ${positions} positions.`);
  // A guess of 1 is too high only at the run itself, and each board has one of those.
  expect(verdictOn('1')).toBe(
    `It overestimated at ${BOARDS.length} of ${positions} positions, by up to 1 key.`,
  );
  expect(verdictOn('0.1 * 3 / 0.3 * (x < 3)')).toMatch(/never/);
});

test('a formula that is not finite gets no score, but the board', () => {
  const { fault, board } = scoreOf('1/(n-2)');
  expect(fault).toContain(`where n = 2`);
  expect(() => solve(formatBoard(board), { heuristic: '1/(n-2)' })).toThrow(fault);
});

test.each([
  [0.9, 20, 'more often than the paper’s, and takes fewer nodes'],
  [0.9, 40, 'more often than the paper’s, but takes more nodes'],
  [0.6, 20, 'less often than the paper’s, but takes fewer nodes'],
  [0.75, 30, 'as often as the paper’s, and takes as many nodes'],
])('shortest %d in %d nodes is "%s"', (shortest, medianNodes, words) => {
  expect(compareWithPaper({ shortest, medianNodes }, { shortest: 0.75, medianNodes: 30 })).toContain(words);
});

test('boards with no plan are owned up to', () => {
  const paper = { boards: 9, solved: 9, shortest: 1, medianNodes: 1 };
  expect(compareWithPaper({ ...paper, solved: 7 }, paper)).toContain('On 2 boards it finds no plan');
  expect(compareWithPaper(paper, paper)).not.toContain('no plan');
});

describe('the formulas that were tried', () => {
  const tried = (formula, shortest = 1, medianNodes = 1) => ({ formula, shortest, medianNodes });

  test('merge with no formula twice, however it is written', () => {
    const merged = mergeFormulas([tried('2d')], [tried('k'), tried('2 * D')]);
    expect(merged.map(({ formula }) => formula)).toEqual(['2d', 'k']);
  });

  test.each([
    ['Newest', 'd0k'],
    ['Shortest', 'k0d'],
    ['Fewest nodes', 'dk0'],
  ])('by %s are in the order %s', (order, formulas) => {
    const listed = inOrder([tried('d', 0.9, 1), tried('0', 1, 80), tried('k', 1, 30)], order);
    expect(listed.map(({ formula }) => formula).join('')).toBe(formulas);
  });
});

test.each(['5 x', 'd + 2 max(0, 3 − n)', '(n<3)(c+1)'])(
  'a link carries %s, also before a full stop',
  (text) => {
    expect(parseFormulaFragment(`${formatFormulaFragment(text)}.`).text).toBe(text);
  },
);
