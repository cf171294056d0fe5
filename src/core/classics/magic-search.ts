// Solves a magic square by backtracking. It fills empty cells in reading order, trying the smallest number first.
import { Search } from '../search/search';

/** The square's numbers in reading order, with 0 for an empty cell. */
export type Square = number[];

export interface Filling {
  square: Square;
  /** The cell that was filled last; -1 at the start. */
  cell: number;
}

export const magicSum = (side: number): number => (side ** 3 + side) / 2;

/** The cells of each row, column and diagonal. */
function buildLines(side: number): number[][] {
  const line = (first: number, stride: number): number[] =>
    Array.from({ length: side }, (_, index) => first + index * stride);
  const straight = line(0, 1).flatMap((index) => [line(index * side, 1), line(index, side)]);
  return [...straight, line(0, side + 1), line(side - 1, side - 1)];
}

const linesBySide: number[][][] = [];

export function linesOf(square: Square): number[][] {
  const side = Math.sqrt(square.length);
  linesBySide[side] ??= buildLines(side);
  return linesBySide[side];
}

/** Whether the unused numbers are too small or too large for a line to reach its sum. A full line must have it. */
export function isSpoilt(square: Square, line: number[]): boolean {
  let lacking = magicSum(line.length);
  let gaps = 0;
  for (const cell of line) {
    lacking -= square[cell];
    if (square[cell] === 0) gaps++;
  }
  if (gaps === 0) return lacking !== 0;
  if (gaps === 1) return lacking < 1 || lacking > square.length || square.includes(lacking);
  let least = 0;
  let most = 0;
  for (let gap = 0, low = 1, high = square.length; gap < gaps; gap++) {
    while (square.includes(low)) low++;
    while (square.includes(high)) high--;
    least += low++;
    most += high--;
  }
  return lacking < least || lacking > most;
}

export const spoiltLine = (square: Square): number[] | undefined =>
  linesOf(square).find((line) => isSpoilt(square, line));

export const isMagic = (square: Square): boolean => !square.includes(0) && !spoiltLine(square);

/**
 * Makes the search. The paper's version checks only a full square. If `pruned` is set, every placement is checked, and
 * a line that can no longer reach its sum ends the branch.
 */
export function magicSearch(given: Square, pruned: boolean): Search<Filling, number> {
  return new Search<Filling, number>(
    {
      start: { square: given, cell: -1 },
      isGoal: ({ square }) => isMagic(square),
      expand({ square }, visit) {
        const cell = square.indexOf(0);
        if (cell < 0 || (pruned && spoiltLine(square))) return;
        for (let number = 1; number <= square.length; number++) {
          if (!square.includes(number)) visit({ square: square.with(cell, number), cell }, number);
        }
      },
    },
    { order: 'depth-first', tree: true },
  );
}
