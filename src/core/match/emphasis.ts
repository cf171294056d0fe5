// Decides how much to emphasise an attack or a result. The scene, the sound and the panels all use it, so they agree.
import { FIVE_FACTOR, linkBonus } from '../rules/attack';
import type { RunEvent, Seat } from '../rules/events';
import { overflowOf } from '../rules/landings';
import type { Side } from '../rules/side';

const JACKPOT_COUNTER = 6;
/** An incoming queue is heavy from this many marbles, which is two rows of the board. */
const HEAVY_QUEUE = 10;

/** Whether a run is a five that cashes in a high counter. */
export const isJackpot = ({ run, link, sent }: RunEvent): boolean =>
  run.size === 5 && sent - linkBonus(link) >= FIVE_FACTOR * JACKPOT_COUNTER;

type Threat = 'light' | 'heavy' | 'deadly';

export function threatTo(side: Side): Threat {
  if (overflowOf(side) > 0) return 'deadly';
  return side.incoming.length >= HEAVY_QUEUE ? 'heavy' : 'light';
}

export type PlayerResult = 'won' | 'lost' | 'level';

/** How to present a result. It is a loss only if a person at this screen lost and nobody at this screen won. */
export function playerResultOf(winner: Seat | null, humans: readonly Seat[]): PlayerResult {
  if (winner === null) return 'level';
  return humans.length === 0 || humans.includes(winner) ? 'won' : 'lost';
}
