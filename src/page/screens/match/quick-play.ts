// The two matches that start with no set-up.

import { createSettings, HUMAN } from '../../../core/match/settings';
import { dailySettings } from '../../../core/progress/daily';
import { evenOpponent } from '../../../core/rating/opponent';
import { utcDate } from '../../platform/calendar';
import { openFromTitle } from '../../platform/navigation/route-stack';
import { freshSeed } from '../../platform/random';
import { rating, withLogs } from '../../platform/storage/logs';

/** Starts the match behind the Play button, against the even opponent, which adapts from round to round. */
export function quickPlay(): void {
  withLogs(() => {
    const settings = createSettings(freshSeed(), [HUMAN, evenOpponent(rating.value)]);
    openFromTitle({ name: 'play', request: { kind: 'fresh', settings, adapt: true } });
  });
}

export const playDaily = (): void =>
  openFromTitle({ name: 'play', request: { kind: 'fresh', settings: dailySettings(utcDate()) } });
