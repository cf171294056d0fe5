import { signal } from '@preact/signals';
import { clamp } from '../../../core/common/range';
import { boardsOf } from '../../../core/sweep/board-sets';
import type { Design } from '../../../core/sweep/design';
import { type Findings, findingsOf } from '../../../core/sweep/findings';
import { type TrialResult, trialsOf } from '../../../core/sweep/trials';
import { runPool } from '../../../workers/pool';
import { WorkerClient } from '../../../workers/worker-client';
import type { Jobs } from '../../platform/workers/worker';
import { gameWorker } from '../../platform/workers/workers';

/** One core is left to the page, and each worker holds its own search. */
const WORKERS = { min: 1, max: 4 };
/** A round between two masters can take minutes. */
const PATIENCE_MS = 300_000;
const REDRAW_MS = 150;

export interface ExperimentState {
  design: Design;
  /** The share of its trials that is done. */
  share: number;
  findings: Findings | null;
  running: boolean;
  problem?: string;
}

/** The latest. It outlasts the screen, so that a visit to a match does not cost the findings. */
export const latestRun = signal<ExperimentState | null>(null);

/** Stops the run in progress, which keeps its findings so far. */
let cancel = (): void => undefined;
export const cancelRun = (): void => cancel();

export async function startRun(design: Design): Promise<void> {
  cancelRun();
  const stopped = new Promise<void>((resolve) => {
    cancel = resolve;
  });
  const ownCancel = cancel;
  const workers = Array.from(
    { length: clamp(navigator.hardwareConcurrency - 1, WORKERS) },
    () => new WorkerClient<Jobs>(gameWorker, PATIENCE_MS),
  );
  const trials = trialsOf(design, design.boards === null ? [] : boardsOf(design.boards));
  const results: TrialResult[][] = [];
  let shownCount = 0;
  const show = (running: boolean, problem?: string): void => {
    // A newer run has taken the screen over.
    if (cancel !== ownCancel) return;
    shownCount = results.length;
    const findings = findingsOf(design, results.flat());
    latestRun.value = { design, share: results.length / trials.length, findings, running, problem };
  };

  show(true);
  const timer = setInterval(() => results.length > shownCount && show(true), REDRAW_MS);
  const { failure } = await runPool(
    workers,
    trials.length,
    (worker, index) => worker.run((jobs) => jobs.runTrial(trials[index])),
    { stopped, onResult: (result) => results.push(result) },
  );
  clearInterval(timer);
  for (const worker of workers) worker.cancel();
  show(false, failure ?? undefined);
}
