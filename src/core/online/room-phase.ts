// The life of a room, as one visitor goes through it. Every screen of a room shows exactly one of these phases.
//
//   connecting ---> lobby ---> playing ---> confirming ---> ended ---> playing (a rematch)
//       |             ^          ^  |                         ^
//       |             |          |  v                         |
//       +---> full ---+       catching-up --------------------+
//       |
//       +---> unreachable, not-found, closed, deserted
//
// Messages may be lost or late, and a page may start from old storage, so a phase is never entered on an event. It
// follows from what the page knows now. Two pages that know the same are therefore in the same phase.
import { SEATS } from '../rules/events';
import { AWAY_MS, CONFIRM_MS, PATIENCE_MS } from './limits';
import type { Peer } from './peer';

/** The phases, each with the condition for being in it. The first that holds is the visitor's phase. */
const PHASES = {
  /** The match has an ending, and a rematch may follow. */
  ended: ({ match }) => match !== null && match.ending !== null,
  /** This player's claim about how the match ended is not settled yet. That takes at most CONFIRM_MS. */
  confirming: ({ match }) => match?.stopped === true,
  /** The host has left for good. */
  closed: ({ isClosed }) => isClosed,
  /** A watcher has waited for as long as the players would, and no result has come. */
  deserted: ({ seat, match, contact }) =>
    seat === null &&
    match !== null &&
    (match.wait.elapsedMs >= PATIENCE_MS + CONFIRM_MS ||
      SEATS.every((each) => contact.silentMs[each] >= PATIENCE_MS)),
  /** The boards are shown. They stand still for a pause, or for at most PATIENCE_MS while keys are awaited. */
  playing: ({ match }) => match !== null && match.flow !== null,
  /** The page has come to a match that is under way, and is fetching its keys. That takes at most PATIENCE_MS. */
  'catching-up': ({ match }) => match !== null,
  /** The relay does not answer. The page keeps trying. */
  unreachable: ({ contact }) => !contact.online && contact.steadyMs >= AWAY_MS,
  /** Nobody has hosted the room lately, as far as the relay knows. */
  'not-found': ({ role, contact }) =>
    role !== 'host' && contact.online && contact.steadyMs >= AWAY_MS && contact.silentMs[0] >= PATIENCE_MS,
  connecting: ({ role, config, contact, hasConnected }) =>
    !hasConnected || config === null || (role !== 'host' && contact.silentMs[0] >= PATIENCE_MS),
  /** Someone else has the guest's seat. This visitor gets it if it comes free. */
  full: ({ role, id, config }) =>
    role === 'guest' && config !== null && config.guest !== null && config.guest !== id,
  lobby: () => true,
} satisfies Record<string, (peer: Peer) => boolean>;

export type RoomPhase = keyof typeof PHASES;

const IN_ORDER = Object.keys(PHASES) as RoomPhase[];

export const phaseOf = (peer: Peer): RoomPhase => IN_ORDER.find((phase) => PHASES[phase](peer)) ?? 'lobby';
