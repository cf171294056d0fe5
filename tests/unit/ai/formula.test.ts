import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { measureOf } from '../../../src/core/ai/heuristic/evaluate';
import { countedCells, variableOn, workedOut } from '../../../src/core/ai/heuristic/explain';
import { asCost } from '../../../src/core/ai/heuristic/heuristic';
import { VARIABLES } from '../../../src/core/ai/heuristic/language';
import { formulaId, parseFormula } from '../../../src/core/ai/heuristic/parse';
import { codeOf, packBoard } from '../../../src/core/ai/packed-board';
import { COLOURS } from '../../../src/core/rules/marble';
import { loadPositions } from '../../../src/core/sweep/board-sets';
import { formatBoard, InputError, parseBoard, solve } from '../../../src/index';
import { SEEDED } from '../support/rounds';

/** For red, x = 1, n = 2, d = 3, c = 2 and k = 4. */
const BOARD = parseBoard('GB(R)KO/KR(O)GB/BG(K)OR/RK(B)OG/OB(R)GK 3');
const POSITIONS = loadPositions().filter(({ three }, index) => three !== null && index % 8 === 0);

const read = (text) => parseFormula('It', text);
const evaluate = (text) => measureOf(read(text).tree)(packBoard(BOARD), codeOf('R'));

test.each([
  ['25 - 5*x', 20],
  ['25 − 5x', 20],
  ['h = 25 – 5 X', 20],
  ['\ufeff２５－５ｘ\u00a0\r\n', 20],
  ['5×X', 5],
  ['2(3-n)', 2],
  ['(n)(d) k', 24],
  ['n(d+1)', 8],
  ['2[k - (d - c)]', 6],
  ['d + 2 MAX(0, 3 − n)', 5],
  ['min(k, d, 9) · abs(1 - d)', 6],
  ['8 - 4 - 2', 2],
  ['8 ÷ 4 / 2', 1],
  ['1/2n', 1],
  ['-n*-d + +1', 7],
  ['.5 + 2. + 1e-1', 2.6],
  ['(n < 3) + (n <= 1) + (n ≥ 2) + (n > 2) + (n = 2) + (n == 3) + (n ≠ 3) + (n != 2)', 4],
  ['1 + n < 2 * d', 1],
  ['max(n < 3, d < 3)', 1],
])('%j is %d', (text, value) => {
  expect(evaluate(text)).toBe(value);
});

test.each([
  ['3-y', /^It has "y" at character 3, which is an unknown name; .* variables x, n, d, c and k/],
  ['h = Sqrt(x)', /"Sqrt" at character 5, which is an unknown name/],
  ['constructor', /unknown name/],
  ['x^2', /"\^" at character 2, which is not allowed; .* signs \+ - \* \//],
  ['5²', /"²" at character 2/],
  ['x\u001b[2J', /"\\u001b" at character 2/],
  ['25 - * 5', /"\*" at character 6, where a value belongs/],
  ['x**2', /"\*" at character 3/],
  ['25 −', /"−" at character 4, with no value after it/],
  ['x2', /"2" at character 2, with no sign before it/],
  ['1 000', /"000" at character 3/],
  ['0,5x', /"," at character 2, outside min and max/],
  ['2(3-n', /"\(" at character 2, which is never closed/],
  ['3-n)', /"\)" at character 4, which closes no bracket/],
  ['max(1,)', /"\)" at character 7, where a value belongs/],
  ['max(,1)', /"," at character 5/],
  ['max(3-n)', /"max" at character 1, which takes two or more values/],
  ['1+abs(1,2)', /"abs" at character 3, which takes one value/],
  ['max 0', /"max" at character 1, which needs brackets/],
  ['1 < x < 3', /"<" at character 7, after another comparison/],
  [' h = ', /is empty/],
  [`${'x+'.repeat(100)}1`, /is 201 characters long; a formula must end by character 200/],
])('%j is refused', (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test('ways of writing one formula share its id', () => {
  expect(new Set(['25-5*x', '25 − 5X', 'h = (25 - (5x))'].map(formulaId)).size).toBe(1);
  expect(formulaId('25 - 5n')).not.toBe(formulaId('25 - 5x'));
});

test('any text is either refused with a message, or evaluates to a number', () => {
  const pieces = fc.constantFrom(...'xnd012.e+-*/<=!(),  −×[]h\u200b', 'max(', 'abs(', 'this', '1e999');
  const texts = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 220 }),
    { arbitrary: fc.string({ unit: pieces, maxLength: 8 }), weight: 8 },
    fc.nat(120).map((count) => `${'('.repeat(count)}x${')'.repeat(count)}`),
  );
  const outcomes = { refused: 0, evaluated: 0 };
  fc.assert(
    fc.property(texts, (text) => {
      let formula: ReturnType<typeof read>;
      try {
        formula = read(text);
      } catch (error) {
        outcomes.refused++;
        return error instanceof InputError && /^It (is empty|.* character)/.test(error.message);
      }
      outcomes.evaluated++;
      // A formula is stored as its text, so that must be read as the same formula.
      expect(read(formula.text)).toEqual(formula);
      const value = evaluate(text);
      return typeof value === 'number' && Number.isFinite(asCost(value)) && asCost(value) >= 0;
    }),
    { ...SEEDED, numRuns: 20_000 },
  );
  expect(Math.min(outcomes.refused, outcomes.evaluated)).toBeGreaterThan(1000);
});

