// The sentences of an online room. Each says only what this page knows to be so.
import { counted } from '../common/words';
import { describeEnding, type Ending, winningSeat } from '../match/ending';
import { describeResult } from '../match/names';
import { otherSeat, SEATS } from '../rules/events';
import { RULESET_TITLES } from '../rules/ruleset';
import type { Offer } from './protocol';
import type { MatchView, RoomView, WaitView } from './view';

/** The name of the other player. A watcher has two. */
export const opponentName = ({ seat, names }: RoomView): string =>
  seat === null ? 'the players' : names[otherSeat(seat)];

export function headlineOf(ending: Ending, names: readonly string[]): string {
  const { how } = ending;
  if (how === 'cut-off') return 'The match was cut off';
  if (how === 'differed') return 'The match had to stop';
  return describeResult({ kind: 'versus' }, names, winningSeat(ending), 'match');
}

/** Why the match stopped early, or null if it did not. */
export function explainEnding(room: RoomView, { ending, settled, claimed }: MatchView): string | null {
  if (ending === null || ending.how === 'played') return null;
  if (ending.how !== 'cut-off') return describeEnding(ending, room.names);
  if (settled) return 'Play could not go on, so nobody wins it.';
  const opponent = opponentName(room);
  const cause =
    claimed === 'resigned'
      ? `You resigned, but ${opponent} has not confirmed it`
      : `You lost contact with ${opponent}`;
  return `${cause}, so no result is known here. If a result does arrive, this page will show it.`;
}

export const waitHeadlineOf = (room: RoomView): string =>
  room.online ? `Waiting for ${opponentName(room)}` : 'Reconnecting…';

/** What happens if a wait runs out. A watcher's page does not know when the players' wait began, so it says nothing. */
export function describeWait(room: RoomView, { seconds, forfeit }: WaitView): string | null {
  if (room.seat === null) return null;
  return forfeit
    ? `${opponentName(room)} has ${seconds} s to come back, or you win the match.`
    : `The match is held for up to ${seconds} s more.`;
}

function describeLeavingMatch(room: RoomView, { wait }: MatchView): string {
  const opponent = opponentName(room);
  if (!room.online) return `You are not connected. If ${opponent} still is, they may win the match.`;
  return wait?.mayCallOff
    ? 'The match is cut off, and you cannot win it.'
    : `You resign the match, which counts as a win for ${opponent}.`;
}

/** What leaving the room would cost this visitor, or null if it would cost nothing. */
export function describeLeaving(room: RoomView): string | null {
  const { seat, match, presences } = room;
  if (seat === null || presences[0] === 'left' || (seat === 1 && match === null)) return null;
  const ofRoom =
    seat === 0 ? 'The room closes, and its links stop working.' : 'You give up your seat and the score.';
  return match === null || match.ending !== null || match.claimed !== null
    ? ofRoom
    : `${describeLeavingMatch(room, match)} ${ofRoom}`;
}

/** Why there can be no rematch now, or null if there can be one. */
export function whyNoRematch(room: RoomView): string | null {
  const { seat, presences, online, hasOpponent } = room;
  if (presences[0] === 'left') return 'The host has left, so this room is closed.';
  if (seat === null || hasOpponent) return null;
  if (presences[otherSeat(seat)] === 'left') return `${opponentName(room)} has left.`;
  return online
    ? `A rematch needs ${opponentName(room)} to come back.`
    : 'The connection is lost. Trying again…';
}

export function describeOffer({ ruleset, rows, wins, specials, speed }: Offer): string {
  const marbles = specials.length === 0 ? 'no special marbles' : `special marbles: ${specials.join(', ')}`;
  return [
    `${RULESET_TITLES[ruleset]} rules`,
    `First to ${counted(wins, 'round')}`,
    `${rows} rows`,
    marbles,
    speed !== 1 && `speed ×${speed}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

export const describeScore = (score: readonly number[], names: readonly string[]): string =>
  `Matches won: ${SEATS.map((seat) => `${score[seat]} by ${names[seat]}`).join(', ')}`;
