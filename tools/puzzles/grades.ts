// The recipe of each graded puzzle, as [task, par]. The task is to make a five, or a chain of that many links.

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

/**
 * A puzzle's id is its recipe and a count of that recipe's uses so far, such as "five-par4-2". Ids therefore do not
 * depend on other recipes, and players keep their saved stars when puzzles are added.
 */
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
