import { InputError } from '../common/input-error';
import { type Board, pitchLine } from '../rules/board';
import { COLOUR_NAMES } from '../rules/marble';
import { findRun } from '../rules/run';
import { solvePaper } from './paper';
import type { GoalSize, Solution } from './plan';
import { solveShortest } from './shortest';

export const SOLVERS = ['paper', 'exact', 'bfs'] as const;
export type Solver = (typeof SOLVERS)[number];

export function checkSolver(solver: Solver, goal: GoalSize): void {
  if (solver === 'paper' && goal > 3) {
    throw new InputError(`The paper planner only searches for a three; for goal ${goal} use exact or bfs`);
  }
}

export function checkSolvable(board: Board): void {
  const run = findRun(pitchLine(board));
  if (run === null) return;
  const columns = `columns ${run.start + 1} to ${run.start + run.size}`;
  throw new InputError(`The pitch line already matches: ${COLOUR_NAMES[run.colour]} in ${columns}`);
}

/** Only `bfs` takes long enough to tell its progress: the share of its node limit that is spent. */
export function solve(
  solver: Solver,
  board: Board,
  goal: GoalSize,
  depth: number,
  onProgress?: (share: number) => void,
): Solution {
  return solver === 'paper'
    ? solvePaper(board, depth)
    : solveShortest(solver, board, goal, depth, undefined, onProgress);
}
