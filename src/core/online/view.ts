// What a room's screen shows of a peer, as plain data.
import type { Ending } from '../match/ending';
import { seatNames } from '../match/names';
import { personNamed } from '../match/settings';
import { otherSeat, SEATS, type Seat } from '../rules/events';
import type { OnlineMatch } from './online-match';
import type { Peer } from './peer';
import type { Offer } from './protocol';
import { phaseOf, type RoomPhase } from './room-phase';

export type Presence = 'empty' | 'left' | 'away' | 'here' | 'ready';

export interface WaitView {
  /** How much longer the match will wait. */
  seconds: number;
  /** If nothing changes in that time, the player at this machine wins. */
  forfeit: boolean;
  mayCallOff: boolean;
}

export interface MatchView {
  ending: Ending | null;
  /** Whether the ending is final. If it is not, the other player's page may know of a result. */
  settled: boolean;
  /** How the player at this machine has claimed that the match ended, or null if they have not. */
  claimed: Ending['how'] | null;
  score: [number, number];
  pause: { by: Seat; seconds: number } | null;
  /** How many pauses the player at this machine has left. */
  pausesLeft: number;
  wait: WaitView | null;
}

export interface RoomView {
  phase: RoomPhase;
  /** The seat of the player at this machine, or null for a watcher. */
  seat: Seat | null;
  online: boolean;
  /** Null until the host is heard from. */
  offer: Offer | null;
  names: string[];
  presences: Presence[];
  /** Whether the other player can be heard, so that they could agree to a match. */
  hasOpponent: boolean;
  match: MatchView | null;
}

const secondsIn = (ms: number): number => Math.ceil(ms / 1000);

function presenceOf(peer: Peer, seat: Seat): Presence {
  const { contact, config, match } = peer;
  if (seat !== peer.seat) {
    if (contact.statuses[seat]?.left) return match === null && seat === 1 ? 'empty' : 'left';
    if (seat === 1 && !config?.guest) return match === null ? 'empty' : 'left';
    if (contact.isAway(seat)) return 'away';
  }
  return peer.isReady(seat) ? 'ready' : 'here';
}

function waitViewOf({ wait, mayCallOff }: OnlineMatch, seat: Seat | null): WaitView | null {
  const { leftMs } = wait;
  if (leftMs === null) return null;
  return {
    seconds: secondsIn(leftMs),
    forfeit: seat !== null && wait.blames(otherSeat(seat), leftMs),
    mayCallOff,
  };
}

function matchViewOf(match: OnlineMatch, seat: Seat | null): MatchView {
  const { ending, agreement, score, pauses } = match;
  const by = match.stopped ? null : pauses.holder;
  return {
    ending,
    settled: agreement.result !== null,
    claimed: agreement.ownClaim?.how ?? null,
    score,
    pause: by === null ? null : { by, seconds: secondsIn(pauses.leftMs[by]) },
    pausesLeft: seat === null ? 0 : pauses.remaining(seat),
    wait: match.stopped ? null : waitViewOf(match, seat),
  };
}

export function roomViewOf(peer: Peer): RoomView {
  const { seat, contact, match, config } = peer;
  const presences = SEATS.map((each) => presenceOf(peer, each));
  const [host, guest] = SEATS.map((each) =>
    personNamed(
      match?.terms.names[each] ?? (each === seat ? peer.name : (contact.statuses[each]?.name ?? '')),
    ),
  );
  const other = seat === null ? null : otherSeat(seat);
  return {
    phase: phaseOf(peer),
    seat,
    online: contact.online,
    offer: config?.offer ?? null,
    names: seatNames([host, guest]),
    presences,
    hasOpponent:
      other !== null &&
      !peer.isClosed &&
      !contact.isSilent(other) &&
      !['left', 'empty'].includes(presences[other]),
    match: match && matchViewOf(match, seat),
  };
}
