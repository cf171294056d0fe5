import { copyBoard, type Key, pitchLine, pressKey } from '../../rules/board';
import { findRun } from '../../rules/run';
import type { Planner } from '../view';
import { Beam, type Budget } from './beam';
import { startFuture } from './future';
import { Judge } from './judge';
import { TUNED_WEIGHTS, type Weights } from './weights';

export const MASTER_BUDGET: Budget = { width: 2000, horizon: 16 };

/** Returns a planner. It keeps its buffers from one plan to the next, but nothing that is in them. */
export function createMaster(
  budget: Budget = MASTER_BUDGET,
  weights: Readonly<Weights> = TUNED_WEIGHTS,
): Planner {
  let beam: Beam | undefined;
  return (view, depth) => {
    beam ??= new Beam(budget);
    const { keys, expanded } = beam.search(startFuture(view), new Judge(view, weights), depth);
    const board = copyBoard(view.board);
    for (const key of keys ?? '') pressKey(board, key as Key);
    return { keys, expanded, target: findRun(pitchLine(board))?.colour };
  };
}
