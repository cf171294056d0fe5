// What a room's screen shows of a peer, as plain data.
import { seatNames } from '../match/names';
import { personNamed } from '../match/settings';
import { SEATS, type Seat } from '../rules/events';
import type { Ending } from './ending';
import type { Peer } from './peer';
import type { Offer } from './protocol';
import { secondsIn } from './words';

export type Presence = 'empty' | 'left' | 'away' | 'here' | 'ready';

export interface MatchView {
  number: number;
  ending: Ending | null;
  score: [number, number];
  pause: { by: Seat; seconds: number } | null;
  /** How many pauses the player at this machine has left. */
  pausesLeft: number;
  /** How much longer the match will wait for the other player's keys, or null while it is not waiting. */
  waitSeconds: number | null;
}

export interface RoomView {
  /** Null until the host is heard from. */
  offer: Offer | null;
  names: string[];
  presences: Presence[];
  match: MatchView | null;
}

function presenceOf(peer: Peer, seat: Seat): Presence {
  if (seat !== peer.seat && peer.statuses[seat]?.left) return 'left';
  if (seat !== peer.seat && seat === 1 && !peer.config?.guest) return peer.match === null ? 'empty' : 'left';
  if (peer.isAway(seat)) return 'away';
  return peer.isReady(seat) ? 'ready' : 'here';
}

function matchViewOf({ match, seat, config }: Peer): MatchView | null {
  // A watcher who comes after the guest has gone can never have their keys.
  if (match === null || (seat === null && config?.guest === null && match.ending === null)) return null;
  const { terms, ending, score, pauses, waitLeftMs } = match;
  const by = ending === null ? pauses.holder : null;
  return {
    number: terms.number,
    ending,
    score,
    pause: by === null ? null : { by, seconds: secondsIn(pauses.leftMs[by]) },
    pausesLeft: seat === null ? 0 : pauses.remaining(seat),
    waitSeconds: waitLeftMs === null ? null : secondsIn(waitLeftMs),
  };
}

export function roomViewOf(peer: Peer): RoomView {
  const presences = SEATS.map((seat) => presenceOf(peer, seat));
  const [host, guest] = SEATS.map((seat) =>
    personNamed(
      seat === peer.seat ? peer.name : (peer.statuses[seat]?.name ?? peer.match?.terms.names[seat] ?? ''),
    ),
  );
  return {
    offer: peer.config?.offer ?? null,
    names: seatNames([host, guest]),
    presences,
    match: matchViewOf(peer),
  };
}
