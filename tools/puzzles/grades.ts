// The task and par of each graded puzzle.

import { generatePuzzle, type Recipe } from '../../src/core/puzzles/generator';
import type { Puzzle } from '../../src/core/puzzles/puzzle';
import type { PuzzleGrade } from '../../src/core/puzzles/shipped';

// biome-ignore format: one grade a line
const GRADES: Record<string, Recipe[]> = {
  Easy: [['five', 4], [2, 2], ['five', 4], [2, 3], ['five', 4], [2, 3], ['five', 5], [2, 4], ['five', 5], [2, 4], ['five', 5], [3, 3]],
  Medium: [['five', 6], [2, 5], ['five', 6], [3, 4], ['five', 6], [3, 4], ['five', 7], [2, 6], ['five', 7], [3, 5], ['five', 7], [3, 5]],
  Hard: [['five', 8], [3, 6], ['five', 8], [4, 5], ['five', 8], [3, 7], ['five', 9], [4, 6], ['five', 9], [3, 7], ['five', 9], [4, 6]],
  Expert: [['five', 10], [3, 8], ['five', 10], [4, 7], ['five', 10], [4, 7], ['five', 11], [3, 8], ['five', 11], [4, 8], ['five', 12], [4, 8]],
};

/** An id names the recipe and counts its uses, so saved stars outlast the adding of puzzles. */
export function generateGrades(): PuzzleGrade[] {
  const uses = new Map<string, number>();
  const generate = (recipe: Recipe): Puzzle => {
    const [task, par] = recipe;
    const name = `${task === 'five' ? task : `chain${task}`}-par${par}`;
    const number = (uses.get(name) ?? 0) + 1;
    uses.set(name, number);
    return generatePuzzle(`${name}-${number}`, recipe);
  };
  return Object.entries(GRADES).map(([name, recipes]) => ({ name, puzzles: recipes.map(generate) }));
}
