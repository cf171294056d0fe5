import type { JSX } from 'preact';
import type { Job } from '../platform/workers/use-job';
import { Button } from './button';
import './waiting.css';

/** Shown until a job has its result. Cancel and Try again are the same button, so that it keeps the focus. */
export function Waiting({ job }: { job: Job<unknown> }): JSX.Element {
  return (
    <div class="waiting">
      <p role="status" class={job.stopped ? '' : 'busy'}>
        {job.stopped ?? 'Searching…'}
      </p>
      <Button class="chip" onClick={job.stopped ? job.retry : job.cancel}>
        {job.stopped ? 'Try again' : 'Cancel'}
      </Button>
    </div>
  );
}
