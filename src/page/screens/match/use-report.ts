import type { Remote } from 'comlink';
import { type MatchRecord, ticksOf } from '../../../core/match/record';
import type { PlayReport } from '../../../core/replay/report';
import type { Seat } from '../../../core/rules/events';
import { useJob } from '../../platform/workers/use-job';
import type { Jobs } from '../../platform/workers/worker';
import { gameWorker } from '../../platform/workers/workers';

/** It is null until a worker has played the match through, which on the page's own thread would take several frames. */
export function useReport(record: MatchRecord | null, preferred: readonly Seat[]): PlayReport | null {
  const job = async (jobs: Remote<Jobs>): Promise<PlayReport | null> =>
    record && jobs.reportOn(record, preferred);
  return useJob(gameWorker, record && `${ticksOf(record)} ticks`, job).result;
}
