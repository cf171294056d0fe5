import grades from './grades.json';
import type { Puzzle } from './puzzle';

export interface PuzzleGrade {
  name: string;
  puzzles: Puzzle[];
}

/**
 * The output of `npm run puzzles`, stored so that the page need not search for it. A test checks that the two agree.
 */
export const GRADES = grades as PuzzleGrade[];
export const PUZZLES = GRADES.flatMap(({ puzzles }) => puzzles);
