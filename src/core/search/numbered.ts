// A breadth-first search that saves memory. States are numbered from 0 as they are first seen, so the numbers
// themselves serve as the queue. It keeps one number for each state that it expands, whereas `Search` keeps an object
// for each state that it sees.
import type { Problem } from './search';

interface Limits {
  maxMoves: number;
  nodeLimit: number;
  /** Called after each thirtieth of the node limit, with the share of the limit that is spent. */
  onProgress?(share: number): void;
}

const PROGRESS_STEPS = 30;

/** Finds the same moves, and expands as many nodes, as a breadth-first `Search` with `goalOnSight`. */
export function searchNumbered<Move>(
  problem: Problem<number, Move>,
  { maxMoves, nodeLimit, onProgress }: Limits,
): { moves: Move[] | null; expanded: number; gaveUp: boolean } {
  /**
   * For each expanded state, how many states had been seen before it was expanded. Its children are numbered from
   * there.
   */
  const firstChild: number[] = [];
  let seen = 1;
  let goal = problem.isGoal(0) ? 0 : -1;
  const visit = (next: number): void => {
    if (next < seen) return;
    seen++;
    if (goal < 0 && problem.isGoal(next)) goal = next;
  };
  const progressEvery = Math.ceil(nodeLimit / PROGRESS_STEPS);
  let [depth, levelEnd, state] = [0, 1, 0];
  for (; goal < 0 && state < seen && state < nodeLimit; state++) {
    if (state === levelEnd) [depth, levelEnd] = [depth + 1, seen];
    firstChild.push(seen);
    if (depth < maxMoves) problem.expand(state, visit);
    if ((state + 1) % progressEvery === 0) onProgress?.((state + 1) / nodeLimit);
  }
  const moves = goal < 0 ? null : retrace(problem, firstChild, goal);
  return { moves, expanded: state, gaveUp: goal < 0 && state < seen };
}

function retrace<Move>(problem: Problem<number, Move>, firstChild: readonly number[], state: number): Move[] {
  if (state === 0) return [];
  const parent = firstChild.findLastIndex((first) => first <= state);
  const ways: Move[] = [];
  problem.expand(parent, (next, move) => {
    if (next === state) ways.push(move);
  });
  return [...retrace(problem, firstChild, parent), ways[0]];
}
