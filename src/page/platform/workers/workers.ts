import type { Think } from '../../../core/match/bot-seat';
import { WorkerClient } from '../../../workers/worker-client';
import { webWorker } from './web-worker';
import type { Jobs } from './worker';

export const gameWorker = webWorker(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);

/** The bots have a worker to themselves, so that no hint can hold up a match. */
const bots = new WorkerClient<Jobs>(gameWorker, 3000);
/** The worker that finds hints. */
export const analysisWorker = new WorkerClient<Jobs>(gameWorker, 30_000);
/** The worker that reviews a player's latest rounds for Learn. A long round on a slow device takes a while. */
export const reviewWorker = new WorkerClient<Jobs>(gameWorker, 120_000);

export const thinkInWorker: Think = (question) => bots.run((jobs) => jobs.think(question));
