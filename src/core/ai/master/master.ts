import { boardAfter, pitchLine } from '../../rules/board';
import type { Ruleset } from '../../rules/ruleset';
import { findRun } from '../../rules/run';
import type { Planner } from '../view';
import { Beam, type Budget } from './beam';
import { Evaluator } from './evaluator';
import { TRAINED } from './trained';

export const MASTER_BUDGET: Budget = { width: 2000, horizon: 12 };

/**
 * How many keys of its best line `master` presses before it thinks again. Under Quick the boards change so fast that the
 * end of a long plan is out of date before its turn comes.
 */
const KEYS_AT_ONCE: Record<Ruleset, number> = { classic: Number.POSITIVE_INFINITY, quick: 2 };

/**
 * Makes the `master` planner. It reuses its buffers from one plan to the next, but no plan depends on an earlier one.
 */
export function createMaster(budget: Budget = MASTER_BUDGET): Planner {
  let beam: Beam | undefined;
  return (view, depth) => {
    beam ??= new Beam(budget);
    const line = beam.search(new Evaluator(view, TRAINED), depth);
    const target = findRun(pitchLine(boardAfter(view.board, line?.keys ?? '')))?.colour;
    return { keys: line?.keys.slice(0, KEYS_AT_ONCE[view.ruleset]) ?? null, expanded: beam.expanded, target };
  };
}
