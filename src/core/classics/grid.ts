// The grids of the four classics: their geometry, and their form as text.

import { InputError, quote } from '../common/input-error';
import type { Range } from '../common/range';
import { counted, formatCount } from '../common/words';

export interface Size {
  width: number;
  height: number;
}

export interface Grid extends Size {
  /** The cells' symbols in reading order. Elsewhere a cell is referred to by its index in this array. */
  cells: string[];
}

export type Offset = readonly [across: number, down: number];

export const EMPTY = '.';
export const DIRECTIONS = {
  up: [0, -1],
  right: [1, 0],
  down: [0, 1],
  left: [-1, 0],
} as const satisfies Record<string, Offset>;

const MAX_TEXT_LENGTH = 20_000;

export const columnOf = ({ width }: Size, cell: number): number => cell % width;
export const rowOf = ({ width }: Size, cell: number): number => Math.floor(cell / width);

export const placeOf = (size: Size, cell: number): string =>
  `row ${rowOf(size, cell) + 1}, column ${columnOf(size, cell) + 1}`;

/** The cell at an offset from another, or null if that is off the grid. */
export function shifted(size: Size, cell: number, [across, down]: Offset): number | null {
  const column = columnOf(size, cell) + across;
  const row = rowOf(size, cell) + down;
  return column < 0 || column >= size.width || row < 0 || row >= size.height
    ? null
    : row * size.width + column;
}

export const around = (size: Size, cell: number, offsets: readonly Offset[]): number[] =>
  offsets.map((offset) => shifted(size, cell, offset)).filter((other) => other !== null);

export const cellsHolding = ({ cells }: Grid, symbol: string): number[] =>
  cells.flatMap((held, cell) => (held === symbol ? [cell] : []));

/** Converts text to capitals. A letter whose capital is two letters, such as ß, stays as it is. */
export const inCapitals = (text: string): string =>
  Array.from(text.normalize().replaceAll('ẞ', 'ß'), (letter) =>
    letter.toUpperCase().length === letter.length ? letter.toUpperCase() : letter,
  ).join('');

const graphemes = new Intl.Segmenter();

/** Splits text into characters as a reader sees them, so that a letter with its accents is one symbol. */
export const symbolsOf = (text: string): string[] =>
  Array.from(graphemes.segment(text), ({ segment }) => segment);

/**
 * Splits pasted text into lines, in capitals. A "/" also ends a line. For text from a spreadsheet, quotes are dropped
 * and semicolons become commas.
 */
export function readLines(text: string): string[] {
  if (text.length > MAX_TEXT_LENGTH) {
    throw new InputError(
      `The grid is too large: its text is over ${formatCount(MAX_TEXT_LENGTH)} characters`,
    );
  }
  return inCapitals(text)
    .replace(/[\ufeff\u200b]/g, '')
    .replaceAll('"', '')
    .replaceAll(';', ',')
    .split(/[\r\n/]/);
}

export function toGrid(rows: string[][], sides: Range): Grid {
  if (rows.length === 0) throw new InputError('The grid is empty');
  const [width, height] = [rows[0].length, rows.length];
  const odd = rows.findIndex((row) => row.length !== width);
  if (odd >= 0) {
    throw new InputError(
      `The grid is ragged: row ${odd + 1} has ${counted(rows[odd].length, 'cell')}, but row 1 has ${width}`,
    );
  }
  const refuse = (fault: string): InputError =>
    new InputError(
      `The grid is too ${fault}: it is ${width} × ${height}, and a side is from ${sides.min} to ${sides.max}`,
    );
  if (Math.max(width, height) > sides.max) throw refuse('large');
  if (Math.min(width, height) < sides.min) throw refuse('small');
  return { width, height, cells: rows.flat() };
}

/** Refuses the first cell that `allowed` does not match. */
export function checkSymbols(grid: Grid, allowed: RegExp, advice: string): Grid {
  const stray = grid.cells.findIndex((symbol) => !allowed.test(symbol));
  if (stray < 0) return grid;
  throw new InputError(`There is ${quote(grid.cells[stray])} in ${placeOf(grid, stray)}; ${advice}`);
}

/** Reads a grid with one character for each cell. The cells may be separated by spaces, tabs or commas. */
export function readSymbols(text: string, sides: Range): Grid {
  const rows = readLines(text).map((line) => symbolsOf(line.replace(/[\s,]/g, '')));
  return toGrid(
    rows.filter((row) => row.length > 0),
    sides,
  );
}

export const writeGrid = ({ width, height, cells }: Grid): string =>
  Array.from({ length: height }, (_, row) => cells.slice(row * width, (row + 1) * width).join(' ')).join(
    '\n',
  );
