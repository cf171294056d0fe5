import type { Think } from '../../../core/match/bot-seat';
import { WorkerClient } from '../../../workers/worker-client';
import { webWorker } from './web-worker';
import type { Jobs } from './worker';

export const gameWorker = webWorker(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);

/** The bots have a worker to themselves, so that no hint can hold up a match. */
const bots = new WorkerClient<Jobs>(gameWorker, 3000);
/** The worker that finds hints, and the mistakes in a player's latest rounds. */
export const analysisWorker = new WorkerClient<Jobs>(gameWorker, 30_000);

export const thinkInWorker: Think = (question) => bots.run((jobs) => jobs.think(question));
