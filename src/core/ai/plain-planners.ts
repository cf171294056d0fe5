// The planners that need no trained weights, so that the page can load them without `master`'s.
import { fallbackKey } from './fallback';
import { solvePaper } from './paper';
import type { PlannerName } from './roster';
import { solveShortest } from './shortest';
import type { BotView, Plan, Planner } from './view';

const EXACT_NODE_LIMIT = 50_000;

export const PLAIN_PLANNERS: Record<Exclude<PlannerName, 'master'>, Planner> = {
  idle: () => ({ keys: '', expanded: 0 }),
  paper({ board }, depth, weight) {
    const { keys, expanded, target, steps } = solvePaper(board, depth, weight);
    return { keys, expanded, steps, target: target ?? undefined };
  },
  exact: ({ board }, depth) => solveShortest('exact', board, 3, depth, EXACT_NODE_LIMIT),
};

/** A planner's next keys, or one key towards a match where it found none. */
export function planWith(planner: Planner, view: BotView, depth: number, weight?: number): Plan {
  const found = planner(view, depth, weight);
  return { ...found, keys: found.keys ?? fallbackKey(view.board, view.tick) };
}
