// What a puzzle is, and how an attempt at one is judged.

import { type Board, copyBoard, MIN_COLUMN, removeMarble } from '../rules/board';
import { resolveChain } from '../rules/chain';
import { marblesOf, type Piece, piecesAfter } from '../rules/pieces';
import type { Run } from '../rules/run';
import { STONE } from '../rules/specials';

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

export function attempt(start: Board, task: Task, keys: string): Attempt {
  let board = piecesAfter(start, keys);
  const rows = Math.min(...start.columns.map(({ marbles }) => marbles.length));
  const judged = task === 'five' ? 1 : certainLinks(rows);
  // No refill can touch the links that are judged, so any marble will do for one.
  const chain = resolveChain(marblesOf(board), () => STONE).slice(0, judged);
  if (chain.length === 0) return { frames: [{ board, run: null, links: 0 }], outcome: 'open' };
  const frames: Frame[] = [];
  for (const { run, cells } of chain) {
    frames.push({ board, run, links: frames.length + 1 });
    board = copyBoard(board);
    for (const { column, index } of cells) removeMarble(board.columns[column], index);
  }
  if (chain.length < judged) frames.push({ board, run: null, links: chain.length });
  const solved = task === 'five' ? chain[0].run.size === 5 : chain.length >= task;
  return { frames, outcome: solved ? 'solved' : 'missed' };
}
