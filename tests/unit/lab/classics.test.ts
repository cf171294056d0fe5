// Every figure here is from the puzzle's paper, or was worked out apart from this code.
import { describe, expect, test } from 'vitest';
import { CLASSICS } from '../../../src/core/classics/classics';
import { paint, resize } from '../../../src/core/classics/edit-grid';
import { writeGrid } from '../../../src/core/classics/grid';
import { knightRoutes } from '../../../src/core/classics/knight';
import { distanceTable } from '../../../src/core/classics/maze';
import { stepsBetween } from '../../../src/core/classics/trace';

const { maze, wordSearch, knight, magicSquare } = CLASSICS;

function followHints(classic, setup) {
  let moves = [];
  while (!classic.showPlay(setup, moves).solved)
    moves = classic.play(setup, moves, classic.hint(setup, moves).move);
  return moves;
}

describe('maze', () => {
  test('has the paper’s distance table', () => {
    const table = `
      .  0  .  .  .  .  .  .  .  .  .  .
      .  1  .  7  8  .  .  .  . 13  .  .
      .  2  .  6  7  8  9 10 11 12 13 14
      .  3  4  5  .  .  .  . 12  .  .  .
      .  .  .  6  7  8  9 10 11  .  5  .
      . 13  .  .  .  9  .  .  .  .  4  .
      . 12 11  .  .  8  .  6  5  4  3  .
      .  . 10  9  8  7  .  .  .  .  2  .
      .  . 11  .  .  6  5  4  3  2  1  0
      .  .  .  .  .  .  .  .  .  .  .  .`;
    expect(distanceTable(maze.example).map((distance) => `${distance ?? '.'}`)).toEqual(
      table.trim().split(/\s+/),
    );
  });

  test('hints "down" from row 3, column 4', () => {
    expect(maze.showPlay(maze.example, []).message).toContain('row 3, column 4');
    expect(maze.hint(maze.example, []).message).toMatch(/^Go down/);
  });

  test('hints lead out by a shortest way from every cell', () => {
    const start = maze.brushes(maze.example).find(({ name }) => name === 'Start');
    for (const [cell, distance] of distanceTable(maze.example).entries()) {
      if (maze.example.cells[cell] !== '.') continue;
      expect(followHints(maze, paint(maze, maze.example, cell, start))).toHaveLength(distance);
    }
  });

  test('rolls in a straight line, but not through a wall or past an exit', () => {
    const grid = maze.read('#.S.F./..#...');
    expect(maze.play(grid, [], { cell: 4 })).toEqual([{ cell: 3 }, { cell: 4 }]);
    for (const cell of [0, 5, 7, 8]) expect(maze.play(grid, [], { cell })).toMatch(/straight lines/);
  });

  test('starts farthest from an exit if no start is given', () => {
    expect(writeGrid(maze.read('F../##.'))).toBe('F . .\n# # S');
  });
});

describe('word search', () => {
  const compared = (setup) =>
    wordSearch.solve(setup).map((trace) =>
      stepsBetween(trace, 0, trace.length)
        .map(({ cell }) => setup.cells[cell])
        .join(' '),
    );

  test('finds SIP in the paper’s 10 and 14 comparisons', () => {
    expect(compared(wordSearch.example)).toEqual(['A S A N I T N C O P', 'A S A N I T M T N C O P C U']);
    expect(wordSearch.solve(wordSearch.example).map(({ summary }) => summary)).toEqual([
      'Found in 10 comparisons.',
      'Found in 14 comparisons.',
    ]);
  });

  test('lets a word bend, but not use a cell twice', () => {
    expect(followHints(wordSearch, { ...wordSearch.example, word: 'mutic' })).toHaveLength(5);
    expect(wordSearch.hint({ ...wordSearch.example, word: 'TIT' }, []).message).toMatch(/unsolvable/);
  });

  test('refuses a wrong or distant letter, and says when a beginning is a dead end', () => {
    const { example } = wordSearch;
    expect(wordSearch.play(example, [], { cell: 0 })).toMatch(/next letter is S/);
    expect(wordSearch.play(example, [{ cell: 17 }], { cell: 7 })).toMatch(/must touch/);
    expect(wordSearch.hint(example, [{ cell: 17 }]).message).toMatch(/Undo/);
  });

  test('gives up on a grid with too many paths, without calling it unsolvable', () => {
    const setup = { ...wordSearch.read('AAAAAA/'.repeat(6)), word: `${'A'.repeat(20)}B` };
    expect(wordSearch.hint(setup, []).message).toBe(
      'Too many paths to try. Gave up after 200,000 comparisons.',
    );
  });
});

