import { type Signal, signal } from '@preact/signals';
import { proxy, type Remote } from 'comlink';
import { useMemo } from 'preact/hooks';
import type { Review } from '../../../core/coach/review';
import type { MatchRecord } from '../../../core/match/record';
import { type Job, useJob } from '../../platform/workers/use-job';
import type { Jobs } from '../../platform/workers/worker';
import { gameWorker } from '../../platform/workers/workers';

export interface Reviewing extends Job<Review> {
  /** The share of the review that is done, from 0 to 1. */
  done: Signal<number>;
  /**
   * How far the coach's list is scrolled. It is kept here because the list closes whenever a lesson is watched or
   * tried.
   */
  scroll: { top: number };
}

export function useReview(record: MatchRecord, roundIndex: number): Reviewing {
  const kept = useMemo(() => ({ done: signal(0), scroll: { top: 0 } }), [roundIndex]);
  const report = (share: number): void => {
    kept.done.value = share;
  };
  const review = (jobs: Remote<Jobs>): Promise<Review> => jobs.reviewRound(record, roundIndex, proxy(report));
  return { ...useJob(gameWorker, String(roundIndex), review), ...kept };
}
