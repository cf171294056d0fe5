import { fallbackKey } from './fallback';
import { createMaster } from './master/master';
import { solvePaper } from './paper';
import type { PlannerName } from './roster';
import { solveShortest } from './shortest';
import type { BotView, Plan, Planner } from './view';

const EXACT_NODE_LIMIT = 50_000;

const PLANNERS: Record<PlannerName, Planner> = {
  idle: () => ({ keys: '', expanded: 0 }),
  paper({ board }, depth) {
    const { keys, expanded, target, steps } = solvePaper(board, depth);
    return { keys, expanded, steps, target: target ?? undefined };
  },
  exact: ({ board }, depth) => solveShortest('exact', board, 3, depth, EXACT_NODE_LIMIT),
  master: createMaster(),
};

/** A bot's next keys. The same view and cap always give the same plan. */
export function plan(planner: PlannerName, view: BotView, depth: number): Plan {
  return planWith(PLANNERS[planner], view, depth);
}

/** As `plan`, for a planner that is not on the roster. */
export function planWith(planner: Planner, view: BotView, depth: number): Plan {
  const found = planner(view, depth);
  return { ...found, keys: found.keys ?? fallbackKey(view.board, view.tick) };
}
