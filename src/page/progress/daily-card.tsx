import type { JSX } from 'preact';
import { counted } from '../../core/common/words';
import { describeStreak, longestStreak, streakAt } from '../../core/progress/daily';
import { Button } from '../components/button';
import { DailyResult } from '../components/daily-result';
import { Card } from '../components/screen';
import { playDaily } from '../menus/quick-play';
import { useToday } from '../shell/calendar';
import { progress } from '../storage/progress';

export function DailyCard(): JSX.Element {
  const today = useToday();
  const { dailies } = progress.value;
  const daily = dailies.find(({ date }) => date === today);
  return (
    <Card title="Daily match">
      {dailies.length > 0 && (
        <p>
          <strong class="accent">{describeStreak(streakAt(dailies, Date.parse(today)))}</strong>{' '}
          <span class="caption">
            {counted(dailies.length, 'day')} played, at most {longestStreak(dailies)} in a row
          </span>
        </p>
      )}
      {daily ? (
        <DailyResult daily={daily} />
      ) : (
        <Button icon="calendar" onClick={playDaily}>
          Play today’s
        </Button>
      )}
    </Card>
  );
}
