import { createSettings, HUMAN } from '../../core/match/settings';
import { dailySettings } from '../../core/progress/daily';
import { evenOpponent } from '../../core/rating/opponent';
import { utcDate } from '../shell/calendar';
import { current, play } from '../shell/navigation';
import { freshSeed } from '../shell/seeds';
import { caughtUp } from '../storage/catch-up';
import { rating } from '../storage/progress';

export async function quickPlay(): Promise<void> {
  const { visit } = current.peek();
  await caughtUp();
  if (current.peek().visit !== visit) return;
  const settings = createSettings(freshSeed(), [HUMAN, evenOpponent(rating.value)]);
  play({ kind: 'fresh', settings, adapt: true });
}

export const playDaily = (): void => play({ kind: 'fresh', settings: dailySettings(utcDate()) });
