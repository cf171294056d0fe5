import type { Remote } from 'comlink';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { messageOf } from '../../../core/common/input-error';
import { Cancelled, type StartThread, WorkerClient } from '../../../workers/worker-client';

/**
 * A worker that is silent for this long counts as dead. That is far beyond the longest search, which the player can
 * cancel in any case.
 */
const TIMEOUT_MS = 120_000;

export interface Job<Result> {
  /** The job's result, or null until it arrives. */
  result: Result | null;
  /** Why there will be no result, if the job failed or was cancelled. Otherwise it is null. */
  stopped: string | null;
  cancel(): void;
  retry(): void;
}

/**
 * Runs a job in a worker of its own, and again whenever `question` changes. While `question` is null, nothing runs. A
 * job whose answer is no longer wanted is cancelled.
 */
export function useJob<Jobs, Result>(
  startThread: StartThread,
  question: string | null,
  job: (jobs: Remote<Jobs>) => Promise<Result>,
): Job<Result> {
  const client = useMemo(() => new WorkerClient<Jobs>(startThread, TIMEOUT_MS), []);
  const [tries, setTries] = useState(0);
  const run = useMemo(() => ({}), [question, tries]);
  const [answer, setAnswer] = useState<{ run: object; result?: Result; stopped?: string } | null>(null);
  useEffect(() => () => client.cancel(), []);
  useEffect(() => {
    if (question === null) return;
    let pending = true;
    const settle = (outcome: { result?: Result; stopped?: string }): void => {
      if (pending) setAnswer({ run, ...outcome });
      pending = false;
    };
    client.run(job).then(
      (result) => settle({ result }),
      (error) => settle({ stopped: error instanceof Cancelled ? 'Cancelled.' : `${messageOf(error)}.` }),
    );
    return () => {
      if (pending) client.cancel();
      pending = false;
    };
  }, [run]);
  const current = answer?.run === run ? answer : null;
  return {
    result: current?.result ?? null,
    stopped: current?.stopped ?? null,
    cancel: () => client.cancel(),
    retry: () => setTries(tries + 1),
  };
}
