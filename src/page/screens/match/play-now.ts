// The matches that start with no set-up.

import { withFormula } from '../../../core/ai/tuning';
import { type Bot, bot, createSettings, HUMAN, type MatchSettings } from '../../../core/match/settings';
import { dailySettings } from '../../../core/progress/daily';
import { dailyCourse } from '../../../core/race/course';
import { evenOpponent } from '../../../core/rating/opponent';
import type { Ruleset } from '../../../core/rules/ruleset';
import { utcDate } from '../../platform/calendar';
import { openFromTitle, push } from '../../platform/navigation/route-stack';
import { freshSeed } from '../../platform/random';
import { logBook, ratingFor, withLogs } from '../../platform/storage/logs';
import { preferences } from '../../platform/storage/preferences';
import { playWhenReady, raceOn } from '../race/again';

const play = (settings: MatchSettings, adapt = false): void =>
  openFromTitle({ name: 'play', request: { kind: 'fresh', settings, adapt } });

const against = (opponent: Bot, ruleset: Ruleset): MatchSettings =>
  createSettings(freshSeed(), [HUMAN, opponent], { ruleset });

/** Starts the match behind the Play button, against the even opponent, which adapts from round to round. */
export function playEvenMatch(): void {
  const { ruleset } = preferences.value;
  withLogs(() => play(against(evenOpponent(ratingFor(ruleset)), ruleset), true));
}

export const playRival = (rival: Bot, ruleset: Ruleset): void => play(against(rival, ruleset));

/** Starts a match against the paper's A* with a formula, at the even opponent's pace. Leaving it leads back to the lab. */
export function playFormula(text: string): void {
  const { ruleset } = preferences.value;
  withLogs(() => {
    const { stepMs, pauseMs } = evenOpponent(ratingFor(ruleset));
    const settings = against(withFormula({ ...bot('paper'), stepMs, pauseMs }, text), ruleset);
    push({ name: 'play', request: { kind: 'fresh', settings } });
  });
}

/** Starts today's daily match. Once an attempt has counted, it is a race against the player's best. */
export function playDaily(): void {
  const [today, { ruleset }] = [utcDate(), preferences.value];
  withLogs(() => {
    if (!logBook().dailyOn(today)) play(dailySettings(today, ruleset));
    else playWhenReady(raceOn(dailyCourse(today, ruleset)), openFromTitle);
  });
}
