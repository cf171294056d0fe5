import grades from './grades.json';
import type { Puzzle } from './puzzle';

export interface PuzzleGrade {
  name: string;
  puzzles: Puzzle[];
}

/** What `npm run puzzles` prints, kept so that the page need not search for it. A test holds the two equal. */
export const GRADES = grades as PuzzleGrade[];
export const PUZZLES = GRADES.flatMap(({ puzzles }) => puzzles);