describe('knight', () => {
  const cellAt = (grid, name) => grid.cells.findIndex((_, cell) => knight.nameOf(grid, cell) === name);

  function board(files, to, blocked) {
    const grid = { width: files, height: 8, cells: Array(files * 8).fill('.') };
    for (const name of blocked) grid.cells[cellAt(grid, name)] = '#';
    grid.cells[cellAt(grid, 'a1')] = 'N';
    grid.cells[cellAt(grid, to)] = 'F';
    return grid;
  }

  test.each([
    [8, 'h8', [], 6, 108],
    [8, 'b2', [], 4, 10],
    [8, 'h8', ['b3'], 6, 54],
    [8, 'h8', ['b3', 'c2'], null, 0],
    [4, 'd8', [], 4, 6],
  ])('%i files, a1 to %s, blocking %j: %s moves by %i routes', (files, to, blocked, moves, count) => {
    const grid = board(files, to, blocked);
    const found = knightRoutes(grid);
    const routes = Array.from({ length: found.count }, (_, index) => found.at(index));
    expect(new Set(routes.map(String)).size).toBe(count);
    expect(routes).toHaveLength(count);
    for (const route of routes) {
      const played = route.reduce((made, cell) => knight.play(grid, made, { cell }), []);
      expect(played).toHaveLength(moves);
      expect(knight.showPlay(grid, played).solved).toBe(true);
    }
  });

  test('opens on a1 to h8, which hints finish in 6', () => {
    expect(knight.example).toEqual(board(8, 'h8', []));
    expect(followHints(knight, knight.example)).toHaveLength(6);
  });

  test('keeps its flag when the board is cropped', () => {
    expect(resize(knight, knight.example, { width: 4, height: 8 })).toEqual(board(4, 'd8', []));
  });

  test('loses neither piece when both are cropped on to one square', () => {
    const { cells } = resize(knight, knight.read('..NF/..../....'), { width: 3, height: 3 });
    expect(cells.filter((symbol) => symbol !== '.').sort()).toEqual(['F', 'N']);
  });
});

describe('magic square', () => {
  const textOf = ({ looks }) => looks.map(({ text }) => text).join(' ');

  test('the paper’s method reaches its square at placement 187,768, of 8 solutions; pruning takes 230', () => {
    const traces = magicSquare.solve(magicSquare.example);
    expect(traces.map(({ summary }) => summary)).toEqual([
      'Solved in 187,768 placements. 8 solutions in all.',
      'Solved in 230 placements. 8 solutions in all.',
    ]);
    for (const trace of traces) {
      expect(textOf(magicSquare.showStep(magicSquare.example, trace, trace.length))).toBe(
        '2 7 6 9 5 1 4 3 8',
      );
    }
  });

  test('hints complete Dürer’s square from its given cells', () => {
    const grid = magicSquare.read('16 3 . . / 5 . . . / . 6 . . / . 15 14 .');
    const scene = magicSquare.showPlay(grid, followHints(magicSquare, grid));
    expect(textOf(scene)).toBe('16 3 2 13 5 10 11 8 9 6 7 12 4 15 14 1');
  });

  test('pruning loses no solution', () => {
    const [paper, pruned] = magicSquare.solve(magicSquare.read('1 2 . . / . . . . / 13 7 . 4 / 8 11 6 9'));
    expect(pruned.summary.split('. ')[1]).toBe(paper.summary.split('. ')[1]);
    expect(paper.summary).toMatch(/^Solved/);
  });

  test('a number that is placed again moves, and a given one cannot', () => {
    const grid = magicSquare.read('.../.5./...');
    const moves = [0, 2].map((cell) => ({ cell, symbol: '4' }));
    expect(
      magicSquare
        .showPlay(grid, moves)
        .looks.map(({ text }) => text ?? '.')
        .join(''),
    ).toBe('..4.5....');
    expect(magicSquare.play(grid, [], { cell: 4, symbol: '1' })).toMatch(/cell is given/);
    expect(magicSquare.play(grid, [], { cell: 0, symbol: '5' })).toMatch(/given already/);
  });
});
