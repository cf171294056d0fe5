import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { formatAddress } from '../../core/address/address';
import { type Daily, dailyMessage, dailySettings, describeDaily } from '../../core/progress/daily';
import { canBeBest } from '../../core/race/attempt';
import { dailyCourse } from '../../core/race/course';
import { formatShared } from '../../core/race/shared';
import { listAttempts, loadAttempt } from '../platform/storage/attempts';
import { replaysRevision } from '../platform/storage/database';
import { logBook } from '../platform/storage/logs';
import { preferences } from '../platform/storage/preferences';
import { LinkButton } from './link-button';
import { MarbleIcon } from './marble';

const MARBLES = { 0: 'R', 0.5: 'K', 1: 'G' } as const;

/** A race against the attempt that counted. If its replay is gone, the link can only start the same match. */
async function linkTo({ date, ruleset, ticks }: Daily): Promise<string> {
  const attempts = await listAttempts(dailyCourse(date, ruleset));
  const counted = attempts.findLast(({ attempt }) => canBeBest(attempt) && attempt.ticks === ticks);
  const loaded = counted && (await loadAttempt(counted.id).catch(() => undefined));
  return loaded
    ? formatShared(loaded.record, { race: loaded.seat }, preferences.peek().name)
    : formatAddress(dailySettings(date, ruleset));
}

/** The result of a daily match, with a marble for each round and a button that copies it for a friend. */
export function DailyResult({ daily }: { daily: Daily }): JSX.Element {
  const [suffix, setSuffix] = useState('');
  useEffect(
    () => void linkTo(daily).then(setSuffix),
    [daily.at, replaysRevision.value, preferences.value.name],
  );
  return (
    <div class="row daily-result">
      <span aria-hidden="true">
        {daily.points.map((points, round) => (
          <MarbleIcon key={round} marble={MARBLES[points]} />
        ))}
      </span>
      <span>{describeDaily(daily)}</span>
      <LinkButton
        class="chip"
        what="Today’s result"
        suffix={suffix}
        disabled={suffix === ''}
        inMessage={(url) => dailyMessage(daily, logBook().dailies, url)}
      >
        Copy for a friend
      </LinkButton>
    </div>
  );
}
