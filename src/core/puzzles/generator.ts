// Deals boards from a puzzle's id, and keeps the first that the solver proves to have the wanted par.
import { formatBoard } from '../rules/notation';
import { createStream, drawBelow } from '../rules/random';
import { dealBoard, STARTING_ROWS } from '../rules/round';
import { certainLinks, type Puzzle, type PuzzleTask } from './puzzle';
import { shortestSolutions } from './solver';

export type Recipe = readonly [task: PuzzleTask, par: number];

/** A puzzle has at most this many shortest solutions, so that a player can step through them all afterwards. */
const MAX_SOLUTIONS = 8;

// biome-ignore format: a short table
const DAILY: Recipe[] = [['five', 7], ['five', 8], ['five', 9], [3, 5], [3, 6], [4, 6]];

/** Easy fives get a small board, and a chain gets the smallest on which no refill can touch it. */
function rowsFor([task, par]: Recipe): number {
  if (task === 'five') return par < 6 ? 5 : 7;
  const rows = STARTING_ROWS.find((count) => certainLinks(count) >= task);
  if (rows === undefined) throw new RangeError(`No board settles a chain of ${task} in advance`);
  return rows;
}

export function generatePuzzle(id: string, recipe: Recipe): Puzzle {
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

export const generateDaily = (id: string): Puzzle =>
  generatePuzzle(id, DAILY[drawBelow(createStream('recipe', id), DAILY.length)]);
