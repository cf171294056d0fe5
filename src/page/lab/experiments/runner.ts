import { signal } from '@preact/signals';
import { messageOf } from '../../../core/common/input-error';
import { clamp } from '../../../core/common/range';
import { boardsOf } from '../../../core/sweep/board-sets';
import type { Design } from '../../../core/sweep/design';
import { type Findings, findingsOf } from '../../../core/sweep/findings';
import { type TrialResult, trialsOf } from '../../../core/sweep/trials';
import type { Jobs } from '../../workers/worker';
import { Cancelled, WorkerClient } from '../../workers/worker-client';
import { createWorker } from '../../workers/workers';

/** One core is left to the page, and each worker holds its own search. */
const WORKERS = { min: 1, max: 4 };
/** A round between two masters can take minutes. */
const PATIENCE_MS = 300_000;
const REDRAW_MS = 150;

export interface Run {
  design: Design;
  /** The share of its trials that is done. */
  share: number;
  findings: Findings | null;
  running: boolean;
  problem?: string;
}

/** The latest. It outlasts the screen, so that a visit to a match does not cost the findings. */
export const latestRun = signal<Run | null>(null);

let workers: WorkerClient<Jobs>[] = [];

export function cancelRun(): void {
  for (const worker of workers) worker.cancel();
}

export async function startRun(design: Design): Promise<void> {
  cancelRun();
  const own = Array.from(
    { length: clamp(navigator.hardwareConcurrency - 1, WORKERS) },
    () => new WorkerClient<Jobs>(createWorker, PATIENCE_MS),
  );
  workers = own;
  const trials = trialsOf(design, design.boards === null ? [] : boardsOf(design.boards));
  const results: TrialResult[][] = [];
  let [next, done] = [0, 0];
  const show = (running: boolean, problem?: string): void => {
    while (results[done] !== undefined) done++;
    const findings = findingsOf(design, results.slice(0, done).flat());
    if (workers === own)
      latestRun.value = { design, share: done / trials.length, findings, running, problem };
  };
  const drain = async (worker: WorkerClient<Jobs>): Promise<void> => {
    while (next < trials.length) {
      const index = next++;
      results[index] = await worker.run((jobs) => jobs.runTrial(trials[index]));
    }
  };
  show(true);
  const timer = setInterval(() => results[done] !== undefined && show(true), REDRAW_MS);
  const problem = await Promise.all(own.map(drain)).then(
    () => undefined,
    (error) => (error instanceof Cancelled ? undefined : messageOf(error)),
  );
  clearInterval(timer);
  for (const worker of own) worker.cancel();
  show(false, problem);
}
