import { InputError } from '../common/input-error';
import { parseChoice, type Typed } from '../common/parse';
import { type Board, pitchLine } from '../rules/board';
import { COLOUR_NAMES } from '../rules/marble';
import { findRun } from '../rules/run';
import { solvePaper } from './paper';
import { DEFAULT_DEPTH, GOAL_SIZES, type GoalSize } from './plan';
import { solveShortest } from './shortest';
import { PAPER_WEIGHT, parseDepth, parseWeight } from './tuning';

export const SOLVERS = ['paper', 'exact', 'bfs'] as const;
export type Solver = (typeof SOLVERS)[number];

export interface SolveOptions {
  /** If left out, `paper` for a three and `exact` otherwise. */
  planner?: Solver;
  /** The least size of the match; 3 if left out. */
  goal?: GoalSize;
  /** The move-depth cap, 1 to 30; 15 if left out. */
  depth?: number;
  /** `paper` only: h = weight × (5 − x), 0 to 10; 5 if left out. */
  weight?: number;
}

export interface Answer {
  /** Null where no plan was found within the cap. */
  keys: string | null;
  /** Nodes; for `paper`, the sum over five colours. */
  expanded: number;
  /** The node limit ended the search. */
  gaveUp?: true;
}

export function checkSolvable(board: Board): void {
  const run = findRun(pitchLine(board));
  if (run === null) return;
  const columns = `columns ${run.start + 1} to ${run.start + run.size}`;
  throw new InputError(`The pitch line already matches: ${COLOUR_NAMES[run.colour]} in ${columns}`);
}

/** Only `bfs` takes long enough to tell its progress: the share of its node limit that is spent. */
type Solve = (board: Board, onProgress?: (share: number) => void) => Answer;

/** Checks the options once, for any number of boards. */
export function createSolver(given: { [Name in keyof SolveOptions]?: Typed }): Solve {
  const goal = parseChoice('--goal', given.goal ?? 3, GOAL_SIZES);
  const solver = parseChoice('--planner', given.planner ?? (goal === 3 ? 'paper' : 'exact'), SOLVERS);
  const depth = parseDepth('--depth', given.depth ?? DEFAULT_DEPTH);
  const weight = parseWeight('--weight', given.weight ?? PAPER_WEIGHT);
  if (given.weight !== undefined && solver !== 'paper')
    throw new InputError(`The ${solver} planner has no weight; --weight is only for paper`);
  if (solver === 'paper' && goal > 3)
    throw new InputError(`The paper planner only searches for a three; for goal ${goal} use exact or bfs`);
  return (board, onProgress) => {
    checkSolvable(board);
    const { keys, expanded, gaveUp } =
      solver === 'paper'
        ? solvePaper(board, depth, weight)
        : solveShortest(solver, board, goal, depth, undefined, onProgress);
    return gaveUp ? { keys, expanded, gaveUp } : { keys, expanded };
  };
}
