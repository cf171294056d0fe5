// Chains and landings on the packed board. Every new marble is inert, as its colour is not dealt yet.
import { COLUMNS, LANDING_ORDER, MIN_COLUMN, ROWS } from '../rules/board';
import {
  BELOW,
  HEAD,
  INERT_CODE,
  lineOf,
  type PackedBoard,
  packedRun,
  runSize,
  runStart,
} from './packed-board';

/** Marbles in a stack, by the count of its leading zero bits. */
const STACK_SIZES = Uint8Array.from({ length: 33 }, (_, zeros) => Math.ceil((32 - zeros) / 3));

const stackSize = (stack: number): number => STACK_SIZES[Math.clz32(stack)];

const columnSize = (board: PackedBoard, column: number): number =>
  stackSize(board[column]) + 1 + stackSize(board[BELOW + column]);

function addInert(board: PackedBoard, column: number): void {
  const above = stackSize(board[column]);
  const below = stackSize(board[BELOW + column]);
  if (above > below) board[BELOW + column] |= INERT_CODE << (3 * below);
  else board[column] |= INERT_CODE << (3 * above);
}

/**
 * Plays out `first`, by default the match on the line, and all that follows from it, in place. `onLink` hears
 * of each before it is removed, with `context` so that a search needs no closure. Returns the marbles lost, net.
 */
export function resolvePacked<Context>(
  board: PackedBoard,
  onLink: (board: PackedBoard, run: number, link: number, context: Context) => void,
  context: Context,
  first: number = packedRun(lineOf(board)),
): number {
  let removed = 0;
  for (let run = first, link = 1; run !== 0; run = packedRun(lineOf(board)), link++) {
    onLink(board, run, link, context);
    removed += removeRun(board, run);
  }
  return removed;
}

function removeRun(board: PackedBoard, run: number): number {
  const start = runStart(run);
  const end = start + runSize(run);
  let removed = 0;
  for (let column = start; column < end; column++) {
    const from = board[column] === 0 ? BELOW + column : column;
    board[HEAD] = (board[HEAD] & ~(7 << (3 * column))) | ((board[from] & 7) << (3 * column));
    board[from] >>= 3;
    if (columnSize(board, column) < MIN_COLUMN) addInert(board, column);
    else removed++;
  }
  return removed;
}

/** Lands one marble in the shortest column, if there is room. */
export function landInert(board: PackedBoard): void {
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
