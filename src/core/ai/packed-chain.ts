// Chains and landings on the packed board. Every new marble is inert (it matches nothing), as its colour is not known.
import { type Board, COLUMNS, type Key, LANDING_ORDER, MIN_COLUMN, ROWS } from '../rules/board';
import type { Marble } from '../rules/marble';
import { specialKind } from '../rules/specials';
import {
  BELOW,
  HEAD,
  INERT_CODE,
  lineOf,
  packBoard,
  packedRun,
  pressPacked,
  runSize,
  runStart,
  WORDS,
} from './packed-board';

/**
 * A packed board, followed by a second one of the same shape that marks its bombs, refugees and stones. If the board
 * has none of those, the second is all zeros and is skipped, so it costs no time.
 */
export type MarkedBoard = Int32Array;
export const MARKS = WORDS;
export const MARKED_WORDS = 2 * WORDS;

const [PLAIN, BOMB, REFUGEE, STONE] = [1, 2, 3, 4];
const MARK_OF = { wild: PLAIN, bomb: BOMB, refugee: REFUGEE, stone: STONE };
const markOf = (marble: Marble): number => MARK_OF[specialKind(marble) ?? 'wild'];

export function packMarked(board: Board): MarkedBoard {
  const packed = new Int32Array(MARKED_WORDS);
  packed.set(packBoard(board));
  const marked = board.columns.some(({ marbles }) => marbles.some((marble) => markOf(marble) !== PLAIN));
  if (marked) packed.set(packBoard(board, markOf), MARKS);
  return packed;
}

export const hasMarks = (board: MarkedBoard): boolean => board[MARKS + HEAD] !== 0;

export function pressMarked(board: MarkedBoard, key: Key): boolean {
  if (hasMarks(board)) pressPacked(board, key, MARKS);
  return pressPacked(board, key);
}

/** The number of marbles in a stack, indexed by the count of leading zero bits in its word. */
const STACK_SIZES = Uint8Array.from({ length: 33 }, (_, zeros) => Math.ceil((32 - zeros) / 3));

export const stackSize = (stack: number): number => STACK_SIZES[Math.clz32(stack)];

const columnSize = (board: MarkedBoard, column: number): number =>
  stackSize(board[column]) + 1 + stackSize(board[BELOW + column]);

function addInert(board: MarkedBoard, column: number): void {
  const above = stackSize(board[column]);
  const below = stackSize(board[BELOW + column]);
  const stack = above > below ? BELOW + column : column;
  const shift = 3 * Math.min(above, below);
  board[stack] |= INERT_CODE << shift;
  if (hasMarks(board)) board[MARKS + stack] |= PLAIN << shift;
}

/** Lands one inert marble in the shortest column, unless the board is full. */
export function landInert(board: MarkedBoard): void {
  let shortest = -1;
  let least = ROWS;
  for (let order = 0; order < COLUMNS; order++) {
    const size = columnSize(board, LANDING_ORDER[order]);
    if (size >= least) continue;
    least = size;
    shortest = LANDING_ORDER[order];
  }
  if (shortest >= 0) addInert(board, shortest);
}

/**
 * Plays out a chain in place, starting with the run `first`, which by default is the run on the line. `onLink` is
 * called before each run is removed, and is passed `context` so that a search need not allocate a closure. Returns the
 * number of marbles removed, less the refills.
 */
export function resolvePacked<Context>(
  board: MarkedBoard,
  onLink: (board: MarkedBoard, run: number, link: number, context: Context) => void,
  context: Context,
  first: number = packedRun(lineOf(board)),
): number {
  let removed = 0;
  for (let run = first, link = 1; run !== 0; run = packedRun(lineOf(board)), link++) {
    onLink(board, run, link, context);
    removed += hasMarks(board) ? removeMarkedRun(board, run) : removeRun(board, run);
  }
  return removed;
}

/** The columns that a run covers. A set of columns is a bit mask, with the leftmost column in bit 0. */
const columnsOf = (run: number): number => ((1 << runSize(run)) - 1) << runStart(run);
const withNeighbours = (columns: number): number => columns | (columns << 1) | (columns >> 1);

function markedOnLine(board: MarkedBoard, mark: number): number {
  let columns = 0;
  for (let column = 0; column < COLUMNS; column++)
    if (((board[MARKS + HEAD] >> (3 * column)) & 7) === mark) columns |= 1 << column;
  return columns;
}

export function refugeesIn(board: MarkedBoard, run: number): number {
  let count = 0;
  for (let rest = markedOnLine(board, REFUGEE) & columnsOf(run); rest !== 0; rest &= rest - 1) count++;
  return count;
}

function closeLine(board: MarkedBoard, column: number, at: number): void {
  const from = board[at + column] === 0 ? at + BELOW + column : at + column;
  board[at + HEAD] = (board[at + HEAD] & ~(7 << (3 * column))) | ((board[from] & 7) << (3 * column));
  board[from] >>= 3;
}

function removeRun(board: MarkedBoard, run: number): number {
  const start = runStart(run);
  const end = start + runSize(run);
  let removed = 0;
  for (let column = start; column < end; column++) {
    closeLine(board, column, 0);
    if (columnSize(board, column) < MIN_COLUMN) addInert(board, column);
    else removed++;
  }
  return removed;
}

/** Removes what `cellsRemoved` does in the rules: the run, the stones that touch it, and the block round each bomb. */
function removeMarkedRun(board: MarkedBoard, run: number): number {
  const inRun = columnsOf(run);
  const blasted = withNeighbours(inRun & markedOnLine(board, BOMB));
  const offLine = inRun | blasted | (withNeighbours(inRun) & markedOnLine(board, STONE));
  let removed = 0;
  for (let column = 0; column < COLUMNS; column++) {
    const bit = 1 << column;
    if ((offLine & bit) === 0) continue;
    const before = columnSize(board, column);
    for (let stack = column; stack < HEAD; stack += BELOW) {
      const crumbles = (inRun & bit) !== 0 && (board[MARKS + stack] & 7) === STONE;
      if (!crumbles && (blasted & bit) === 0) continue;
      board[stack] >>= 3;
      board[MARKS + stack] >>= 3;
    }
    closeLine(board, column, 0);
    closeLine(board, column, MARKS);
    while (columnSize(board, column) < MIN_COLUMN) addInert(board, column);
    removed += before - columnSize(board, column);
  }
  return removed;
}
