// What a puzzle is, and the stars that a solution earns.

import type { Exercise } from '../exercise/exercise';
import type { Task } from '../exercise/task';
import { FIRST_COUNTER } from '../rules/attack';
import { MIN_COLUMN } from '../rules/board';
import { parseBoard } from '../rules/notation';
import type { Ruleset } from '../rules/ruleset';

/** A five, or a chain of at least this many links. */
export type PuzzleTask = 'five' | number;

export interface Puzzle {
  id: string;
  task: PuzzleTask;
  /** In the board notation. */
  board: string;
  /** Every shortest solution. */
  solutions: string[];
}

export const MAX_STARS = 3;
/** How many keys over par still earn two stars. */
export const TWO_STAR_MARGIN = 3;

export const parOf = (puzzle: Puzzle): number => puzzle.solutions[0].length;

export const taskOf = ({ task }: Pick<Puzzle, 'task'>): Task =>
  task === 'five' ? { size: 5 } : { links: task };

/** The rule set decides only what a solution is said to send. */
export const puzzleExercise = (puzzle: Puzzle, ruleset: Ruleset): Exercise => ({
  position: { board: parseBoard(puzzle.board), counter: FIRST_COUNTER, ruleset },
  task: taskOf(puzzle),
  solution: puzzle.solutions[0],
  par: parOf(puzzle),
});

export function starsFor(keys: number, par: number, hadHint = false): number {
  if (keys <= par && !hadHint) return MAX_STARS;
  return keys <= par + TWO_STAR_MARGIN ? 2 : 1;
}

/**
 * How many links of a chain are settled in advance, when each column has `rows` marbles. A column is refilled only when
 * it falls below its minimum, and the new marble needs one more removal to reach the line.
 */
export const certainLinks = (rows: number): number => rows - MIN_COLUMN + 2;

/** A daily puzzle is generated from its id, and its stars are kept under it. */
export const dailyPuzzleId = (date: string): string => `daily-${date}`;
