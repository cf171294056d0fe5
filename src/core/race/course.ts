// A course is everything that two attempts must share for their results to be ranked: the seed, the rules and the
// opponent in each round.
import { heuristicOf } from '../ai/tuning';
import { MAX_MATCH_ROUNDS, type MatchRecord, playersAt, withPlayer } from '../match/record';
import { type Bot, HUMAN, type MatchSettings, type Player } from '../match/settings';
import type { Start } from '../match/start';
import { dailySettings, isDailyOfAnyDate } from '../progress/daily';
import { otherSeat, type Seat } from '../rules/events';
import { isSolo } from '../rules/goal';
import { hashText } from '../rules/hash';
import type { Ruleset } from '../rules/ruleset';
import { msToTicks } from '../rules/timing';

export interface Course {
  settings: MatchSettings;
  /** The seat that the player takes. */
  seat: Seat;
  /** The opponent in each round. The last one plays every later round too. Practice has none. */
  opponents: Bot[];
}

/** One seat of a replay. */
export interface RecordedSeat {
  record: MatchRecord;
  seat: Seat;
}

/** A series may have hundreds of rounds, so it is raced as the ordinary match that its opening rounds make. */
export function asMatch(settings: MatchSettings): MatchSettings {
  const { series, wins } = settings;
  return series === null
    ? settings
    : { ...settings, series: null, wins: Math.min(wins, Math.ceil(series / 2)) };
}

/** The bots that a seat met, one for each round. It is null if the seat's opponent was a person. */
function opponentsOf({ record, seat }: RecordedSeat): Bot[] | null {
  const { settings, rounds, aids } = record;
  if (isSolo(settings.goal)) return [];
  const opponentAt = (roundIndex: number): Player => playersAt(record, roundIndex)[otherSeat(seat)];
  const last = opponentAt(rounds.length);
  if (last.kind === 'human') return null;
  // The rounds before a take-over belong to another match, so only the bot that the player chose counts.
  if (aids.includes('takeover')) return [last];
  // The daily match is the same for everyone, whatever one player did to its pace.
  const met = isDailyOfAnyDate(settings)
    ? [settings.players[otherSeat(seat)]]
    : (record.opponents ?? rounds.slice(0, MAX_MATCH_ROUNDS).map((_, index) => opponentAt(index)));
  return met.every((player) => player.kind === 'bot') ? met : null;
}

/** The seed and rules of `settings`, played from `seat` against `opponents`. */
export function createCourse(settings: MatchSettings, seat: Seat, opponents: readonly Bot[]): Course {
  const seated = withPlayer(settings.players, seat, HUMAN);
  const players = opponents.length === 0 ? seated : withPlayer(seated, otherSeat(seat), opponents[0]);
  const styles = opponents.map((opponent) => JSON.stringify(styleOf(opponent, settings)));
  const lastChange = styles.findLastIndex((style, index) => style !== styles[index - 1]);
  return { settings: { ...asMatch(settings), players }, seat, opponents: opponents.slice(0, lastChange + 1) };
}

/** The course that a seat played. It is null if its opponent was a person, who cannot be played again. */
export function courseOf(recorded: RecordedSeat): Course | null {
  const opponents = opponentsOf(recorded);
  return opponents && createCourse(recorded.record.settings, recorded.seat, opponents);
}

export function dailyCourse(date: string, ruleset: Ruleset): Course {
  const settings = dailySettings(date, ruleset);
  return createCourse(
    settings,
    0,
    settings.players.filter((player) => player.kind === 'bot'),
  );
}

/** All that decides how a bot plays. A pace is played in whole ticks, so 310 ms and 320 ms are the same. */
function styleOf(bot: Bot, settings: MatchSettings): unknown[] {
  const { name, stepMs, pauseMs, depth = settings.depth } = bot;
  return [name, msToTicks(stepMs), msToTicks(pauseMs), depth, heuristicOf(bot)?.tree];
}

/** Two courses have the same id if they are the same. Both seats are dealt alike, so the seat makes no difference. */
export function courseId({ settings, seat, opponents }: Course): string {
  const { seed, ruleset, rows, goal, specials, wins } = settings;
  const contest = !isSolo(goal) && [
    wins,
    specials[otherSeat(seat)],
    opponents.map((opponent) => styleOf(opponent, settings)),
  ];
  return hashText(JSON.stringify([seed.normalize(), ruleset, rows, goal, specials[seat], contest]));
}

export const startOn = ({ settings, opponents }: Course): Start & { kind: 'fresh' } => ({
  kind: 'fresh',
  settings,
  ...(opponents.length > 0 && { opponents }),
});
