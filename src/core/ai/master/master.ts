import { boardAfter, pitchLine } from '../../rules/board';
import { findRun } from '../../rules/run';
import type { Planner } from '../view';
import { Beam, type Budget } from './beam';
import { Evaluator } from './evaluator';
import { TRAINED } from './trained';

export const MASTER_BUDGET: Budget = { width: 2000, horizon: 12 };

/**
 * Makes the `master` planner. It reuses its buffers from one plan to the next, but no plan depends on an earlier one.
 */
export function createMaster(budget: Budget = MASTER_BUDGET): Planner {
  let beam: Beam | undefined;
  return (view, depth) => {
    beam ??= new Beam(budget);
    const keys = beam.search(new Evaluator(view, TRAINED), depth)?.keys ?? null;
    const board = boardAfter(view.board, keys ?? '');
    return { keys, expanded: beam.expanded, target: findRun(pitchLine(board))?.colour };
  };
}
