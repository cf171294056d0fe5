// The searches of the lab's marble bench, and a record of a search that gives its open and closed lists at any step.
import { type PaperSolution, paperOptions, paperProblem, solvePaper } from '../ai/paper';
import type { Solution } from '../ai/plan';
import { keyProblem, shortestOptions, solveShortest } from '../ai/shortest';
import type { Solver } from '../ai/solve';
import type { Colour } from '../rules/marble';
import { aStarOrder, Search } from '../search/search';
import type { BenchPosition } from './bench';

/** This is lower than the command's limit for `bfs`, because a phone has less memory. */
const BFS_NODE_LIMIT = 1_000_000;
export const MAX_TRACE_STEPS = 2000;

export type BenchSolution = Solution & Partial<Pick<PaperSolution, 'target' | 'searches'>>;

export function solveOnBench(solver: Solver, { board, goal, depth, formula }: BenchPosition): BenchSolution {
  if (solver === 'paper') return solvePaper(board, depth, formula);
  return solveShortest(solver, board, goal, depth, solver === 'bfs' ? BFS_NODE_LIMIT : undefined);
}

export interface TreeNode {
  /** The node's id, which is also its index in the tree's `nodes`. */
  id: number;
  parent: number | null;
  /** The keys that lead from the start to this node. */
  keys: string;
  g: number;
  h: number;
  /** The step on which the node joined the open list. */
  opened: number;
  /** The step on which it left the open list, by being closed or replaced. It is Infinity if it never left. */
  left: number;
}

export interface SearchTree {
  solver: Solver;
  nodes: TreeNode[];
  /** The id of the node that each step closed. */
  closed: number[];
  ending: 'goal' | 'no plan' | 'cut short';
  /** `paper` only: where its formula was first not a finite number. */
  fault?: string;
}

/** Runs a search and records its tree. `target` is the colour that `paper` searches for; other solvers ignore it. */
export function growTree(
  solver: Solver,
  { board, goal, depth, formula }: BenchPosition,
  target: Colour,
): SearchTree {
  const problem = solver === 'paper' ? paperProblem(board, target, formula) : keyProblem(board, goal);
  const nodes: TreeNode[] = [];
  const closed: number[] = [];
  const byState = new Map<number, TreeNode>();
  const search = new Search(problem, {
    ...(solver === 'paper' ? paperOptions(depth) : shortestOptions(solver, depth)),
    onOpen({ id, parent, move, g, h, state }) {
      const opened = parent === null ? 0 : closed.length + 1;
      const keys = parent === null ? '' : nodes[parent.id].keys + move;
      const rival = byState.get(state);
      if (rival) rival.left = Math.min(rival.left, opened);
      nodes.push({
        id,
        parent: parent?.id ?? null,
        keys,
        g,
        h,
        opened,
        left: Number.POSITIVE_INFINITY,
      });
      byState.set(state, nodes[id]);
    },
  });
  const endedBy = (ending: SearchTree['ending']): SearchTree => ({
    solver,
    nodes,
    closed,
    ending,
    fault: problem.fault,
  });
  while (closed.length < MAX_TRACE_STEPS) {
    const node = search.step();
    if (node === null) return endedBy('no plan');
    nodes[node.id].left = closed.push(node.id);
    if (problem.isGoal(node.state)) return endedBy('goal');
  }
  return endedBy('cut short');
}

/** The open list after a step, in the order that its nodes will leave it. */
export function openAt({ solver, nodes, closed, ending }: SearchTree, step: number): TreeNode[] {
  const open = nodes.filter(({ opened, left }) => opened <= step && step < left);
  if (solver !== 'bfs') return open.sort(aStarOrder(solver === 'exact'));
  // Breadth-first search lets a goal jump the queue.
  const goal = ending === 'goal' ? closed.at(-1) : null;
  return open.sort((a, b) => Number(b.id === goal) - Number(a.id === goal));
}

/** The closed list after a step, the latest first. */
export const closedAt = ({ nodes, closed }: SearchTree, step: number): TreeNode[] =>
  closed
    .slice(0, step)
    .map((id) => nodes[id])
    .reverse();
