import type { StartThread } from '../../../workers/worker-client';

/** Lets a `WorkerClient` run on the web workers that `create` makes. */
export const webWorker =
  (create: () => Worker): StartThread =>
  (died) => {
    const worker = create();
    worker.onerror = (event) => {
      event.preventDefault();
      // A script that could not be fetched gives an event with no message.
      died(event.message ?? 'it could not be loaded');
    };
    return { endpoint: worker, terminate: () => worker.terminate() };
  };
