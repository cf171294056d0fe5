// The daily match, which has the same seed and opponent for everyone on a UTC date. Only the first result that was
// played without aids or a change of pace is counted, under whichever rule set.

import { formatAddress } from '../address/address';
import type { Progress } from '../formats/formats';
import type { Flow, FlowListener } from '../match/flow';
import { formatTicks } from '../match/names';
import { isDecided, type MatchRecord, ticksOf } from '../match/record';
import { bot, createSettings, HUMAN, type MatchSettings, playerTitle } from '../match/settings';
import { verdictOn } from '../match/verdict';
import { pointsOf } from '../rating/rated-round';
import { RULESET_TITLES, type Ruleset } from '../rules/ruleset';
import type { ProgressStore } from './store';

export type Daily = Progress['dailies'][number];

/** A moment, in milliseconds since 1970, with its UTC date as YYYY-MM-DD. */
export type Dated = Pick<Daily, 'at' | 'date'>;

const OPPONENT = bot('level3');
export const DAY_MS = 86_400_000;

export const dailySeed = (date: string): string => `daily-${date}`;

export const isDailySeed = (seed: string): boolean => /^daily-\d{4}-\d\d-\d\d$/.test(seed);

export const dailySettings = (date: string, ruleset: Ruleset): MatchSettings =>
  createSettings(dailySeed(date), [HUMAN, OPPONENT], { ruleset });

/** Whether these settings are a date's daily match, however the player reached it. A friend's URL counts too. */
export const isDaily = (settings: MatchSettings, date: string): boolean =>
  settings.series === null &&
  formatAddress(settings) === formatAddress(dailySettings(date, settings.ruleset));

export const isDailyOfAnyDate = (settings: MatchSettings): boolean =>
  isDailySeed(settings.seed) && isDaily(settings, settings.seed.slice(dailySeed('').length));

/** The log entry for a match. It is null unless the match is the daily of the day on which it began, and it counts. */
function logDaily(record: MatchRecord, begun: Dated): Daily | null {
  const { settings, rounds } = record;
  const counts =
    isDaily(settings, begun.date) && isDecided(settings, rounds) && verdictOn(record).noRecord === null;
  return counts
    ? {
        ...begun,
        ruleset: settings.ruleset,
        points: rounds.map((round) => pointsOf(round, 0)),
        ticks: ticksOf(record),
      }
    : null;
}

/** A listener that logs the match when it is decided, if it is the daily match. */
export const loggingDaily = ({ match }: Flow, store: ProgressStore, begun: Dated): FlowListener => ({
  decided() {
    const daily = logDaily(match.record(), begun);
    if (daily !== null) store.log({ dailies: [daily] });
  },
});

const dayOf = (at: number): number => Math.floor(at / DAY_MS);

/** Maps each day that was played to the length of the streak that ends on that day. */
function streaks(dailies: readonly Daily[]): Map<number, number> {
  const byDay = new Map<number, number>();
  for (const { at } of dailies) byDay.set(dayOf(at), (byDay.get(dayOf(at) - 1) ?? 0) + 1);
  return byDay;
}

/** The length of the streak at a moment. A streak lasts until a whole day is missed. */
export function streakAt(dailies: readonly Daily[], at: number): number {
  const byDay = streaks(dailies);
  return byDay.get(dayOf(at)) ?? byDay.get(dayOf(at) - 1) ?? 0;
}

export const longestStreak = (dailies: readonly Daily[]): number => Math.max(0, ...streaks(dailies).values());

export const describeStreak = (days: number): string => (days === 0 ? 'No streak' : `${days}-day streak`);

export function describeDaily({ points, ticks, ruleset }: Daily): string {
  const [won, lost] = [1, 0].map((wanted) => points.filter((point) => point === wanted).length);
  const verb = won > lost ? 'Beat' : won < lost ? 'Lost to' : 'Drew with';
  return `${verb} ${playerTitle(OPPONENT)} ${won}–${lost} in ${formatTicks(ticks)}, ${RULESET_TITLES[ruleset]} rules`;
}

/** One line to share with a friend. The URL comes last, so that no punctuation sticks to it. */
export function dailyMessage(daily: Daily, dailies: readonly Daily[], url: string): string {
  const marbles = daily.points.map((point) => ['🔴', '⚪', '🟢'][2 * point]).join('');
  const streak = describeStreak(streakAt(dailies, daily.at));
  return `Lose Your Marble, ${daily.date} ${marbles} ${describeDaily(daily)}. ${streak}. Your turn: ${url}`;
}
