import { webWorker } from '../../platform/workers/web-worker';

export const learnWorker = webWorker(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);
