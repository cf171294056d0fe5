import type { Remote } from 'comlink';
import { type Job, useJob } from '../../../platform/workers/use-job';
import { webWorker } from '../../../platform/workers/web-worker';
import type { LabJobs } from '../worker';

const labWorker = webWorker(() => new Worker(new URL('../worker.ts', import.meta.url), { type: 'module' }));

/** Runs a job in the lab's worker, and again whenever `inputs` differ as JSON. While they are null, nothing runs. */
export const useLabJob = <Result>(
  inputs: unknown[] | null,
  job: (jobs: Remote<LabJobs>) => Promise<Result>,
): Job<Result> => useJob(labWorker, inputs && JSON.stringify(inputs), job);
