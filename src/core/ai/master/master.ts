import { boardAfter, pitchLine } from '../../rules/board';
import { findRun } from '../../rules/run';
import type { Planner } from '../view';
import { Beam, type Budget } from './beam';
import { Evaluator } from './evaluator';
import { TRAINED } from './trained';

export const MASTER_BUDGET: Budget = { width: 2000, horizon: 12 };

/** Returns a planner. It keeps its buffers from one plan to the next, but nothing that is in them. */
export function createMaster(budget: Budget = MASTER_BUDGET): Planner {
  let beam: Beam | undefined;
  return (view, depth) => {
    beam ??= new Beam(budget);
    const keys = beam.search(new Evaluator(view, TRAINED), depth)?.keys ?? null;
    const board = boardAfter(view.board, keys ?? '');
    return { keys, expanded: beam.expanded, target: findRun(pitchLine(board))?.colour };
  };
}
