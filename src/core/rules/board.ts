import type { Marble } from './marble';

export const COLUMNS = 5;
/** Rows on each side of the pitch line. */
export const REACH = 7;
export const ROWS = 2 * REACH + 1;
export const CELLS = COLUMNS * ROWS;
/** A column with fewer marbles than this is refilled. */
export const MIN_COLUMN = 5;
export const CENTRE_COLUMN = 2;

export const KEYS = ['L', 'R', 'U', 'D', 'T'] as const;
export type Key = (typeof KEYS)[number];

export interface Column<Piece = Marble> {
  /** The column's marbles, from top to bottom. */
  marbles: Piece[];
  /** How many marbles lie above the pitch line. This is also the index of the marble on the line. */
  above: number;
}

/** `Piece` is a type parameter because the scene keeps a board of sprites, and moves them with the same functions. */
export interface Board<Piece = Marble> {
  columns: Column<Piece>[];
  /** The cursor's column, counted from 0. */
  cursor: number;
}

export interface Cell {
  column: number;
  /** Index into the column's marbles. */
  index: number;
}

export type End = 'top' | 'bottom';

export const countBelow = (column: Column<unknown>): number => column.marbles.length - column.above - 1;

export const pitchLine = <Piece>(board: Board<Piece>): Piece[] =>
  board.columns.map(({ marbles, above }) => marbles[above]);

export const countMarbles = (board: Board): number =>
  board.columns.reduce((sum, column) => sum + column.marbles.length, 0);

/** How many times a column can slide each way. */
export const slideLimits = (column: Column<unknown>): { up: number; down: number } => ({
  up: Math.min(countBelow(column), REACH - column.above),
  down: Math.min(column.above, REACH - countBelow(column)),
});

export const movesCursor = (key: Key): boolean => key === 'L' || key === 'R';

export function copyBoard<Piece>({ columns, cursor }: Board<Piece>): Board<Piece> {
  return { columns: columns.map(({ marbles, above }) => ({ marbles: marbles.slice(), above })), cursor };
}

/** Applies a key in place, and says whether it did anything. */
export function pressKey(board: Board<unknown>, key: Key): boolean {
  const column = board.columns[board.cursor];
  switch (key) {
    case 'L':
      if (board.cursor === 0) return false;
      board.cursor--;
      return true;
    case 'R':
      if (board.cursor === COLUMNS - 1) return false;
      board.cursor++;
      return true;
    case 'U':
      if (slideLimits(column).up === 0) return false;
      column.above++;
      return true;
    case 'D':
      if (slideLimits(column).down === 0) return false;
      column.above--;
      return true;
    case 'T':
      rotateLine(board);
      return true;
  }
}

/** A copy of the board after these keys. A run that they make stays on the line. */
export function boardAfter<Piece>(start: Board<Piece>, keys: string): Board<Piece> {
  const board = copyBoard(start);
  for (const key of keys) pressKey(board, key as Key);
  return board;
}

/** The keys that take the cursor from one column to another. */
export const walkTo = (column: number, cursor: number): Key[] =>
  Array<Key>(Math.abs(column - cursor)).fill(column < cursor ? 'L' : 'R');

function rotateLine(board: Board<unknown>): void {
  const line = pitchLine(board);
  board.columns.forEach((column, index) => {
    column.marbles[column.above] = line[(index + COLUMNS - 1) % COLUMNS];
  });
}

/** Adds a marble at the end with more free rows, the top on a tie. */
export function addMarble<Piece>(column: Column<Piece>, marble: Piece): End {
  if (column.above > countBelow(column)) {
    column.marbles.push(marble);
    return 'bottom';
  }
  column.marbles.unshift(marble);
  column.above++;
  return 'top';
}

/**
 * Removes a marble and closes the gap. If it was on the line, the marbles above fall into its place, or those below
 * rise if there are none above.
 */
export function removeMarble(column: Column<unknown>, index: number): void {
  column.marbles.splice(index, 1);
  if (index <= column.above && column.above > 0) column.above--;
}

/** When several columns are shortest, the first of them in this order takes the next incoming marble. */
export const LANDING_ORDER: readonly number[] = [2, 1, 3, 0, 4];

/** The shortest column, where the next incoming marble lands. */
export function landingColumn({ columns }: Board): number {
  return LANDING_ORDER.reduce((best, index) =>
    columns[index].marbles.length < columns[best].marbles.length ? index : best,
  );
}
