// Works out the variables of a formula on a packed board. A wild marble counts as the colour that is searched for.
import { COLUMNS, REACH } from '../../rules/board';
import { MIN_RUN } from '../../rules/run';
import {
  BELOW,
  colourMask,
  countBits,
  cursorOf,
  lineOf,
  longestRun,
  nearest,
  type PackedBoard,
} from '../packed-board';
import type { Variable } from './language';

/** A number that depends on a board, and on the code of the colour that is searched for. */
export type Measure = (board: PackedBoard, code: number) => number;

/** The distance of a column that holds none of the colour. It is one more than any marble's can be. */
const ABSENT = REACH + 1;

/** How many slides bring a column's nearest marble of the colour onto the line. It is 0 if one is there already. */
export function distanceIn(board: PackedBoard, code: number, column: number): number {
  if (colourMask(lineOf(board), code) & (1 << column)) return 0;
  return nearest(colourMask(board[column], code) | colourMask(board[BELOW + column], code)) || ABSENT;
}

/** The cursor's walk that visits every column from `first` to `last`, by going to the nearer of them first. */
const walkOver = (cursor: number, first: number, last: number): number =>
  last - first + Math.min(Math.abs(cursor - first), Math.abs(cursor - last));

/** The cost of filling the three columns from `start`: their slides, and the cursor's walk if `walks` is set. */
export function costOfThree(board: PackedBoard, code: number, start: number, walks: boolean): number {
  let [slides, first, last] = [0, -1, -1];
  for (let column = start; column < start + MIN_RUN; column++) {
    const distance = distanceIn(board, code, column);
    if (distance === 0) continue;
    slides += distance;
    if (first < 0) first = column;
    last = column;
  }
  return walks && first >= 0 ? slides + walkOver(cursorOf(board), first, last) : slides;
}

function cheapestThree(board: PackedBoard, code: number, walks: boolean): number {
  let least = Number.POSITIVE_INFINITY;
  for (let start = 0; start + MIN_RUN <= COLUMNS; start++)
    least = Math.min(least, costOfThree(board, code, start, walks));
  return least;
}

function cheapestOne(board: PackedBoard, code: number): number {
  let least = 0;
  for (let column = 0; column < COLUMNS; column++) {
    const distance = distanceIn(board, code, column);
    const keys = distance + Math.abs(column - cursorOf(board));
    if (distance > 0 && (least === 0 || keys < least)) least = keys;
  }
  return least;
}

export const MEASURES: Record<Variable, Measure> = {
  x: (board, code) => longestRun(colourMask(lineOf(board), code)),
  n: (board, code) => countBits(colourMask(lineOf(board), code)),
  d: (board, code) => cheapestThree(board, code, false),
  c: cheapestOne,
  k: (board, code) => cheapestThree(board, code, true),
};
