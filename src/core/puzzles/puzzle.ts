// What a puzzle is, and the stars that a solution earns.

import { MIN_COLUMN } from '../rules/board';

/** A five, or a chain of at least this many links. */
export type Task = 'five' | number;

export interface Puzzle {
  id: string;
  task: Task;
  /** In the board notation. */
  board: string;
  /** Every shortest solution. */
  solutions: string[];
}

export const MAX_STARS = 3;
/** How many keys over par still earn two stars. */
export const TWO_STAR_MARGIN = 3;

export const parOf = (puzzle: Puzzle): number => puzzle.solutions[0].length;

export const describeTask = (task: Task): string =>
  task === 'five' ? 'Make a five' : `Make a chain of ${task}`;

export function starsFor(keys: number, par: number): number {
  if (keys <= par) return MAX_STARS;
  return keys <= par + TWO_STAR_MARGIN ? 2 : 1;
}

/**
 * How many links of a chain are settled in advance, when each column has `rows` marbles. A column is refilled only when
 * it falls below its minimum, and the new marble needs one more removal to reach the line.
 */
export const certainLinks = (rows: number): number => rows - MIN_COLUMN + 2;
