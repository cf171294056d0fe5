// Puts the coach's findings into sentences. This file imports no search, so it is cheap for the page to load.
import { clamp } from '../common/range';
import { counted } from '../common/words';
import { describeEnding } from '../match/ending';
import { formatTicks } from '../match/names';
import { lookSeconds } from '../rating/play-stats';
import { otherSeat, type Seat } from '../rules/events';
import { TICKS_PER_SECOND } from '../rules/timing';
import type { Cause } from './causes';
import { chanceFor, type TurningPoint } from './chances';
import type { Habits } from './habits';
import type { Lesson } from './lessons';
import { type Outcome, sizeName } from './outcome';
import type { Review, SeatReview } from './review';

const FAULTS: Record<Exclude<Cause, 'none'>, string> = {
  'no-clears': 'making no match',
  'slow-look': 'looking too long',
  'slow-keys': 'pressing keys slowly',
  'wasted-keys': 'wasting keys',
  'no-chains': 'making too few chains',
  'uncashed-counter': 'leaving the counter uncashed',
  burst: 'having too full a board for a burst',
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
    return `${burst.sent} marbles came at ${formatTicks(burst.tick)}, with room for ${burst.freeCells}`;
  switch (cause) {
    case 'no-clears':
      return `there was none in ${habits.clears > 0 ? 'the last ' : ''}${Math.floor(habits.droughtTicks / TICKS_PER_SECOND)} s`;
    case 'slow-look':
      return `${look(habits)} before the first key of each clear${against(look)}`;
    case 'slow-keys':
      return `${gap(habits)} from one key to the next${against(gap)}`;
    case 'wasted-keys':
      return `${waste(habits)} were not needed${against(waste)}`;
    case 'no-chains':
      return `${chains(habits)} clears ran to a chain${against(chains)}`;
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

/** What held the round's loser back, or `seat` if nobody lost it. If the match ended early, that is said first. */
export function describeVerdict(review: Review, names: readonly string[], seat: Seat = 0): string {
  const cause = describeCause(review, review.loser ?? seat, names);
  return review.earlyEnding === null ? cause : `${describeEnding(review.earlyEnding, names)} ${cause}`;
}

/** Formats a chance as a percentage. It never shows 0% or 100%, because the round is not over yet. */
export const formatChance = (chance: number): string =>
  `${clamp(Math.round(100 * chance), { min: 1, max: 99 })}%`;

export function describeTurn({ winner, from, to }: TurningPoint, names: readonly string[]): string {
  const [before, after] = [from, to].map((chance) => formatChance(chanceFor(winner, chance)));
  return `Turning point, ${formatTicks(from.tick)}: the chance for ${midSentence(names[winner])} went from ${before} to ${after}.`;
}

export function describeOutcome(outcome: Outcome | null): string {
  if (outcome === null) return 'no match yet';
  const five = outcome.size < 5 && outcome.fives > 0 ? ' with a five' : '';
  return `a ${sizeName(outcome)}${outcome.links > 1 ? `, chain ×${outcome.links}${five}` : ''}, sends ${outcome.sent}`;
}

export function describeReason({ reason, outcome, view, played, better }: Lesson): string {
  switch (reason) {
    case 'five':
      return `A five was there, to cash the counter and send ${outcome.sent}.`;
    case 'chain':
      return `A chain of ${outcome.links} was there: the marbles that close the gap match too.`;
    case 'keeps-counter':
      return `The five came too soon. Another match keeps the counter, at ×${outcome.counter}, for a bigger one.`;
    case 'counter':
      return `Matching the counter's colour raises it from ×${view.counter.value} to ×${outcome.counter}.`;
    case 'bigger':
      return `A ${sizeName(outcome)} was there, which clears more at once.`;
    case 'matches':
      return `A match was only ${counted(better.length, 'key')} away.`;
    case 'quicker':
      return `A match that sends no less was there, in ${counted(played.length - better.length, 'key')} fewer.`;
    case 'board':
      return 'Another match leaves a better board for the next few.';
  }
}
