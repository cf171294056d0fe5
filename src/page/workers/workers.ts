import type { Think } from '../../core/match/bot-seat';
import type { Jobs } from './worker';
import { WorkerClient } from './worker-client';

export const createWorker = (): Worker =>
  new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

/** The bots have a worker to themselves, so that no hint can hold up a match. */
const bots = new WorkerClient<Jobs>(createWorker, 3000);
export const analyst = new WorkerClient<Jobs>(createWorker, 30_000);

export const thinkInWorker: Think = (question) => bots.run((jobs) => jobs.think(question));
