// Puts a chain, a count and a lesson into words. This file imports no search, so it is cheap for the page to load.

import { capitalised, counted, listed } from '../common/words';
import { COLOUR_NAMES } from '../rules/marble';
import { type Lesson, roomOpposite } from './advice';
import { countOf, STEP_COUNT } from './count';
import { type Outcome, sizeName } from './outcome';
import { SHAPE_NAMES } from './shapes';
import { type TracedLink, traceChain } from './trace';

/** A link by its colour and its shape, such as "an orange Step", or by its size if the shape has no name. */
function describeLink({ run, shape }: TracedLink): string {
  const colour = COLOUR_NAMES[run.colour];
  return `${colour === 'orange' ? 'an' : 'a'} ${colour} ${shape === null ? sizeName(run) : SHAPE_NAMES[shape]}`;
}

/** Every link in order, such as "a red three, then a blue Roof and a green Hook". */
export function describeChain(links: readonly TracedLink[]): string {
  const [first, ...later] = links.map(describeLink);
  return later.length === 0 ? first : `${first}, then ${listed(later)}`;
}

/** What a move made, such as "a four" or "a chain of 3". */
export function describeOutcome(outcome: Outcome | null): string {
  if (outcome === null) return 'no match';
  if (outcome.links === 1) return `a ${sizeName(outcome)}`;
  return `a chain of ${outcome.links}${outcome.fives > 0 ? ' with a five' : ''}`;
}

/** The sum that gives a move's count, such as "4 sent + 6 for the counter = 10". */
export function describeCount(outcome: Outcome | null, counter: number): string {
  const { sent, steps, total } = countOf(outcome, counter);
  if (steps === 0) return `${sent} sent`;
  return `${sent} sent + ${STEP_COUNT * steps} for the counter = ${total}`;
}

export const describeRoom = (cells: number): string => (cells === 0 ? 'no room left' : `room for ${cells}`);

/** Why the advice is better, in a sentence that names its links. */
export function describeReason({ reason, view, played, made, better, outcome }: Lesson): string {
  const chain = describeChain(traceChain(view, better));
  const sends = `${outcome.links === 1 ? chain : `${chain},`} would have sent ${outcome.sent}`;
  const keys = counted(better.length, 'key');
  if (reason === 'knock-out')
    return `A missed knock-out: ${sends}, and the other board had ${describeRoom(roomOpposite(view))}.`;
  if (made === null)
    return `${capitalised(sends)} in ${keys}, while the ${played.length} keys played made no match.`;
  if (reason === 'quicker') return `${capitalised(sends)} in ${keys} instead of ${played.length} keys.`;
  return countOf(outcome, view.counter.value).steps > 0
    ? `${capitalised(sends)} and raised the counter to ×${outcome.counter}.`
    : `${capitalised(sends)} instead of ${made.sent}.`;
}
