// The part of a result that says how an attempt compares with the ghost, and with the player's earlier attempts.
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { type Attempt, attemptOf, bestOf, strongestOf } from '../../../core/race/attempt';
import { courseOf } from '../../../core/race/course';
import {
  type Comparison,
  compareWithBest,
  compareWithGhost,
  describeAttempt,
  describeOrder,
} from '../../../core/race/words';
import { replace } from '../../platform/navigation/route-stack';
import type { RacedSeat } from '../../platform/navigation/routes';
import { notifyOf } from '../../platform/notices';
import { Button } from '../../ui/button';
import { attemptsOn, type EarlierAttempt } from './again';
import { ghostTitle, playerNameOf } from './offer';
import './race.css';

interface Props {
  /** The attempt that has just ended, and the id that it is saved under. */
  played: RacedSeat;
  id: string;
  ghost?: RacedSeat;
  backToResult(): void;
}

interface Summary {
  rows: [string, Attempt][];
  comparisons: Comparison[];
}

function summarise(attempt: Attempt, earlier: readonly EarlierAttempt[], ghost?: RacedSeat): Summary {
  const best = bestOf(earlier)?.attempt ?? null;
  const { rows, comparisons }: Summary = { rows: [['This attempt', attempt]], comparisons: [] };
  if (ghost !== undefined) {
    const raced = attemptOf(ghost);
    if (!ghost.own || JSON.stringify(raced) !== JSON.stringify(best)) rows.push([ghostTitle(ghost), raced]);
    if (!ghost.own || raced.course !== attempt.course)
      comparisons.push(compareWithGhost(attempt, raced, (!ghost.own && playerNameOf(ghost)) || 'The ghost'));
  }
  if (best !== null) rows.push(['Your best before', best]);
  else if (ghost === undefined) rows.push(['Your earlier attempt', strongestOf(earlier)?.attempt ?? attempt]);
  if (earlier.length > 0) comparisons.push(compareWithBest(attempt, best));
  return { rows, comparisons };
}

export function RaceNote({ played, id, ghost, backToResult }: Props): JSX.Element | null {
  const attempt = useMemo(() => attemptOf(played), []);
  const [earlier, setEarlier] = useState<EarlierAttempt[]>([]);
  useEffect(() => {
    const course = courseOf(played);
    if (course !== null) void attemptsOn(course, [ghost], id).then(setEarlier);
  }, []);
  if (ghost === undefined && earlier.length === 0) return null;
  const { rows, comparisons } = summarise(attempt, earlier, ghost);
  const compare = async (): Promise<void> => {
    const other = ghost ?? (await strongestOf(earlier)?.load());
    if (other) replace({ name: 'compare', attempts: [played, other], backToResult });
  };
  return (
    <section
      class={`race-note ${comparisons.some(({ isAhead }) => isAhead) ? 'ahead' : ''}`}
      aria-label="How it compares"
    >
      <div role="status">
        <strong>{comparisons.map(({ text }) => text).join(' ')}</strong>
        <p class="caption">{describeOrder(attempt)}</p>
      </div>
      <dl>
        {rows.map(([title, shown]) => (
          <div key={title}>
            <dt>
              <bdi>{title}</bdi>
            </dt>
            <dd>{describeAttempt(shown)}</dd>
          </div>
        ))}
      </dl>
      <Button class="chip" icon="scales" onClick={() => compare().catch(notifyOf)}>
        Side by side
      </Button>
    </section>
  );
}
