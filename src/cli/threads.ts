// Runs jobs on Node's worker threads, one for each core, with a progress line.

import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Remote } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { InputError, messageOf } from '../core/common/input-error';
import { type PoolOutcome, runPool } from '../workers/pool';
import { type StartThread, WorkerClient } from '../workers/worker-client';
import { createProgress } from './output';

/** The build puts this file beside the program. `marbles` and the tools each have their own, with different jobs. */
const WORKER_FILE = 'worker.js';

const startThread: StartThread = (died) => {
  const worker = new Worker(new URL(WORKER_FILE, import.meta.url));
  worker.on('error', (error) => died(messageOf(error)));
  worker.on('exit', (code) => died(`it exited with code ${code}`));
  return { endpoint: nodeEndpoint(worker), terminate: () => void worker.terminate() };
};

type Job<Jobs, Result> = (jobs: Remote<Jobs>, index: number) => Promise<Result>;

interface Options {
  stopped?: Promise<unknown>;
  threads?: number;
}

/** Runs jobs 0 to `count` - 1. Those that finished are returned even if a later one fails or the work is stopped. */
export async function runOnThreads<Jobs, Result>(
  label: string,
  count: number,
  job: Job<Jobs, Result>,
  { stopped, threads = availableParallelism() }: Options = {},
): Promise<PoolOutcome<Result>> {
  const workers = Array.from({ length: threads }, () => new WorkerClient<Jobs>(startThread));
  try {
    return await runPool(workers, count, (worker, index) => worker.run((jobs) => job(jobs, index)), {
      stopped,
      onResult: createProgress(label, count),
    });
  } finally {
    for (const worker of workers) worker.cancel();
  }
}

/** Returns the results, or throws if a job failed. It is for work that is useless unless all of it is done. */
export function requireAll<Result>({ results, failure }: PoolOutcome<Result>): Result[] {
  if (failure !== null) throw new InputError(failure);
  return results;
}
