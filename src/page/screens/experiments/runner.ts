// Runs an experiment's trials in web workers, and publishes the findings as they come in.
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

/** The range for the number of workers. One core is left for the page, and each worker needs memory for its search. */
const WORKERS = { min: 1, max: 4 };
/** The timeout is long, because a round between two masters can take minutes. */
const TIMEOUT_MS = 300_000;
const REDRAW_MS = 150;

export interface ExperimentState {
  design: Design;
  /** The share of the experiment's trials that is done, from 0 to 1. */
  share: number;
  findings: Findings | null;
  running: boolean;
  problem?: string;
}

/** The latest experiment. It outlasts the screen, so that its findings are still there after a visit to a match. */
export const latestRun = signal<ExperimentState | null>(null);

/** Stops the experiment in progress, which keeps its findings so far. */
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
    () => new WorkerClient<Jobs>(gameWorker, TIMEOUT_MS),
  );
  const trials = trialsOf(design, design.boards === null ? [] : boardsOf(design.boards));
  const results: TrialResult[][] = [];
  let shownCount = 0;
  const show = (running: boolean, problem?: string): void => {
    // A newer experiment has started, so this one must not overwrite its state.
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
