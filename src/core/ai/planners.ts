import { createMaster } from './master/master';
import { PLAIN_PLANNERS, planWith } from './plain-planners';
import type { PlannerName } from './roster';
import type { BotView, Plan, Planner } from './view';

const PLANNERS: Record<PlannerName, Planner> = { ...PLAIN_PLANNERS, master: createMaster() };

/** A bot's next keys. The same view and cap always give the same plan. */
export function plan(planner: PlannerName, view: BotView, depth: number): Plan {
  return planWith(PLANNERS[planner], view, depth);
}
