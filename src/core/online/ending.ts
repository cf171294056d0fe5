import type { Match } from '../match/match';
import { leaderOf } from '../match/record';
import { otherSeat, SEATS, type Seat } from '../rules/events';
import type { StopReason } from './protocol';

export interface Ending {
  how: 'played' | NonNullable<StopReason>;
  /** Null for a draw, and for a match that was cut off. */
  winner: Seat | null;
  /** The seats that stopped the match. It is empty if the match was played out. */
  by: Seat[];
}

/**
 * Works out how a match ended. That depends only on the input logs and the stops, so both players reach the same
 * ending, in whatever order the messages arrive.
 */
export function endingOf(match: Match, stops: readonly StopReason[]): Ending {
  const who = (stop: StopReason): Seat[] => SEATS.filter((seat) => stops[seat] === stop);
  if (stops.includes('differed')) return { how: 'differed', winner: null, by: who('differed') };
  if (match.decided) return { how: 'played', winner: leaderOf(match.finished), by: [] };
  const by = who('resigned');
  if (by.length === 0) return { how: 'waited', winner: null, by: who('waited') };
  return { how: 'resigned', winner: by.length === 1 ? otherSeat(by[0]) : null, by };
}
