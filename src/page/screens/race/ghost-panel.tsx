import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { attemptOf } from '../../../core/race/attempt';
import { describeOutcome } from '../../../core/race/words';
import type { RacedSeat } from '../../platform/navigation/routes';
import type { MatchSession } from '../match/match-session';
import { ghostTitle } from './offer';
import './ghost-panel.css';

/** This part subscribes to the standing by itself, so that a change renders nothing else. */
function Standing({ session }: { session: MatchSession }): JSX.Element {
  const lead = session.ghostStanding.value;
  if (typeof lead === 'string')
    return (
      <p class="ghost-standing caption" role="status">
        {lead}
      </p>
    );
  return (
    <p class={`ghost-standing ${lead > 0 ? 'ahead' : lead < 0 ? 'behind' : ''}`}>
      <span>
        You are{' '}
        <strong translate={false}>
          {lead === 0 ? 'level' : `${Math.abs(lead)} ${lead > 0 ? 'ahead' : 'behind'}`}
        </strong>
      </span>
      <span class="caption">in {session.ghost?.unit}</span>
    </p>
  );
}

/** The ghost's small board, with what there is to beat and who is ahead. */
export function GhostPanel({ session, ghost }: { session: MatchSession; ghost: RacedSeat }): JSX.Element {
  const outcome = useMemo(() => describeOutcome(attemptOf(ghost)), [ghost]);
  return (
    <section class="panel ghost-panel" aria-label="Ghost">
      <p class="ghost-name">
        <bdi>{ghostTitle(ghost)}</bdi>
        <span class="caption">{outcome}</span>
      </p>
      <div class="slot quiet-slot" role="img" aria-label="The ghost’s board" />
      <Standing session={session} />
    </section>
  );
}
