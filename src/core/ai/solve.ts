import { InputError } from '../common/input-error';
import { parseChoice, type RawValue } from '../common/parse';
import { type Board, pitchLine } from '../rules/board';
import { COLOUR_NAMES } from '../rules/marble';
import { findRun } from '../rules/run';
import type { Heuristic, HeuristicFunction } from './heuristic/heuristic';
import { parseFormula } from './heuristic/parse';
import { solvePaper } from './paper';
import { DEFAULT_DEPTH, GOAL_SIZES, type GoalSize, type Solution } from './plan';
import { solveShortest } from './shortest';
import { formulaOfWeight, parseDepth, parseWeight } from './tuning';

export const SOLVERS = ['paper', 'exact', 'bfs'] as const;
export type Solver = (typeof SOLVERS)[number];

export interface SolveOptions {
  /** If left out, `paper` for a three and `exact` otherwise. */
  planner?: Solver;
  /** The smallest size of run to search for; 3 if left out. */
  goal?: GoalSize;
  /** The move-depth cap, 1 to 30; 15 if left out. */
  depth?: number;
  /** For `paper` only: a formula, such as "d + 2*max(0, 3-n)", or a function. It is 25 − 5x if left out. */
  heuristic?: string | HeuristicFunction;
  /** A short way to give the heuristic weight × (5 − x), from 0 to 10. */
  weight?: number;
}

export interface Answer {
  /** Null if no plan was found within the depth cap. */
  keys: string | null;
  /** How many nodes the search expanded. For `paper`, it is the sum over the five colours. */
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

/** Only `bfs` is slow enough to report progress. It passes `onProgress` the share of its node limit that is spent. */
type Solve = (board: Board, onProgress?: (share: number) => void) => Answer;

type GivenOptions = {
  [Name in keyof SolveOptions]?: Name extends 'heuristic' ? SolveOptions[Name] : RawValue;
};

function readHeuristic({ heuristic, weight }: GivenOptions, prefix: string): Heuristic | undefined {
  if (heuristic !== undefined && weight !== undefined)
    throw new InputError(`${prefix}heuristic and ${prefix}weight each set the heuristic; keep one`);
  if (typeof heuristic === 'function') return heuristic;
  const text = weight === undefined ? heuristic : formulaOfWeight(parseWeight(`${prefix}weight`, weight));
  return text === undefined ? undefined : parseFormula(`${prefix}heuristic`, String(text));
}

/**
 * Checks the options once, and returns a function that solves any number of boards with them. An error message puts
 * `prefix`, such as "--", before the name of each option.
 */
export function createSolver(given: GivenOptions, prefix = ''): Solve {
  const goal = parseChoice(`${prefix}goal`, given.goal ?? 3, GOAL_SIZES);
  const heuristic = readHeuristic(given, prefix);
  const usual = goal === 3 || heuristic !== undefined ? 'paper' : 'exact';
  const solver = parseChoice(`${prefix}planner`, given.planner ?? usual, SOLVERS);
  const depth = parseDepth(`${prefix}depth`, given.depth ?? DEFAULT_DEPTH);
  if (heuristic !== undefined && solver !== 'paper') {
    const option = given.weight === undefined ? 'heuristic' : 'weight';
    throw new InputError(`The ${solver} planner takes no ${option}; ${prefix}${option} is only for paper`);
  }
  if (solver === 'paper' && goal > 3)
    throw new InputError(`The paper planner only searches for a three; for goal ${goal} use exact or bfs`);
  return (board, onProgress) => {
    checkSolvable(board);
    const { keys, expanded, gaveUp, fault }: Solution =
      solver === 'paper'
        ? solvePaper(board, depth, heuristic)
        : solveShortest(solver, board, goal, depth, undefined, onProgress);
    if (fault !== undefined) throw new InputError(fault);
    return gaveUp ? { keys, expanded, gaveUp } : { keys, expanded };
  };
}
