import type { Formula } from './heuristic/language';
import { createMaster } from './master/master';
import { PLAIN_PLANNERS, planWith } from './plain-planners';
import type { PlannerName } from './roster';
import type { BotView, Plan, Planner } from './view';

export const PLANNERS: Record<PlannerName, Planner> = { ...PLAIN_PLANNERS, master: createMaster() };

/** A bot's next keys. The same view, cap and heuristic always give the same plan. */
export function plan(planner: PlannerName, view: BotView, depth: number, heuristic?: Formula): Plan {
  return planWith(PLANNERS[planner], view, depth, heuristic);
}
