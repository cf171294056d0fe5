import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { type Remote, wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import type { PlayedRound } from '../core/match/play-seated';
import type { MatchSettings } from '../core/match/settings';
import type { Trial, TrialResult } from '../core/sweep/trials';
import { createProgress } from './output';
import type { Jobs } from './worker';

const WORKER_FILE = 'worker.js';

interface Limits {
  /** If it settles first, the results are those up to the first job that is unfinished. */
  stopped?: Promise<unknown>;
  threads?: number;
}

/** Runs jobs 0 to count - 1 across the machine's cores, and returns their results in order. */
export async function runJobs<Result>(
  label: string,
  count: number,
  job: (jobs: Remote<Jobs>, index: number) => Promise<Result>,
  { stopped = new Promise(() => undefined), threads = availableParallelism() }: Limits = {},
): Promise<Result[]> {
  const workers = Array.from(
    { length: Math.min(count, threads) },
    () => new Worker(new URL(WORKER_FILE, import.meta.url)),
  );
  const advance = createProgress(label, count);
  const results: Result[] = [];
  let next = 0;
  const drain = async (worker: Worker): Promise<void> => {
    const jobs = wrap<Jobs>(nodeEndpoint(worker));
    while (next < count) {
      const index = next++;
      results[index] = await job(jobs, index);
      advance();
    }
  };
  try {
    await Promise.race([Promise.all(workers.map(drain)), stopped]);
    const gap = results.findIndex((_, index) => !(index in results));
    return results.slice(0, gap < 0 ? undefined : gap);
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

/** Rounds 1 to `rounds` between built-in bots. */
export function playSeries(
  label: string,
  settings: MatchSettings,
  rounds: number,
  stopped?: Promise<unknown>,
): Promise<PlayedRound[]> {
  return runJobs(label, rounds, (jobs, index) => jobs.playRound(settings, index + 1), { stopped });
}

export async function runTrials(trials: readonly Trial[], limits: Limits): Promise<TrialResult[]> {
  const label = trials[0].kind === 'round' ? 'Rounds' : 'Boards';
  return (await runJobs(label, trials.length, (jobs, index) => jobs.runTrial(trials[index]), limits)).flat();
}
