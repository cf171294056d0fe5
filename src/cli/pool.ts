import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { type Remote, wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import type { PlayedRound } from '../core/match/play-seated';
import type { MatchSettings } from '../core/match/settings';
import { createProgress } from './output';
import type { Jobs } from './worker';

const WORKER_FILE = 'worker.js';

/**
 * Runs jobs 0 to count - 1 across the machine's cores, and returns their results in order.
 * If `stopped` settles first, they are those up to the first that is unfinished.
 */
export async function runJobs<Result>(
  label: string,
  count: number,
  job: (jobs: Remote<Jobs>, index: number) => Promise<Result>,
  stopped: Promise<unknown> = new Promise(() => undefined),
): Promise<Result[]> {
  const threads = Math.min(count, availableParallelism());
  const workers = Array.from({ length: threads }, () => new Worker(new URL(WORKER_FILE, import.meta.url)));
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
  return runJobs(label, rounds, (jobs, index) => jobs.playRound(settings, index + 1), stopped);
}
