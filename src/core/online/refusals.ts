import { counted } from '../common/words';
import { RELAY_LIMITS, type RelayLimits } from './limits';

export type Refusal =
  | 'version'
  | 'ticket'
  | 'rooms'
  | 'address'
  | 'watchers'
  | 'guests'
  | 'replaced'
  | 'size'
  | 'form'
  | 'rate'
  | 'idle';

/** A page looks for an update when it is refused with these words, so every version must keep them. */
export const ANOTHER_VERSION = 'another version of the game';

/**
 * The message for each reason why a visitor cannot be in a room. The relay sends the text itself, because it may run
 * another version of the game than the page does.
 */
export const refusals = ({
  rooms,
  roomsAnAddress,
  watchers,
  guests,
  messageBytes,
  messages,
  windowMs,
  idleMs,
}: RelayLimits = RELAY_LIMITS): Record<Refusal, string> => ({
  version: `This page is ${ANOTHER_VERSION} than the room’s. Reload both players’ pages, and open the link again`,
  ticket: 'The relay could not read this page’s request for a room',
  rooms: `This relay already has ${counted(rooms, 'room')}, which is its limit. Try again later`,
  address: `Your network address already has ${counted(roomsAnAddress, 'room')} open on this relay, which is the limit. Leave one, and try again`,
  watchers: `This room already has ${counted(watchers, 'watcher')}, which is the limit`,
  guests: `This invitation is already open in ${counted(guests, 'page')}, which is the limit. Close one, and try again`,
  replaced: 'This seat was opened in another tab, and goes on there',
  size: `This page sent a message of over ${counted(messageBytes, 'byte')}, which is the relay’s limit`,
  form: 'This page sent a message that the relay could not read',
  rate: `This page sent over ${counted(messages, 'message')} in ${windowMs / 1000} seconds, which is the relay’s limit`,
  idle: `Nothing was played for ${counted(idleMs / 60_000, 'minute')}, so the relay closed the connection`,
});
