// Clearing and landing on the packed board. Every new marble is inert, as its colour is not dealt yet.
import { COLUMNS, LANDING_ORDER, MIN_COLUMN, ROWS } from '../rules/board';
import { BELOW, HEAD, INERT_CODE, type PackedBoard, runSize, runStart } from './packed-board';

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

/** Removes a run, lets the marbles fall and refills. Returns how many marbles fewer the board holds. */
export function removeRun(board: PackedBoard, run: number): number {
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
