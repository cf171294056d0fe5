import { fallbackKey } from './fallback';
import { solvePaper } from './paper';
import type { PlannerName } from './roster';
import { solveShortest } from './shortest';
import type { BotView, Plan } from './view';

type Planner = (view: BotView, depth: number) => Omit<Plan, 'keys'> & { keys: string | null };

const EXACT_NODE_LIMIT = 50_000;

const PLANNERS: Record<PlannerName, Planner> = {
  idle: () => ({ keys: '', expanded: 0 }),
  paper({ board }, depth) {
    const { keys, expanded, target, steps } = solvePaper(board, depth);
    return { keys, expanded, steps, target: target ?? undefined };
  },
  exact: ({ board }, depth) => solveShortest('exact', board, 3, depth, EXACT_NODE_LIMIT),
};

/** A bot's next keys. The same view and cap always give the same plan. */
export function plan(planner: PlannerName, view: BotView, depth: number): Plan {
  const found = PLANNERS[planner](view, depth);
  return { ...found, keys: found.keys ?? fallbackKey(view.board, view.tick) };
}
