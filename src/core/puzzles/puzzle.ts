// What a puzzle is, and how an attempt at one is judged.

import { type Board, MIN_COLUMN, removeMarble } from '../rules/board';
import { type Piece, piecesAfter, runOf } from '../rules/pieces';
import type { Run } from '../rules/run';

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
 * How many links of a chain are settled in advance, with this many marbles a column. A column is
 * refilled only when it falls below its minimum, and that marble needs one more removal to reach the line.
 */
export const certainLinks = (rows: number): number => rows - MIN_COLUMN + 2;

export interface Frame {
  board: Board<Piece>;
  /** The match on the line, and how many there have been, that one included. */
  run: Run | null;
  links: number;
}

export interface Attempt {
  /** The board after the last key, then after each removal. */
  frames: Frame[];
  /** The first match ends an attempt, one way or the other. */
  outcome: 'open' | 'solved' | 'missed';
}

function withoutRun(board: Board<Piece>, { start, size }: Run): Board<Piece> {
  const columns = board.columns.map(({ marbles, above }) => ({ marbles: marbles.slice(), above }));
  for (const column of columns.slice(start, start + size)) removeMarble(column, column.above);
  return { ...board, columns };
}

export function attempt(start: Board, task: Task, keys: string): Attempt {
  let board = piecesAfter(start, keys);
  let run = runOf(board);
  if (run === null) return { frames: [{ board, run, links: 0 }], outcome: 'open' };
  const frames: Frame[] = [{ board, run, links: 1 }];
  if (task === 'five') return { frames, outcome: run.size === 5 ? 'solved' : 'missed' };
  const lastLink = certainLinks(Math.min(...start.columns.map(({ marbles }) => marbles.length)));
  let links = 1;
  while (run !== null && links < lastLink) {
    board = withoutRun(board, run);
    run = runOf(board);
    if (run !== null) links++;
    frames.push({ board, run, links });
  }
  return { frames, outcome: links >= task ? 'solved' : 'missed' };
}
