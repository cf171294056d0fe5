import { otherSeat, SEATS, type Seat } from '../rules/events';
import type { Goal } from '../rules/goal';
import { TICKS_PER_SECOND } from '../rules/timing';
import type { Aid } from './record';
import { type Players, playerTitle } from './settings';

/** A name for each seat, with the seat's number added where that is needed to tell them apart. */
export function seatNames(players: Players, soleHuman = 'You'): string[] {
  const isUnnamed = (seat: Seat): boolean =>
    players[seat].kind === 'human' && players[seat].name === undefined;
  const names = SEATS.map((seat) => {
    if (!isUnnamed(seat)) return playerTitle(players[seat]);
    return players[otherSeat(seat)].kind === 'human' ? `Player ${seat + 1}` : soleHuman;
  });
  return SEATS.map((seat) => {
    // A friend who is called "You" must not be taken for the reader.
    const misleads = names[0] === names[1] || /^you$/i.test(names[seat]);
    return misleads && !isUnnamed(seat) ? `${names[seat]} (${seat + 1})` : names[seat];
  });
}

const winsPhrase = (name: string): string => `${name} ${name === 'You' ? 'win' : 'wins'}`;

export function describeResult(
  { kind }: Goal,
  names: readonly string[],
  winner: Seat | null,
  what: 'round' | 'match',
): string {
  if (kind === 'versus')
    return winner === null ? `The ${what} is a draw` : `${winsPhrase(names[winner])} the ${what}`;
  if (kind === 'quota') return winner === null ? 'Short of the quota' : 'Quota cleared!';
  return winner === null ? 'The board is full' : 'Time!';
}

export const formatClock = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;

export const formatTicks = (ticks: number): string => formatClock(ticks / TICKS_PER_SECOND);

export const AID_NAMES: Record<Aid, string> = {
  hints: 'with hints',
  speed: 'at a changed speed',
  takeover: 'from a take-over',
};

export const describeAids = (aids: Iterable<Aid>): string =>
  `Played ${Array.from(aids, (aid) => AID_NAMES[aid]).join(' and ')}`;
