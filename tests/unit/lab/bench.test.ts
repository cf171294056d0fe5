import { describe, expect, test } from 'vitest';
import { parseFormula } from '../../../src/core/ai/heuristic/parse';
import {
  EXAMPLE_POSITION,
  editBoard,
  formatBenchFragment,
  parseBenchFragment,
} from '../../../src/core/lab/bench';
import {
  closedAt,
  growTree,
  MAX_TRACE_STEPS,
  openAt,
  solveOnBench,
} from '../../../src/core/lab/bench-search';
import { fittingLabels, layOutTree } from '../../../src/core/lab/tree-layout';
import { press } from '../../../src/core/library/boards';
import { pitchLine } from '../../../src/core/rules/board';
import { EXAMPLE_BOARD, formatBoard, parseBoard } from '../../../src/core/rules/notation';
import { createStream } from '../../../src/core/rules/random';
import { dealBoard } from '../../../src/core/rules/round';

const board = parseBoard(EXAMPLE_BOARD);
const formulaOf = (text) => parseFormula('h', text);
const link = `lab=${encodeURIComponent(EXAMPLE_BOARD)}`;

describe('a link', () => {
  test('carries the board, special marbles included, the cap, the goal and the formula', () => {
    const position = {
      board: parseBoard(EXAMPLE_BOARD.replace('RG', 'R+W')),
      depth: 9,
      goal: 5,
      formula: formulaOf('d + 2 max(0, 3-n)'),
    };
    expect(parseBenchFragment(formatBenchFragment(position))).toEqual(position);
    expect(parseBenchFragment(decodeURIComponent(formatBenchFragment(position)))).toEqual(position);
  });

  test('needs only the board', () => {
    expect(parseBenchFragment(link)).toEqual({ board, depth: 15, goal: 3, formula: formulaOf('25 − 5x') });
  });

  test('may give a weight in place of a formula', () => {
    expect(parseBenchFragment(`${link}&weight=1.5`).formula.text).toBe('1.5(5 − x)');
  });

  test.each([
    [`${link}&heuristic=3-y`, /formula has "y"/],
    [`${link}&heuristic=d&weight=1`, /both heuristic and weight/],
    ['lab=%E0%A4', /is not a board/],
    [`${link}&depth=31`, /depth cap is "31"/],
    [`${link}&depth=1.5`, /depth cap/],
    [`${link}&goal=6`, /goal is "6"/],
    [`${link}&weight=11`, /weight is "11".*0 to 10/],
  ])('is refused with its fault: %s', (text, message) => {
    expect(() => parseBenchFragment(text)).toThrow(message);
  });
});

test('the bench opens where paper is not shortest, though one colour’s search takes fewer nodes than brute force', () => {
  const [paper, exact, bfs] = ['paper', 'exact', 'bfs'].map((solver) =>
    solveOnBench(solver, EXAMPLE_POSITION),
  );
  const lowered = solveOnBench('paper', { ...EXAMPLE_POSITION, formula: formulaOf('3-x') });
  expect([paper, exact, lowered].map(({ keys }) => keys.length)).toEqual([4, 3, 3]);
  const { expanded } = paper.searches.find(({ colour }) => colour === paper.target);
  expect(expanded).toBe(growTree('paper', EXAMPLE_POSITION, paper.target).closed.length - 1);
  expect(expanded).toBeLessThan(bfs.expanded);
});

test('each node’s h is the formula on its own board', () => {
  for (const { keys, h } of growTree('paper', { ...EXAMPLE_POSITION, formula: formulaOf('7 - 1.5x') }, 'O')
    .nodes) {
    const line = pitchLine([...keys].reduce(press, EXAMPLE_POSITION.board)).join('');
    expect(h).toBe(7 - 1.5 * Math.max(...line.split(/[^O]/).map(({ length }) => length)));
  }
});

test('a label is left out if it would cover an earlier one', () => {
  const labels = [0, 15, 20, 60].map((x) => ({ x, y: 0, width: 20, height: 10 }));
  expect([9, 2].map((most) => fittingLabels(labels, most).map(({ x }) => x))).toEqual([
    [0, 20, 60],
    [0, 20],
  ]);
});

describe('editing the first column', () => {
  const tall = parseBoard(EXAMPLE_BOARD.replace('RG(B)KO', 'ORG(B)KOG'));

  test.each([
    ['K', 7, 'ORG(K)KOG'],
    ['K', 4, 'KRG(B)KOG'],
    ['B', 2, 'BBORG(B)KOG'],
    ['R', 12, 'ORG(B)KOGRR'],
    ['erase', 5, 'G(B)KOG'],
    ['erase', 10, 'ORG(B)KO'],
    ['erase', 0, 'ORG(B)KOG'],
    ['erase', 14, 'ORG(B)KOG'],
    ['erase', 6, 'A column keeps at least 5 marbles.'],
    ['erase', 7, 'A column always covers the pitch line.'],
  ])('%s on row %i gives %s', (tool, row, expected) => {
    const edited = editBoard(tall, tool, 0, row);
    expect(typeof edited === 'string' ? edited : formatBoard(edited).split('/')[0]).toBe(expected);
  });
});

describe.each(['paper', 'exact', 'bfs'])('the record of %s', (solver) => {
  const stream = createStream('bench');
  const positions = Array.from({ length: 25 }, () => ({
    board: dealBoard(stream, 7),
    depth: 15,
    goal: solver === 'paper' ? 3 : 4,
  }));

  test('ends in the solver’s own plan, and always lists the next node to close first', () => {
    for (const position of positions) {
      const { keys, target } = solveOnBench(solver, position);
      const tree = growTree(solver, position, target);
      const { length } = tree.closed;
      if (length < MAX_TRACE_STEPS) expect(closedAt(tree, length)[0].keys).toBe(keys);
      for (let step = Math.max(0, length - 40); step < length; step++) {
        expect(openAt(tree, step)[0].id).toBe(tree.closed[step]);
      }
    }
  });

  test('has no plan under too low a cap', () => {
    const tree = growTree(solver, { board, depth: 1, goal: 3 }, 'R');
    expect(tree.ending).toBe('no plan');
    expect(openAt(tree, tree.closed.length)).toEqual([]);
  });
});

test('a long search’s record is cut short', () => {
  const tree = growTree('bfs', { board, depth: 15, goal: 5 }, 'R');
  expect([tree.ending, tree.closed.length]).toEqual(['cut short', MAX_TRACE_STEPS]);
});

test('a tree’s leaves are spread evenly, with each parent amid its own', () => {
  const nodes = [null, 0, 0, 1, 1, 1].map((parent, id) => ({ id, parent }));
  expect(layOutTree(nodes).map((height) => height * 8)).toEqual([4, 3, 7, 1, 3, 5]);
});

test('a lab link is read through a full stop, escaped ampersands and a tracker, and a slip is named', () => {
  const position = { ...EXAMPLE_POSITION, depth: 9, goal: 4 };
  const link = formatBenchFragment(position);
  for (const changed of [`${link}.`, link.replaceAll('&', '&amp;'), `${link}&igsh=x`])
    expect(parseBenchFragment(changed)).toEqual(position);
  expect(parseBenchFragment(`${link.split('&')[0]}.`)).toEqual(EXAMPLE_POSITION);
  expect(() => parseBenchFragment(link.replace('depth', 'dpeth'))).toThrow(/"dpeth"/);
});
