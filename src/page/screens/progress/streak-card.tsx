import type { JSX } from 'preact';
import { counted } from '../../../core/common/words';
import { describeStreak, longestStreak, streakAt } from '../../../core/progress/daily';
import { useToday } from '../../platform/calendar';
import { logBook } from '../../platform/storage/logs';
import { DailyResult } from '../../ui/daily-result';
import { Card } from '../../ui/screen';

export function StreakCard(): JSX.Element {
  const today = useToday();
  const { dailies } = logBook();
  const daily = logBook().dailyOn(today);
  return (
    <Card title="Daily match">
      {dailies.length === 0 ? (
        <p class="caption">Play the title’s daily match to start a streak.</p>
      ) : (
        <p>
          <strong class="accent">{describeStreak(streakAt(dailies, Date.parse(today)))}</strong>{' '}
          <span class="caption">
            {counted(dailies.length, 'day')} played, at most {longestStreak(dailies)} in a row
          </span>
        </p>
      )}
      {daily && <DailyResult daily={daily} />}
    </Card>
  );
}
