// The two planners that find a provably shortest plan: `exact` (A* with an admissible heuristic) and `bfs`.

import { type Board, KEYS } from '../rules/board';
import { searchNumbered } from '../search/numbered';
import { movesTo, Search, type SearchOptions } from '../search/search';
import { BoardTable } from './board-table';
import { createBound } from './bound';
import { lineOf, packBoard, packedRun, pressPacked, runSize, unpackBoard, WORDS } from './packed-board';
import type { BoardProblem, GoalSize, Solution } from './plan';
import { MAX_DEPTH } from './plan';

export type ShortestPlanner = 'exact' | 'bfs';

const NODE_LIMITS: Record<ShortestPlanner, number> = { exact: 500_000, bfs: 3_000_000 };

/**
 * The problem of reaching a run of at least the goal's size, one key at a time. A smaller run on the way is a dead end.
 * To save memory, once it has stored more than `enough` boards, the only new boards that it yields are goals.
 */
export function keyProblem(board: Board, goal: GoalSize, enough = Number.POSITIVE_INFINITY): BoardProblem {
  const table = new BoardTable();
  const bound = createBound(goal);
  const scratch = new Int32Array(WORDS);
  return {
    start: table.idOf(packBoard(board)),
    boardOf: (state) => unpackBoard(table.load(state, scratch)),
    isGoal: (state) => runSize(packedRun(table.line(state))) >= goal,
    heuristic: (state) => bound(table.load(state, scratch)),
    expand(state, visit) {
      for (const key of KEYS) {
        if (!pressPacked(table.load(state, scratch), key)) continue;
        const size = runSize(packedRun(lineOf(scratch)));
        if (size > 0 && size < goal) continue;
        const next = table.idOf(scratch, size > 0 || table.size <= enough);
        if (next >= 0) visit(next, key);
      }
    },
  };
}

export function shortestOptions(
  planner: ShortestPlanner,
  depth: number,
  nodeLimit: number = NODE_LIMITS[planner],
): SearchOptions<number, string> {
  return planner === 'exact'
    ? { order: 'a-star', admissible: true, maxCost: depth, nodeLimit }
    : { order: 'breadth-first', goalOnSight: true, maxCost: depth, nodeLimit };
}

export function solveShortest(
  planner: ShortestPlanner,
  board: Board,
  goal: GoalSize,
  depth: number,
  nodeLimit: number = NODE_LIMITS[planner],
  onProgress?: (share: number) => void,
): Solution {
  if (planner === 'bfs') {
    // A board that joins the queue beyond the node limit would never be expanded.
    const problem = keyProblem(board, goal, nodeLimit);
    const { moves, ...effort } = searchNumbered(problem, {
      maxMoves: depth,
      nodeLimit,
      onProgress,
    });
    return { keys: moves?.join('') ?? null, ...effort };
  }
  const result = new Search(keyProblem(board, goal), shortestOptions(planner, depth, nodeLimit)).run();
  return {
    keys: result.goal && movesTo(result.goal).join(''),
    expanded: result.expanded,
    gaveUp: result.gaveUp,
  };
}

/** This limit is small enough that a hint arrives before the board has changed much. */
const HINT_NODE_LIMIT = 100_000;

/** The fewest keys to a run of the goal's size, or null if none were found. */
export const findRoute = (board: Board, goal: GoalSize): string | null =>
  solveShortest('exact', board, goal, MAX_DEPTH, HINT_NODE_LIMIT).keys;
