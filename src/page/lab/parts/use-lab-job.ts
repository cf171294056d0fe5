import type { Remote } from 'comlink';
import { type Job, useJob } from '../../workers/use-job';
import type { LabJobs } from '../worker';

const createWorker = (): Worker => new Worker(new URL('../worker.ts', import.meta.url), { type: 'module' });

/** The job runs again whenever `inputs` differ as JSON; null asks nothing. */
export const useLabJob = <Result>(
  inputs: unknown[] | null,
  job: (jobs: Remote<LabJobs>) => Promise<Result>,
): Job<Result> => useJob(createWorker, inputs && JSON.stringify(inputs), job);
