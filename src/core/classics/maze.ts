// The maze. One search outward from all the exits gives each cell's distance, so a hint is only a look-up.
import { InputError } from '../common/input-error';
import { counted } from '../common/words';
import { Search } from '../search/search';
import { type Classic, cellsOf, type Hint, type Look, type Move, mark } from './classic';
import { BLOCK, checkOne, FINISH, showFlood } from './flood';
import { readFloorPlan } from './floor-plan';
import { around, cellsHolding, checkSymbols, DIRECTIONS, EMPTY, type Grid, placeOf, shifted } from './grid';
import { Recorder, stepAt, stepsBetween, type Trace } from './trace';

const START = 'S';
const SIDES = { min: 2, max: 30 };
/** An imaginary cell at the root of the search, from which every exit is reached at no cost. */
const OUTSIDE = -1;
const FEATURES: Record<string, Look['piece']> = { [BLOCK]: 'wall', [FINISH]: 'exit', [START]: 'walker' };

/** Other symbols that pasted text may use for the parts of a maze. */
const ALIASES: Record<string, string> = { A: START, B: FINISH, E: FINISH, G: FINISH, '█': BLOCK };

const EXAMPLE = `
  #F##########
  #.#..####.##
  #.#S........
  #...####.###
  ###......#.#
  #.###.####.#
  #..##.#....#
  ##....####.#
  ##.##......F
  ############`;

function flood(grid: Grid): Trace {
  const isOpen = (cell: number): boolean => grid.cells[cell] !== BLOCK;
  const search = new Search<number, number>(
    {
      start: OUTSIDE,
      isGoal: () => false,
      expand(cell, visit) {
        if (cell === OUTSIDE) for (const exit of cellsHolding(grid, FINISH)) visit(exit, exit, 0);
        else
          for (const next of around(grid, cell, Object.values(DIRECTIONS)).filter(isOpen)) visit(next, next);
      },
    },
    { order: 'breadth-first' },
  );
  const recorder = new Recorder();
  let outcome = 'No way out from the start';
  for (let node = search.step(); node !== null; node = search.step()) {
    if (node.state !== OUTSIDE) recorder.add(node, node.state, node.g);
    if (grid.cells[node.state] === START) outcome = `The start is ${counted(node.g, 'step')} from an exit`;
  }
  return recorder.finish('Breadth-first', 'cell', `${counted(recorder.length, 'cell')} reached. ${outcome}.`);
}

/** Each cell's distance from the nearest exit; null for a wall, and where there is no way out. */
export function distanceTable(grid: Grid): (number | null)[] {
  const trace = flood(grid);
  const table: (number | null)[] = grid.cells.map(() => null);
  for (const { cell, value } of stepsBetween(trace, 0, trace.length)) table[cell] = value;
  return table;
}

const walkOf = (grid: Grid, moves: Move[]): number[] => [grid.cells.indexOf(START), ...cellsOf(moves)];
const lookOf = (symbol: string): Look => ({ piece: FEATURES[symbol] });

function read(text: string): Grid {
  const typed = readFloorPlan(text, SIDES);
  const cells = typed.cells.map((symbol) => ALIASES[symbol] ?? symbol);
  const grid = checkSymbols({ ...typed, cells }, /^[#.FS]$/, 'a maze is made of # . F and S');
  if (grid.cells.includes(START)) return grid;
  // If the text gives no start, the start is the floor cell that is farthest from an exit.
  const table = distanceTable(grid);
  const [farthest] = cellsHolding(grid, EMPTY).sort((a, b) => (table[b] ?? 0) - (table[a] ?? 0));
  return farthest === undefined ? grid : { ...grid, cells: grid.cells.with(farthest, START) };
}

function hint(grid: Grid, moves: Move[]): Hint {
  const table = distanceTable(grid);
  const [here] = walkOf(grid, moves).slice(-1);
  const distance = table[here] ?? 0;
  for (const [name, offset] of Object.entries(DIRECTIONS)) {
    const cell = shifted(grid, here, offset);
    if (cell === null || table[cell] !== distance - 1) continue;
    return { move: { cell }, message: `Go ${name}. The nearest exit is ${counted(distance, 'step')} away.` };
  }
  return { move: null, message: 'This maze is unsolvable: there is no way out from the start.' };
}

export const maze: Classic = {
  example: read(EXAMPLE),
  sides: SIDES,
  steered: true,
  read,
  lookOf,
  hint,
  check(grid) {
    if (!grid.cells.includes(FINISH))
      throw new InputError(`The maze is unsolvable: it has no exit (${FINISH})`);
    checkOne(grid, START, 'start');
  },
  brushes: () => [
    { symbol: BLOCK, name: 'Wall' },
    { symbol: EMPTY, name: 'Floor' },
    { symbol: FINISH, name: 'Exit' },
    { symbol: START, name: 'Start', unique: true },
  ],
  play(grid, moves, pick) {
    const [here] = walkOf(grid, moves).slice(-1);
    for (const offset of Object.values(DIRECTIONS)) {
      const walked = [...moves];
      for (let cell = shifted(grid, here, offset); cell !== null; cell = shifted(grid, cell, offset)) {
        if (grid.cells[cell] === BLOCK) break;
        walked.push({ cell });
        if (cell === pick.cell) return walked;
        if (grid.cells[cell] === FINISH) break;
      }
    }
    return 'The marble rolls in straight lines, and not through walls.';
  },
  showPlay(grid, moves) {
    const path = walkOf(grid, moves);
    const here = path[moves.length];
    const looks = grid.cells.map((symbol) => (symbol === START ? {} : lookOf(symbol)));
    const solved = grid.cells[here] === FINISH;
    mark(looks, [here], { piece: 'walker', tone: solved ? 'right' : undefined });
    const steps = counted(moves.length, 'step');
    const message = solved
      ? `Out in ${steps}. The shortest way takes ${distanceTable(grid)[path[0]]}.`
      : `${steps} so far. You are in ${placeOf(grid, here)}.`;
    return { looks, path, message, solved };
  },
  solve: (grid) => [flood(grid)],
  showStep(grid, trace, step) {
    const looks = grid.cells.map(lookOf);
    if (step === 0) return { looks, message: 'The search starts from every exit at once.' };
    const { cell, value } = stepAt(trace, step);
    const path = showFlood(looks, trace, step, grid.cells.indexOf(START));
    return { looks, path, message: `The cell in ${placeOf(grid, cell)} is at distance ${value}.` };
  },
};
