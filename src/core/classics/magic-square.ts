import { InputError } from '../common/input-error';
import { counted, formatCount } from '../common/words';
import { type Classic, cellsOf, type Look, type Move, mark } from './classic';
import { checkSymbols, EMPTY, type Grid, placeOf, readLines, toGrid } from './grid';
import { isMagic, isSpoilt, linesOf, magicSearch, magicSum, type Square, spoiltLine } from './magic-search';
import { branchTo, Recorder, type Trace } from './trace';

const SIDES = { min: 3, max: 4 };
/** This limit is above the whole of the paper's search on 3 x 3. On 4 x 4 that search would never finish without it. */
const MAX_PLACEMENTS = 1_000_000;
const PAPER = 'The paper’s';
const PRUNED = 'Pruned';

const lookOf = (symbol: string): Look => (symbol === EMPTY ? {} : { text: symbol, tone: 'given' });

function squareOf({ cells }: Grid, moves: Move[]): Square {
  const square = cells.map((symbol) => Number(symbol) || 0);
  for (const { cell, symbol } of moves) {
    const number = Number(symbol) || 0;
    // If the number is already on the square, it moves to the new cell.
    if (square.includes(number)) square[square.indexOf(number)] = 0;
    square[cell] = number;
  }
  return square;
}

const looksOf = (grid: Grid, square: Square): Look[] =>
  grid.cells.map((symbol, cell) => ({
    text: square[cell] > 0 ? `${square[cell]}` : undefined,
    ...lookOf(symbol),
  }));

/** Records the placements up to the first solution. Every number tried counts, also one that is pruned at once. */
function backtrack(grid: Grid, pruned: boolean): Trace {
  const search = magicSearch(squareOf(grid, []), pruned);
  const recorder = new Recorder();
  let solutions = 0;
  let placements = 0;
  let node = search.step();
  for (; node !== null && placements < MAX_PLACEMENTS; node = search.step()) {
    const { square, cell } = node.state;
    if (node.move !== null) placements++;
    if (node.move !== null && solutions === 0) recorder.add(node, cell, node.move);
    if (isMagic(square)) solutions++;
  }
  const effort = counted(recorder.length, 'placement');
  const all =
    node === null
      ? `${counted(solutions, 'solution')} in all`
      : `${formatCount(solutions)} or more solutions in all`;
  const failure = node === null ? `No solution, after ${effort}.` : `Gave up after ${effort}.`;
  return recorder.finish(
    pruned ? PRUNED : PAPER,
    'placement',
    solutions > 0 ? `Solved in ${effort}. ${all}.` : failure,
  );
}

function read(text: string): Grid {
  const lines = readLines(text);
  const words = lines.map((line): string[] => line.match(/[^\s,]+/g) ?? []).filter((row) => row.length > 0);
  const spelt = words.map((row) => (row.length === 1 ? Array.from(row[0]) : row));
  // A spreadsheet leaves an empty cell as an empty field.
  const fields = lines
    .filter((line) => /[\S\t]/.test(line))
    .map((line) => line.split(/[,\t]/).map((field) => field.trim()));
  const rows =
    [spelt, fields].find(
      (each) => each.length >= SIDES.min && each.every((row) => row.length === each.length),
    ) ?? spelt;
  const grid = toGrid(rows, SIDES);
  if (grid.width !== grid.height)
    throw new InputError(`The grid is not square: it is ${grid.width} × ${grid.height}`);
  checkSymbols(grid, /^(\d{0,4}|[._?-])$/, 'a cell holds a number, or a dot if it is empty');
  return { ...grid, cells: grid.cells.map((symbol) => (Number(symbol) > 0 ? `${Number(symbol)}` : EMPTY)) };
}

export const magicSquare: Classic = {
  example: read('.../.../...'),
  sides: SIDES,
  square: true,
  writes: true,
  read,
  lookOf,
  check(grid) {
    const square = squareOf(grid, []);
    for (const [cell, number] of square.entries()) {
      if (number > square.length)
        throw new InputError(`${number} is too large: the numbers run from 1 to ${square.length}`);
      if (number > 0 && square.indexOf(number) < cell)
        throw new InputError(`The square is unsolvable: ${number} is given twice`);
    }
  },
  brushes: ({ cells }) => [
    ...cells.map((_, index) => ({ symbol: `${index + 1}`, name: `${index + 1}`, unique: true })),
    { symbol: EMPTY, name: 'Erase' },
  ],
  play(grid, moves, pick) {
    if (grid.cells[pick.cell] !== EMPTY) return 'That cell is given.';
    if (pick.symbol !== EMPTY && grid.cells.includes(pick.symbol ?? ''))
      return `${pick.symbol} is given already.`;
    return [...moves, pick];
  },
  showPlay(grid, moves) {
    const square = squareOf(grid, moves);
    const looks = looksOf(grid, square);
    const solved = isMagic(square);
    const sum = magicSum(grid.width);
    if (solved) {
      mark(looks, [...square.keys()], { tone: 'right' });
      return { looks, solved, message: `Magic! Every line sums to ${sum}.` };
    }
    const wrong = linesOf(square).filter(
      (line) => line.every((cell) => square[cell] > 0) && isSpoilt(square, line),
    );
    mark(looks, wrong.flat(), { tone: 'wrong' });
    const message =
      wrong.length > 0
        ? `A full line does not sum to ${sum}.`
        : `Make every row, column and diagonal sum to ${sum}.`;
    return { looks, message };
  },
  hint(grid, moves) {
    const square = squareOf(grid, moves);
    const { goal } = magicSearch(square, true).run();
    const cell = square.indexOf(0);
    if (goal === null) {
      const message =
        moves.length > 0
          ? 'No magic square has these numbers here. Undo one.'
          : 'This square is unsolvable: no magic square has the given cells.';
      return { move: null, message };
    }
    if (cell < 0) return { move: null, message: 'Nothing is left to fill: the square is already magic.' };
    const symbol = `${goal.state.square[cell]}`;
    return { move: { cell, symbol }, message: `Put ${symbol} in ${placeOf(grid, cell)}.` };
  },
  solve: (grid) => [backtrack(grid, false), backtrack(grid, true)],
  showStep(grid, trace, step) {
    const placed = branchTo(trace, step).map(({ cell, value }) => ({ cell, symbol: `${value}` }));
    const square = squareOf(grid, placed);
    const looks = looksOf(grid, square);
    const latest = placed.at(-1);
    if (latest === undefined)
      return { looks, message: 'Cells are filled in reading order, smallest number first.' };
    const checked = trace.method === PRUNED || !square.includes(0);
    const spoilt = checked ? spoiltLine(square) : undefined;
    const solved = isMagic(square);
    mark(looks, spoilt ?? [], { tone: 'wrong' });
    mark(looks, cellsOf(solved ? placed : [latest]), { tone: solved ? 'right' : 'current' });
    const verdict = solved
      ? ' The square is magic.'
      : spoilt
        ? ` A line cannot make ${magicSum(grid.width)}: go back.`
        : '';
    return { looks, message: `${latest.symbol} goes in ${placeOf(grid, latest.cell)}.${verdict}` };
  },
};
