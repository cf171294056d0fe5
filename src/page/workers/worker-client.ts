import { type Remote, wrap } from 'comlink';

const ATTEMPTS = 3;

export class Cancelled extends Error {}
class WorkerDied extends Error {}

/** Runs jobs in a worker, and runs them again in a new one if it dies. Jobs are pure, so that is safe. */
export class WorkerClient<Jobs> {
  private current: { worker: Worker; jobs: Remote<Jobs> } | null = null;
  private readonly open = new Set<(reason: Error) => void>();

  /** A worker can die with no event, so silence for `patienceMs` (doubled at each attempt) counts as death. */
  constructor(
    private readonly createWorker: () => Worker,
    private readonly patienceMs: number,
  ) {}

  async run<Result>(job: (jobs: Remote<Jobs>) => Promise<Result>): Promise<Result> {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      try {
        return await this.attempt(job, this.patienceMs * 2 ** attempt);
      } catch (error) {
        if (!(error instanceof WorkerDied)) throw error;
      }
    }
    throw new Error('The background worker stopped and could not be started again');
  }

  /** Stops the worker at once. Every open job rejects with Cancelled. */
  cancel(): void {
    this.stop(new Cancelled());
  }

  private attempt<Result>(job: (jobs: Remote<Jobs>) => Promise<Result>, patienceMs: number): Promise<Result> {
    return new Promise((resolve, reject) => {
      const { jobs } = this.connect();
      const timer = setTimeout(() => this.stop(new WorkerDied()), patienceMs);
      const close = (): void => {
        clearTimeout(timer);
        this.open.delete(abort);
      };
      const abort = (reason: Error): void => {
        close();
        reject(reason);
      };
      this.open.add(abort);
      job(jobs).then(resolve, reject).finally(close);
    });
  }

  private connect(): { jobs: Remote<Jobs> } {
    if (this.current === null) {
      const worker = this.createWorker();
      worker.onerror = (event) => {
        event.preventDefault();
        if (this.current?.worker === worker) this.stop(new WorkerDied());
      };
      this.current = { worker, jobs: wrap<Jobs>(worker) };
    }
    return this.current;
  }

  private stop(reason: Error): void {
    this.current?.worker.terminate();
    this.current = null;
    for (const abort of this.open) abort(reason);
  }
}
