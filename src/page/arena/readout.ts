import type { TimedKey } from '../../core/match/key-log';
import type { Counter } from '../../core/rules/attack';
import type { Seat } from '../../core/rules/events';
import type { Result } from '../../core/rules/goal';
import type { Round } from '../../core/rules/round';
import { TICKS_PER_SECOND } from '../../core/rules/timing';
import { dangerOf, WARNING_DANGER } from '../scene/show';

const RECENT_KEYS = 5;

export interface SeatReadout {
  counter: Counter;
  incoming: number;
  sent: number;
  cleared: number;
  endangered: boolean;
  /** Oldest first. */
  keys: TimedKey[];
}

/** What the panels round the boards show of a round. */
export interface Readout {
  seconds: number;
  result: Result | null;
  seats: SeatReadout[];
}

export const secondsOf = ({ tick }: Round): number => Math.floor(tick / TICKS_PER_SECOND);

/** `keys` may run on past the round's tick, as in a replay. */
export function readRound(round: Round, keys: readonly (readonly TimedKey[])[]): Readout {
  const recentKeys = (seat: Seat): TimedKey[] => {
    const end = keys[seat].findLastIndex(({ tick }) => tick < round.tick) + 1;
    return keys[seat].slice(Math.max(0, end - RECENT_KEYS), end);
  };
  return {
    seconds: secondsOf(round),
    result: round.result,
    seats: round.sides.map((side) => ({
      counter: side.counter,
      incoming: side.incoming.length,
      sent: side.sent,
      cleared: side.cleared,
      endangered: dangerOf(side) >= WARNING_DANGER,
      keys: recentKeys(side.seat),
    })),
  };
}

/** Keeps the old object of a seat whose readout has not changed, so that its panel need not render. */
export function reuseSeats(next: Readout, previous: Readout): Readout {
  const same = (seat: SeatReadout, index: number): boolean =>
    JSON.stringify(seat) === JSON.stringify(previous.seats[index]);
  return {
    ...next,
    seats: next.seats.map((seat, index) => (same(seat, index) ? previous.seats[index] : seat)),
  };
}
