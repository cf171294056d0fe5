// What the page says of attempts, and of how they compare.
import { counted } from '../common/words';
import { AID_NAMES, formatTicks, seatNames } from '../match/names';
import { isDecided, playersAt } from '../match/record';
import { type Bot, playerTitle, tidySeed } from '../match/settings';
import { describeSettings } from '../rating/words';
import type { Playhead } from '../replay/playhead';
import type { Seat } from '../rules/events';
import { TICKS_PER_SECOND } from '../rules/timing';
import { type Attempt, attemptOf, canBeBest, compareAttempts } from './attempt';
import type { RecordedSeat } from './course';

const ATTEMPT_AIDS = { ...AID_NAMES, pace: 'with a changed delay' };

const describeAttemptAids = ({ aids }: Attempt): string => aids.map((aid) => ATTEMPT_AIDS[aid]).join(' and ');

/** An attempt's result in a few words, such as "Won 2–1 in 3:26". */
export function describeOutcome({ goal, result, rounds, ticks, score }: Attempt): string {
  const time = formatTicks(ticks);
  if (result === 'unfinished') return `Stopped after ${time}`;
  if (result === 'scored') return goal === 'timed' ? `Scored ${counted(score, 'point')}` : `Lasted ${time}`;
  if (goal === 'quota') return `${result === 'won' ? 'Cleared' : 'Missed'} the quota in ${time}`;
  return `${{ won: 'Won', drawn: 'Drew', lost: 'Lost' }[result]} ${rounds.join('–')} in ${time}`;
}

/** The same, followed by any help that the attempt had. */
export const describeAttempt = (attempt: Attempt): string =>
  [describeOutcome(attempt), describeAttemptAids(attempt)].filter(Boolean).join(', ');

/** The order of attempts. It is the same as that of `compareAttempts`. */
export function describeOrder({ goal }: Attempt): string {
  if (goal === 'timed') return 'The higher score is better.';
  if (goal === 'endless') return 'The longer time is better.';
  return 'A win beats a loss. A quicker win is better, and so is a loss that lasted longer.';
}

/** The names of a replay's seats, by seat. They came from outside, so whatever could disturb a sentence is removed. */
export const namesIn = ({ record }: RecordedSeat, unnamed: string): string[] =>
  seatNames(playersAt(record), unnamed).map(tidySeed);

export function describeOpponents(opponents: readonly Bot[]): string {
  const [first] = opponents;
  const name = tidySeed(playerTitle(first));
  return opponents.length === 1
    ? `${name} at ${describeSettings(first)}`
    : `${name}, round for round at the pace that it had`;
}

/** The message that goes with a race link. */
export function describeInvitation(recorded: RecordedSeat, isOwn: boolean): string {
  const outcome = describeAttempt(attemptOf(recorded));
  const name = isOwn ? 'I' : namesIn(recorded, 'A player')[recorded.seat];
  return `${name} ${outcome[0].toLowerCase()}${outcome.slice(1)} at Lose Your Marble. Race it, with the same marbles!`;
}

/** How a seat's round ended, once a playhead has reached that end. Until then it is empty. */
export function describeRoundEnd({ hasRound, playback, record, round }: Playhead, seat: Seat): string {
  const time = formatTicks(round.tick);
  if (!hasRound)
    return `${isDecided(record.settings, record.rounds) ? 'Its match ended' : 'It stopped'} in round ${record.rounds.length}.`;
  if (!playback.ended) return '';
  if (round.result === null) return `It stopped early, at ${time}.`;
  const [{ kind }, { winner }] = [round.goal, round.result];
  if (kind === 'timed' || kind === 'endless') return `It lasted ${time}.`;
  const verb = winner === seat ? 'won' : winner === null && kind === 'versus' ? 'drew' : 'lost';
  return `It ${verb} this round at ${time}.`;
}

function describeGap(ticks: number): string {
  const seconds = Math.abs(ticks) / TICKS_PER_SECOND;
  if (seconds >= 60) return formatTicks(Math.abs(ticks));
  return seconds < 1 ? 'under a second' : counted(Math.round(seconds), 'second');
}

/** How far apart two attempts with the same result are, such as "by 12 seconds". It is empty for different results. */
function describeMargin(one: Attempt, other: Attempt): string {
  if (one.result !== other.result) return '';
  const points = Math.abs(one.score - other.score);
  return `, by ${one.goal === 'timed' ? counted(points, 'point') : describeGap(one.ticks - other.ticks)}`;
}

export interface Comparison {
  text: string;
  /** The attempt is the better one, which calls for a celebration. */
  isAhead: boolean;
}

/** How a finished attempt compares with the player's best before it on the same course, which is null if there is none. */
export function compareWithBest(attempt: Attempt, best: Attempt | null): Comparison {
  if (!canBeBest(attempt))
    return { text: `Played ${describeAttemptAids(attempt)}, so it sets no best.`, isAhead: false };
  if (best === null) return { text: 'This is now your best on this seed.', isAhead: false };
  const lead = compareAttempts(attempt, best);
  if (lead === 0) return { text: 'You equalled your best.', isAhead: false };
  const margin = describeMargin(attempt, best);
  return {
    text: lead > 0 ? `A new best on this seed${margin}!` : `Your best stands${margin}.`,
    isAhead: lead > 0,
  };
}

/** How a finished attempt compares with that of a ghost, whose player is called `name`. */
export function compareWithGhost(attempt: Attempt, ghost: Attempt, name: string): Comparison {
  const unranked = (why: string): Comparison => ({
    text: `${why}, so nobody wins the race.`,
    isAhead: false,
  });
  if (ghost.result === 'unfinished') return unranked(`${name} did not finish`);
  if (ghost.course !== attempt.course) return unranked('You had different opponents');
  if (!canBeBest(attempt)) return unranked(`You played ${describeAttemptAids(attempt)}`);
  const lead = compareAttempts(attempt, ghost);
  // A ghost that had help can be beaten, but it cannot win.
  if (lead <= 0 && !canBeBest(ghost)) return unranked(`${name} played ${describeAttemptAids(ghost)}`);
  if (lead === 0) return { text: 'The race is a dead heat.', isAhead: false };
  const margin = describeMargin(attempt, ghost);
  return {
    text: lead > 0 ? `You win the race${margin}!` : `${name} wins the race${margin}.`,
    isAhead: lead > 0,
  };
}
