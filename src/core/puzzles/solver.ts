import { chainLength } from '../ai/chains';
import { keyProblem, shortestOptions } from '../ai/shortest';
import type { Board } from '../rules/board';
import { allShortest } from '../search/all-shortest';
import type { Problem } from '../search/search';
import type { PuzzleTask } from './puzzle';

/** The problem of reaching a run that starts a chain of at least `links`, key by key. Any other run is a dead end. */
function chainProblem(board: Board, links: number): Problem<number, string> {
  const toFirstRun = keyProblem(board, 3);
  return {
    ...toFirstRun,
    expand: (state, visit) =>
      toFirstRun.expand(state, (next, key) => {
        if (!toFirstRun.isGoal(next) || chainLength(toFirstRun.boardOf(next)) >= links) visit(next, key);
      }),
  };
}

/** Every shortest solution of at most `maxKeys` keys, in alphabetical order. */
export function shortestSolutions(board: Board, task: PuzzleTask, maxKeys: number): string[] {
  const problem = task === 'five' ? keyProblem(board, 5) : chainProblem(board, task);
  const routes = allShortest(problem, shortestOptions('exact', maxKeys));
  return Array.from({ length: routes.count }, (_, index) => routes.at(index).join('')).sort();
}
