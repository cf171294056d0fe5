import type { Grade } from './generator';
import grades from './grades.json';

/** What generateGrades() returns, kept so that the page need not search for it. A test holds the two equal. */
export const GRADES = grades as Grade[];
export const PUZZLES = GRADES.flatMap(({ puzzles }) => puzzles);
