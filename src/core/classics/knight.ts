// The knight's route to a flag. Its breadth-first search finishes the goal's level, so it finds every shortest route.

import { counted } from '../common/words';
import { allShortest, type Routes } from '../search/all-shortest';
import { type Problem, Search } from '../search/search';
import { type Classic, cellsOf, type Look, type Move, mark, type Scene } from './classic';
import { BLOCK, checkOne, FINISH, showFlood } from './flood';
import { readFloorPlan } from './floor-plan';
import { around, checkSymbols, columnOf, EMPTY, type Grid, type Offset, rowOf } from './grid';
import { Recorder, stepAt, type Trace } from './trace';

const KNIGHT = 'N';
const SIDES = { min: 3, max: 16 };
const FEATURES: Record<string, Look['piece']> = { [BLOCK]: 'pawn', [FINISH]: 'exit', [KNIGHT]: 'knight' };
// biome-ignore format: clockwise
const JUMPS: Offset[] = [[1, -2], [2, -1], [2, 1], [1, 2], [-1, 2], [-2, 1], [-2, -1], [-1, -2]];
const EVERY_ROUTE = 'Every route';
const NO_ROUTE = 'This board is unsolvable: the knight cannot reach the flag.';

const squareName = (grid: Grid, cell: number): string =>
  `${String.fromCharCode('a'.charCodeAt(0) + columnOf(grid, cell))}${grid.height - rowOf(grid, cell)}`;

const jumpsFrom = (grid: Grid, cell: number): number[] =>
  around(grid, cell, JUMPS).filter((next) => grid.cells[next] !== BLOCK);

const tourOf = (grid: Grid, moves: Move[]): number[] => [grid.cells.indexOf(KNIGHT), ...cellsOf(moves)];
const lookOf = (symbol: string): Look => ({ piece: FEATURES[symbol] });

function problem(grid: Grid, start: number): Problem<number, number> {
  return {
    start,
    isGoal: (cell) => grid.cells[cell] === FINISH,
    expand(cell, visit) {
      for (const next of jumpsFrom(grid, cell)) visit(next, next);
    },
  };
}

export const knightRoutes = (grid: Grid, start: number = grid.cells.indexOf(KNIGHT)): Routes<number> =>
  allShortest(problem(grid, start), { order: 'breadth-first' });

function solve(grid: Grid): Trace[] {
  const routes = knightRoutes(grid);
  const moves = routes.count > 0 ? routes.at(0).length : Number.POSITIVE_INFINITY;
  const search = new Search(problem(grid, grid.cells.indexOf(KNIGHT)), {
    order: 'breadth-first',
    maxCost: moves,
  });
  const recorder = new Recorder();
  for (let node = search.step(); node !== null; node = search.step()) recorder.add(node, node.state, node.g);
  const outcome = routes.count > 0 ? `The flag is ${counted(moves, 'move')} away.` : NO_ROUTE;
  const flood = recorder.finish(
    'Breadth-first',
    'square',
    `${counted(recorder.length, 'square')} reached. ${outcome}`,
  );
  if (routes.count === 0) return [flood];
  // `knightRoutes` can give any route by its number, so this trace stores only how many there are.
  const summary = `${counted(routes.count, 'shortest route')} of ${counted(moves, 'move')}.`;
  return [flood, { ...new Recorder().finish(EVERY_ROUTE, 'route', summary), length: routes.count }];
}

function showRoute(grid: Grid, index: number): Scene {
  const looks = grid.cells.map(lookOf);
  const path = [grid.cells.indexOf(KNIGHT), ...knightRoutes(grid).at(index)];
  for (const [move, cell] of path.entries()) mark(looks, [cell], { text: `${move}`, tone: 'path' });
  return { looks, path, message: path.map((cell) => squareName(grid, cell)).join(' → ') };
}

function read(text: string): Grid {
  const grid = checkSymbols(readFloorPlan(text, SIDES), /^[#.FNK]$/, 'a board is made of . # N and F');
  return { ...grid, cells: grid.cells.map((symbol) => (symbol === 'K' ? KNIGHT : symbol)) };
}

export const knight: Classic = {
  example: read(`.......F/${'......../'.repeat(6)}N.......`),
  sides: SIDES,
  read,
  lookOf,
  solve,
  nameOf: squareName,
  check(grid) {
    checkOne(grid, KNIGHT, 'knight');
    checkOne(grid, FINISH, 'flag');
  },
  brushes: () => [
    { symbol: BLOCK, name: 'Blocker' },
    { symbol: EMPTY, name: 'Empty' },
    { symbol: KNIGHT, name: 'Knight', unique: true },
    { symbol: FINISH, name: 'Flag', unique: true },
  ],
  play: (grid, moves, { cell }) =>
    jumpsFrom(grid, tourOf(grid, moves)[moves.length]).includes(cell)
      ? [...moves, { cell }]
      : 'A knight jumps two squares one way and one the other, to a free square.',
  showPlay(grid, moves) {
    const path = tourOf(grid, moves);
    const here = path[moves.length];
    const looks = grid.cells.map((symbol) => (symbol === KNIGHT ? {} : lookOf(symbol)));
    const solved = grid.cells[here] === FINISH;
    if (!solved) mark(looks, jumpsFrom(grid, here), { tone: 'option' });
    mark(looks, [here], { piece: 'knight', tone: solved ? 'right' : undefined });
    const made = counted(moves.length, 'move');
    const message = solved
      ? `There in ${made}. The shortest route takes ${knightRoutes(grid).at(0).length}.`
      : `${made} so far. The knight is on ${squareName(grid, here)}.`;
    return { looks, path, message, solved };
  },
  hint(grid, moves) {
    const routes = knightRoutes(grid, tourOf(grid, moves)[moves.length]);
    if (routes.count === 0) return { move: null, message: NO_ROUTE };
    const route = routes.at(0);
    const message = `Jump to ${squareName(grid, route[0])}. The flag is ${counted(route.length, 'move')} away.`;
    return { move: { cell: route[0] }, message };
  },
  showStep(grid, trace, step) {
    const looks = grid.cells.map(lookOf);
    if (step === 0)
      return { looks, message: `The knight starts on ${squareName(grid, tourOf(grid, [])[0])}.` };
    if (trace.method === EVERY_ROUTE) return showRoute(grid, step - 1);
    const { cell, value } = stepAt(trace, step);
    const path = showFlood(looks, trace, step, grid.cells.indexOf(FINISH));
    return { looks, path, message: `${squareName(grid, cell)} is ${counted(value, 'move')} from the start.` };
  },
};
