import type { JSX } from 'preact';
import { describeStreak, streakAt } from '../../../core/progress/daily';
import { dailyPuzzleId } from '../../../core/puzzles/puzzle';
import { useToday } from '../../platform/calendar';
import { push } from '../../platform/navigation/route-stack';
import { logBook } from '../../platform/storage/logs';
import { progress } from '../../platform/storage/progress';
import { Button } from '../../ui/button';
import { Icon } from '../../ui/icon';
import { playDaily } from '../match/play-now';

const dayFormat = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short', timeZone: 'UTC' });

interface DailyButtonProps {
  text: string;
  isDone: boolean;
  onClick(): void;
}

const DailyButton = ({ text, isDone, onClick }: DailyButtonProps): JSX.Element => (
  <Button
    icon={isDone ? 'check' : undefined}
    label={`Daily ${text.toLowerCase()}${isDone ? ', done' : ''}`}
    onClick={onClick}
  >
    {text}
  </Button>
);

/** The one entry to today's match and today's puzzle. */
export function DailyCard(): JSX.Element {
  const date = useToday();
  const streak = streakAt(logBook().dailies, Date.parse(date));
  return (
    <div class="daily-card button-grid">
      <Icon name="calendar" />
      <p>
        <strong>Daily, {dayFormat.format(Date.parse(date))}</strong>
        <span class="caption">{streak > 0 ? describeStreak(streak) : 'The same for everyone'}</span>
      </p>
      <DailyButton text="Match" isDone={logBook().dailyOn(date) !== undefined} onClick={playDaily} />
      <DailyButton
        text="Puzzle"
        isDone={progress.value.puzzles[dailyPuzzleId(date)] > 0}
        onClick={() => push({ name: 'daily-puzzle', date })}
      />
    </div>
  );
}
