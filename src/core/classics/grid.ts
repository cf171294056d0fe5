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
/** This is well over the longest side of any grid. */
const MOST_PADDING = 100;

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
    .split(/\r\n|[\r\n/]/);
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

/**
 * Reads the lines as a spreadsheet writes them, with a tab or a comma after each cell, and a dot for each blank one.
 * Returns null if they are not in that form.
 */
export function readCells(lines: readonly string[]): string[][] | null {
  const all = lines.map((line) => line.split(/[,\t]/).map((field) => field.trim()));
  const widest = Math.max(...all.map(({ length }) => length));
  const rows = all.filter((row) => row.length === widest || row.some(Boolean));
  if (widest < 2 || rows.some((row) => row.some((field) => symbolsOf(field).length > 1))) return null;
  // A spreadsheet saves no wholly blank last column in a CSV file, so commas there only end their rows.
  const endsInCommas = lines.some((line) => line.includes(',')) && rows.every((row) => !row.at(widest - 1));
  // An editor may have trimmed the blank cells off the end of a row. The padding is capped, as the grid may be huge.
  const width = Math.min(widest - Number(endsInCommas), MOST_PADDING);
  return rows.map((row) => Array.from({ length: width }, (_, column) => row.at(column) || EMPTY));
}

/** Reads a grid with one character for each cell. The cells may be separated by spaces, tabs or commas. */
export function readSymbols(text: string, sides: Range): Grid {
  const lines = readLines(text).filter((line) => /[^\s,]/.test(line));
  // A blank field before a row's last symbol is a cell. To skip it would move the rest of the row to the left.
  const hasGaps = lines.some((line) => /[^\s,] *[,\t] *[,\t].*[^\s,]/.test(line) || /^ *,/.test(line));
  const packed = lines.map((line) => symbolsOf(line.replace(/[\s,]/g, '')));
  return toGrid((hasGaps && readCells(lines)) || packed, sides);
}

export const writeGrid = ({ width, height, cells }: Grid): string =>
  Array.from({ length: height }, (_, row) => cells.slice(row * width, (row + 1) * width).join(' ')).join(
    '\n',
  );
