import type { JSX } from 'preact';
import { formatAddress } from '../../core/address/address';
import { type Daily, dailyMessage, dailySettings, describeDaily } from '../../core/progress/daily';
import { copy, pageUrl } from '../platform/share';
import { logBook } from '../platform/storage/logs';
import { Button } from './button';
import { MarbleIcon } from './marble';

const MARBLES = { 0: 'R', 0.5: 'K', 1: 'G' } as const;

/** The result of a daily match, with a marble for each round and a button that copies it for a friend. */
export function DailyResult({ daily }: { daily: Daily }): JSX.Element {
  const url = pageUrl(formatAddress(dailySettings(daily.date, daily.ruleset)));
  const share = (): Promise<void> => copy('Today’s result', dailyMessage(daily, logBook().dailies, url));
  return (
    <div class="row daily-result">
      <span aria-hidden="true">
        {daily.points.map((points, round) => (
          <MarbleIcon key={round} marble={MARBLES[points]} />
        ))}
      </span>
      <span>{describeDaily(daily)}</span>
      <Button class="chip" icon="copy" onClick={share}>
        Copy for a friend
      </Button>
    </div>
  );
}
