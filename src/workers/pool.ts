// Shares numbered jobs among workers, and hands the results back in order. Work that is cut short therefore gives
// exactly the results of a shorter run, however many workers there were.
import { messageOf } from '../core/common/input-error';

export interface PoolOptions<Result> {
  /** When this settles, the pool stops waiting and returns the results so far. */
  stopped?: Promise<unknown>;
  /** Called with each result in order, as soon as all those before it are known. */
  onResult?(result: Result): void;
}

export interface PoolOutcome<Result> {
  /** The results of the first jobs, up to the first one that is unfinished. */
  results: Result[];
  /** Why the next job could not be finished. It is null if all were, or if the pool was stopped. */
  failure: string | null;
}

/** Runs jobs 0 to `count` - 1. Each worker takes the next job as soon as it has finished its last. */
export async function runPool<Worker, Result>(
  workers: readonly Worker[],
  count: number,
  job: (worker: Worker, index: number) => Promise<Result>,
  { stopped = new Promise(() => undefined), onResult }: PoolOptions<Result> = {},
): Promise<PoolOutcome<Result>> {
  const results: Result[] = [];
  /** Results that arrived before those of earlier jobs. */
  const early = new Map<number, Result>();
  let failure: string | null = null;
  let next = 0;
  /** No job from this one on is wanted any more. */
  let end = count;

  const accept = (index: number, result: Result): void => {
    early.set(index, result);
    while (results.length < end && early.has(results.length)) {
      const ready = early.get(results.length) as Result;
      early.delete(results.length);
      results.push(ready);
      onResult?.(ready);
    }
  };
  const keepBusy = async (worker: Worker): Promise<void> => {
    while (next < end) {
      const index = next++;
      try {
        accept(index, await job(worker, index));
      } catch (error) {
        // Earlier jobs may still be running in other workers, and their results are kept.
        if (index < end) [end, failure] = [index, messageOf(error)];
      }
    }
  };

  await Promise.race([Promise.all(workers.map(keepBusy)), stopped]);
  end = 0;
  return { results, failure };
}
