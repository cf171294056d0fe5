import { type Endpoint, type Remote, wrap } from 'comlink';

/** A web worker in the page, or a worker thread in Node. */
export interface Thread {
  endpoint: Endpoint;
  terminate(): void;
}

/** Starts a thread, and calls `died` with the cause if the platform reports its end. */
export type StartThread = (died: (cause: string) => void) => Thread;

/** A job is tried in this many threads before its failure is reported. */
const ATTEMPTS = 3;

export class Cancelled extends Error {}

class ThreadDied extends Error {}

/**
 * Runs jobs in one background thread, which starts when it is first needed. If the thread dies, its jobs run again
 * in a new one. That is safe because every job is a pure function of its arguments.
 */
export class WorkerClient<Jobs> {
  private current: { thread: Thread; jobs: Remote<Jobs> } | null = null;
  /** For each unanswered job, the function that rejects it. */
  private readonly unanswered = new Set<(reason: Error) => void>();

  /**
   * A browser may end a worker without any event, so the page gives a `timeoutMs` after which silence counts as
   * death. It doubles with each attempt, in case the job was only slow.
   */
  constructor(
    private readonly startThread: StartThread,
    private readonly timeoutMs?: number,
  ) {}

  async run<Result>(job: (jobs: Remote<Jobs>) => Promise<Result>): Promise<Result> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.attempt(job, this.timeoutMs && this.timeoutMs * 2 ** (attempt - 1));
      } catch (error) {
        if (!(error instanceof ThreadDied)) throw error;
        if (attempt === ATTEMPTS)
          throw new Error(`The background worker stopped and could not be started again (${error.message})`);
      }
    }
  }

  /** Stops the thread at once. Every unanswered job rejects with `Cancelled`. */
  cancel(): void {
    this.stop(new Cancelled());
  }

  private attempt<Result>(job: (jobs: Remote<Jobs>) => Promise<Result>, timeoutMs?: number): Promise<Result> {
    return new Promise((resolve, reject) => {
      const jobs = this.connect();
      const timer = timeoutMs && setTimeout(() => this.stop(new ThreadDied('it gave no answer')), timeoutMs);
      const forget = (): void => {
        clearTimeout(timer);
        this.unanswered.delete(abort);
      };
      const abort = (reason: Error): void => {
        forget();
        reject(reason);
      };
      this.unanswered.add(abort);
      job(jobs).then(resolve, reject).finally(forget);
    });
  }

  private connect(): Remote<Jobs> {
    if (this.current === null) {
      const thread = this.startThread((cause) => {
        if (this.current?.thread === thread) this.stop(new ThreadDied(cause));
      });
      this.current = { thread, jobs: wrap<Jobs>(thread.endpoint) };
    }
    return this.current.jobs;
  }

  private stop(reason: Error): void {
    this.current?.thread.terminate();
    this.current = null;
    for (const abort of this.unanswered) abort(reason);
  }
}
