// Finds chains that are certain to happen, by treating each marble that is not dealt yet as matching nothing.
import type { Board } from '../rules/board';
import { movesTo, Search } from '../search/search';
import { packMarked, resolvePacked } from './packed-chain';
import { keyProblem } from './shortest';

/** How many links the run on the line sets off, including itself. It is 0 if the line has no run. */
export function chainLength(board: Board): number {
  let links = 0;
  resolvePacked(packMarked(board), () => links++, null);
  return links;
}

/** The longest chain that can be set off within `depth` keys, with the fewest keys that do it. */
export function longestChain(board: Board, depth: number): { keys: string; links: number } {
  const problem = keyProblem(board, 3);
  const search = new Search(problem, { order: 'breadth-first', maxCost: depth });
  let best = { keys: '', links: 0 };
  for (let { goal } = search.run(); goal !== null; { goal } = search.run()) {
    const links = chainLength(problem.boardOf(goal.state));
    if (links > best.links) best = { keys: movesTo(goal).join(''), links };
  }
  return best;
}
