// Fills "Your mistakes" from the coach's reviews of the player's own rounds.

import type { Review } from '../../../core/coach/review';
import { withLessons } from '../../../core/learn/mistakes';
import { type MatchRecord, playersAt } from '../../../core/match/record';
import { isOwnAttempt } from '../../../core/replay/entry';
import type { Seat } from '../../../core/rules/events';
import { loadAttempt } from '../../platform/storage/attempts';
import { progress } from '../../platform/storage/progress';
import { listReplays } from '../../platform/storage/replays';
import { reviewWorker } from '../../platform/workers/workers';

/** Learn looks this far back, in matches, for rounds that the coach has not seen. */
const RECENT_MATCHES = 3;

/** The matches that Learn has been through since the page opened, so that each return to it need not load them again. */
const looked = new Set<string>();

/** Whether the round is over, was finished by a person in that seat, and has not given its lessons yet. */
function isToKeep(record: MatchRecord, roundIndex: number, seat: Seat): boolean {
  const { over, ticks, hash } = record.rounds[roundIndex];
  const isPerson = playersAt(record, roundIndex, ticks)[seat].kind === 'human';
  return over && isPerson && !progress.peek().mistakes.reviewed.includes(hash);
}

export function keepMistakes(record: MatchRecord, roundIndex: number, seat: Seat, review: Review): void {
  if (!isToKeep(record, roundIndex, seat)) return;
  const { hash } = record.rounds[roundIndex];
  progress.update(({ mistakes }) => ({
    mistakes: withLessons(mistakes, hash, review.seats[seat].lessons, Date.now()),
  }));
}

/** Has the coach review the player's latest matches, oldest first, until that is done or `signal` is aborted. */
export async function keepRecentMistakes(signal: AbortSignal): Promise<void> {
  // Ending the worker leaves the processor free for whatever the player has gone on to.
  signal.addEventListener('abort', () => reviewWorker.cancel());
  const recent = (await listReplays()).filter(isOwnAttempt).slice(0, RECENT_MATCHES);
  for (const { id, ticks } of recent.reverse()) {
    // A match that was resumed keeps its id, and has more ticks.
    const version = `${id} ${ticks}`;
    if (looked.has(version)) continue;
    const { record, seat } = await loadAttempt(id);
    for (const roundIndex of record.rounds.keys()) {
      if (signal.aborted) return;
      if (!isToKeep(record, roundIndex, seat)) continue;
      const review = await reviewWorker.run((jobs) => jobs.reviewRound(record, roundIndex));
      keepMistakes(record, roundIndex, seat, review);
    }
    looked.add(version);
  }
}
