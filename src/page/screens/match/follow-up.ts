// The matches that can follow a local match: on a new seed, or on the same one again.
import type { Pace } from '../../../core/ai/roster';
import { samePace } from '../../../core/match/pace';
import { withPlayer } from '../../../core/match/record';
import type { Bot } from '../../../core/match/settings';
import { soleHumanOf } from '../../../core/race/attempt';
import { courseOf, createCourse } from '../../../core/race/course';
import { evenOpponent } from '../../../core/rating/opponent';
import type { FreshRequest, RacedSeat } from '../../platform/navigation/routes';
import { freshSeed } from '../../platform/random';
import { logBook, ratingFor } from '../../platform/storage/logs';
import { raceOn } from '../race/again';
import type { OpenMatch } from './modes';

const atPace = (bot: Bot, { stepMs, pauseMs }: Pace): Bot => ({ ...bot, stepMs, pauseMs });

/** Gives the last bot a pace, after which it no longer adapts. Null leaves the request as it is. */
function withPace(request: FreshRequest, pace: Pace | null): FreshRequest {
  const { players } = request.settings;
  const seat = players[1].kind === 'bot' ? 1 : 0;
  const bot = players[seat];
  if (pace === null || bot.kind !== 'bot' || samePace(bot, pace)) return request;
  return {
    ...request,
    adapt: false,
    settings: { ...request.settings, players: withPlayer(players, seat, atPace(bot, pace)) },
  };
}

/** The same players and rules, with the bots' current paces. */
export function withSamePlayers(
  { request, session: { match, flow } }: OpenMatch,
  seed: string,
): FreshRequest {
  const { players, adapting } = flow.state;
  const settings = { ...match.settings, series: null, players, seed };
  return { kind: 'fresh', settings, speed: request.speed, adapt: adapting, campaign: request.campaign };
}

function choseOpponent({ request, session, daily }: OpenMatch): boolean {
  const cameWithSeed = request.kind === 'fresh' && request.opponents !== undefined && !request.opponentChosen;
  return !session.flow.state.adapting && daily === null && !cameWithSeed;
}

/**
 * The match to play next, on a new seed. It is against the even opponent, unless the player chose this opponent
 * themselves and has not just earned its rank.
 */
export function nextMatch(open: OpenMatch, pace: Pace | null = null): FreshRequest {
  const { session, news } = open;
  const next = withSamePlayers(open, freshSeed());
  if (choseOpponent(open) && !news.value.isNewRank) return withPace(next, pace);
  const { players, ruleset } = next.settings;
  const even = withPlayer(players, session.flow.bots[0], evenOpponent(ratingFor(ruleset)));
  return withPace({ ...next, adapt: true, settings: { ...next.settings, players: even } }, pace);
}

/** The match so far as an attempt of the player's. It is null unless exactly one person is playing. */
export function attemptIn({ session }: OpenMatch): RacedSeat | null {
  const record = session.match.record();
  const seat = soleHumanOf(record);
  return seat === null ? null : { record, seat, own: true };
}

/** The same seed again. With a `pace`, the opponent has that one in every round, which makes it another course. */
export async function sameSeedAgain(open: OpenMatch, pace: Pace | null = null): Promise<FreshRequest> {
  const { request, session, daily } = open;
  const played = attemptIn(open);
  const course = played && courseOf(played);
  // Two people, or two bots, have no attempt of their own to race.
  if (played === null || course === null)
    return withPace(withSamePlayers(open, session.match.settings.seed), pace);
  const { settings, seat, opponents } = course;
  const race =
    pace === null
      ? await raceOn(course, played, request.ghost)
      : await raceOn(createCourse(settings, seat, [atPace(opponents[0], pace)]), played);
  // A try that did not count may have had hints, and its ghost must not show them to the attempt that will count.
  const dailyIsOpen = daily !== null && !logBook().dailyOn(daily.date);
  const ghost = dailyIsOpen && race.ghost?.own ? undefined : race.ghost;
  const opponentChosen = pace !== null || choseOpponent(open);
  return { ...race, ghost, opponentChosen, speed: request.speed, campaign: request.campaign };
}
