// Puts the coach's findings into sentences. This file imports no search, so it is cheap for the page to load.
import { clamp } from '../common/range';
import { describeEnding } from '../match/ending';
import { formatTicks } from '../match/names';
import { lookSeconds } from '../rating/play-stats';
import { otherSeat, type Seat } from '../rules/events';
import { TICKS_PER_SECOND } from '../rules/timing';
import { type Cause, HIGH_COUNTER } from './causes';
import { chanceFor, type TurningPoint } from './chances';
import type { Habits } from './habits';
import { describeRoom } from './lesson-words';
import type { Review, SeatReview } from './review';

const FAULTS: Record<Exclude<Cause, 'none'>, string> = {
  'no-clears': 'making no match',
  'slow-look': 'looking too long',
  'slow-keys': 'pressing keys slowly',
  'wasted-keys': 'wasting keys',
  'no-chains': 'making too few chains',
  'uncashed-counter': 'not using the counter for a five',
  burst: 'having no room for one big attack',
};

const midSentence = (name: string): string => (name === 'You' ? 'you' : name);
const look = (habits: Habits): string => `${lookSeconds(habits).toFixed(1)} s`;
const gap = ({ gapTicks }: Habits): string => `${(gapTicks / TICKS_PER_SECOND).toFixed(2)} s`;
const waste = ({ wasted, keys }: Habits): string => `${wasted} of ${keys}`;
const chains = (habits: Habits): string => `${habits.chains} of ${habits.clears}`;
const output = ({ cleared, sent }: Habits): string => String(cleared + sent);

/** The numbers that support a cause. `against` adds the same measure for the rival, if there is one. */
function evidence(
  { cause, habits, burst }: SeatReview,
  against: (measure: (habits: Habits) => string) => string,
): string {
  if (cause === 'burst' && burst !== null)
    return `${burst.sent} marbles came at ${formatTicks(burst.tick)}, with ${describeRoom(burst.freeCells)}`;
  switch (cause) {
    case 'no-clears':
      return `there was none in ${habits.clears > 0 ? 'the last ' : ''}${Math.floor(habits.droughtTicks / TICKS_PER_SECOND)} s`;
    case 'slow-look':
      return `${look(habits)} before starting on each match${against(look)}`;
    case 'slow-keys':
      return `${gap(habits)} from one key to the next${against(gap)}`;
    case 'wasted-keys':
      return `${waste(habits)} were not needed${against(waste)}`;
    case 'no-chains':
      return `${chains(habits)} matches set off a chain${against(chains)}`;
    case 'uncashed-counter':
      return `it ended at ×${habits.counter}, so a five would have sent ${habits.fiveSends} marbles`;
    default:
      return `${output(habits)} marbles cleared and sent${against(output)}`;
  }
}

/** One sentence on what held a seat back. */
export function describeCause(
  { loser, earlyEnding, seats }: Review,
  seat: Seat,
  names: readonly string[],
): string {
  const rival = seats.at(otherSeat(seat))?.habits;
  const numbers = evidence(seats[seat], (measure) =>
    rival && rival.clears > 0 ? `, against ${measure(rival)} for ${midSentence(names[otherSeat(seat)])}` : '',
  );
  const { cause } = seats[seat];
  const who = midSentence(names[seat]);
  if (seat === loser)
    return `${names[seat]} lost ${earlyEnding ? 'this round ' : ''}${cause === 'none' ? 'with no one habit to blame' : `by ${FAULTS[cause]}`}: ${numbers}.`;
  return cause === 'none'
    ? `No one habit held ${who} back: ${numbers}.`
    : `What cost ${who} most was ${FAULTS[cause]}: ${numbers}.`;
}

/** The win that the round's loser had in hand, if there was one: a move that was missed, or else an unused counter. */
function describeMissedWin({ lessons, habits, cause }: SeatReview, rival: Habits): string | null {
  const knockOut = lessons.find(({ reason }) => reason === 'knock-out');
  if (knockOut) return `also missed a knock-out at ${formatTicks(knockOut.view.tick)}`;
  const isUnused = habits.counter >= HIGH_COUNTER && habits.fiveSends > rival.room;
  if (!isUnused || cause === 'uncashed-counter') return null;
  return `also ended with the counter at ×${habits.counter}: a five would have sent ${habits.fiveSends}, and the other board had ${describeRoom(rival.room)}`;
}

/** What held the round's loser back, or `seat` if nobody lost it. If the match ended early, that is said first. */
export function describeVerdict(review: Review, names: readonly string[], seat: Seat = 0): string {
  const { loser, earlyEnding, seats } = review;
  const missedWin = loser === null ? null : describeMissedWin(seats[loser], seats[otherSeat(loser)].habits);
  const sentences = [
    earlyEnding && describeEnding(earlyEnding, names),
    describeCause(review, loser ?? seat, names),
    missedWin && `${names[loser ?? seat]} ${missedWin}.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

/** Formats a chance as a percentage. It never shows 0% or 100%, because the round is not over yet. */
export const formatChance = (chance: number): string =>
  `${clamp(Math.round(100 * chance), { min: 1, max: 99 })}%`;

export function describeTurn({ winner, from, to }: TurningPoint, names: readonly string[]): string {
  const [before, after] = [from, to].map((chance) => formatChance(chanceFor(winner, chance)));
  return `Turning point, ${formatTicks(from.tick)}: the chance for ${midSentence(names[winner])} went from ${before} to ${after}.`;
}

export const describeTakeOver = ({ from }: Review): string =>
  `The coach judges only the play after the take-over at ${formatTicks(from)}.`;
