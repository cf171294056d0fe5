// Deals boards from a puzzle's id, and keeps the first that the solver proves to have the wanted par.
import { formatBoard } from '../rules/notation';
import { createStream, drawBelow } from '../rules/random';
import { dealBoard, STARTING_ROWS } from '../rules/round';
import { certainLinks, type Puzzle, type Task } from './puzzle';
import { shortestSolutions } from './solver';

type Recipe = readonly [task: Task, par: number];

export interface Grade {
  name: string;
  puzzles: Puzzle[];
}

/** Few enough to step through afterwards. */
const MAX_SOLUTIONS = 8;

// biome-ignore format: one grade a line
const GRADES: Record<string, Recipe[]> = {
  Easy: [['five', 4], [2, 2], ['five', 4], [2, 3], ['five', 4], [2, 3], ['five', 5], [2, 4], ['five', 5], [2, 4], ['five', 5], [3, 3]],
  Medium: [['five', 6], [2, 5], ['five', 6], [3, 4], ['five', 6], [3, 4], ['five', 7], [2, 6], ['five', 7], [3, 5], ['five', 7], [3, 5]],
  Hard: [['five', 8], [3, 6], ['five', 8], [4, 5], ['five', 8], [3, 7], ['five', 9], [4, 6], ['five', 9], [3, 7], ['five', 9], [4, 6]],
  Expert: [['five', 10], [3, 8], ['five', 10], [4, 7], ['five', 10], [4, 7], ['five', 11], [3, 8], ['five', 11], [4, 8], ['five', 12], [4, 8]],
};

// biome-ignore format: a short table
const DAILY: Recipe[] = [['five', 7], ['five', 8], ['five', 9], [3, 5], [3, 6], [4, 6]];

/** Easy fives get a small board, and a chain gets the smallest on which no refill can touch it. */
function rowsFor([task, par]: Recipe): number {
  if (task === 'five') return par < 6 ? 5 : 7;
  const rows = STARTING_ROWS.find((count) => certainLinks(count) >= task);
  if (rows === undefined) throw new RangeError(`No board settles a chain of ${task} in advance`);
  return rows;
}

function generatePuzzle(id: string, recipe: Recipe): Puzzle {
  const [task, par] = recipe;
  const stream = createStream('puzzle', id);
  for (;;) {
    const board = dealBoard(stream, rowsFor(recipe));
    const solutions = shortestSolutions(board, task, par);
    if (solutions[0]?.length === par && solutions.length <= MAX_SOLUTIONS) {
      return { id, task, board: formatBoard(board), solutions };
    }
  }
}

/** An id names the recipe and counts its uses, so saved stars outlast the adding of puzzles. */
export function generateGrades(): Grade[] {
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

export const generateDaily = (id: string): Puzzle =>
  generatePuzzle(id, DAILY[drawBelow(createStream('recipe', id), DAILY.length)]);