describe('the variables', () => {
  /** Works them out from their definitions, on the board as the rules hold it. */
  function defined({ columns, cursor }, colour) {
    const distances = columns.map(({ marbles, above }) =>
      Math.min(
        8,
        ...marbles.flatMap((marble, row) =>
          [colour, 'W'].includes(marble[0]) ? [Math.abs(row - above)] : [],
        ),
      ),
    );
    const line = distances.map((distance) => (distance === 0 ? '#' : ' ')).join('');
    const threes = [0, 1, 2].map((start) => [start, start + 1, start + 2].filter((at) => distances[at] > 0));
    const slidesOf = (needed) => needed.reduce((sum, at) => sum + distances[at], 0);
    const walkOf = (order) =>
      order.reduce((sum, at, index) => sum + Math.abs(at - (order[index - 1] ?? cursor)), 0);
    const fetches = distances.flatMap((distance, at) =>
      distance > 0 ? [distance + Math.abs(at - cursor)] : [],
    );
    return {
      x: Math.max(...line.split(' ').map(({ length }) => length)),
      n: line.replaceAll(' ', '').length,
      d: Math.min(...threes.map(slidesOf)),
      c: fetches.length === 0 ? 0 : Math.min(...fetches),
      k: Math.min(
        ...threes.flatMap((needed) =>
          [needed, needed.toReversed()].map((order) => slidesOf(order) + walkOf(order)),
        ),
      ),
    };
  }

  const boards = [
    ...POSITIONS.map(({ board }, index) => ({ ...board, cursor: index % 5 })),
    parseBoard('GB(W)KO/KR*(O)GB/BG(S)OW/R+K(B)OG/OB(R)GK 1'),
    parseBoard('GB(R)KO/KR(R)GB/BG(R)OR/RK(R)OG/OB(R)GK 3'),
  ];

  test('are what their definitions say, for every colour', () => {
    for (const board of boards)
      for (const colour of COLOURS) {
        const measured = Object.fromEntries(VARIABLES.map((name) => [name, variableOn(name, board, colour)]));
        expect(measured).toEqual(defined(board, colour));
      }
  });

  test('ring marbles of the colour that add up to their value', () => {
    for (const board of boards)
      for (const colour of COLOURS) {
        const [x, n, d, c, k] = VARIABLES.map((name) => countedCells(name, board, colour));
        const values = defined(board, colour);
        for (const { column, row } of [...x, ...n, ...d, ...c, ...k])
          expect([colour, 'W']).toContain(
            board.columns[column].marbles[board.columns[column].above + row][0],
          );
        const slides = d.reduce((sum, { row }) => sum + Math.abs(row), 8 * (3 - d.length));
        expect([x.length, n.length, slides]).toEqual([values.x, values.n, values.d]);
        for (const { column, row } of c)
          expect(Math.abs(row) + Math.abs(column - board.cursor)).toBe(values.c);
      }
  });

  test.each([
    ['25 − 5x', 'h = 25 − 5x = 20'],
    ['d/9', 'h = d/9 = 0.333'],
    ['0', 'h = 0'],
    ['n - d', 'h = n - d is under 0, so it counts as 0'],
    ['1/(n-2)', 'h = 1/(n-2) is not a finite number here'],
  ])('work %s out as "%s"', (text, words) => {
    expect(workedOut(read(text), BOARD, 'R')).toBe(words);
  });
});

describe('in a search', () => {
  const answersOf = (options) => POSITIONS.map(({ board }) => solve(board, options));

  test('the paper’s formula, typed, gives the built-in keys and nodes', () => {
    expect(answersOf({ heuristic: '25 − 5x' })).toEqual(answersOf({}));
    expect(answersOf({ heuristic: '3 − x' })).not.toEqual(answersOf({}));
  });

  test('a value under 0 counts as 0', () => {
    expect(answersOf({ heuristic: '1 - 9n' })).toEqual(answersOf({ heuristic: 'n == 0' }));
  });

  test('a function is given each board and colour', () => {
    const lacking = ({ columns }, colour) =>
      3 - columns.filter(({ marbles, above }) => marbles[above] === colour).length;
    expect(answersOf({ heuristic: lacking })).toEqual(answersOf({ heuristic: '3-n' }));
  });

  test.each([
    ['1/0', 'h = 1/0 is not a finite number,'],
    ['-1/(3-n) + 0d', 'where n = 3 and d = '],
    ['0/0', 'not a finite number'],
    [() => undefined, 'gave undefined, which is not a finite number'],
    [() => '3', 'gave "3"'],
  ])('%s is reported with the board', (heuristic, words) => {
    for (const part of [words, `on the board "${formatBoard(BOARD)}"`])
      expect(() => solve(BOARD, { heuristic })).toThrow(part);
  });

  test('a poor formula ends at the node limit', () => {
    const { board } = loadPositions().find(({ three }) => three === null);
    const { keys, expanded } = solve(board, { heuristic: '1000 - 99k' });
    expect([keys, expanded <= 5 * 30_000]).toEqual([null, true]);
  });

  test.each([
    [{ heuristic: 'd', weight: 1 }, /heuristic and weight each set/],
    [{ heuristic: 'd', goal: 4 }, /paper planner only searches for a three/],
    [{ heuristic: 'd', planner: 'exact' }, /exact planner takes no heuristic/],
  ])('%j is refused', (options, message) => {
    expect(() => solve(BOARD, options)).toThrow(message);
  });
});
