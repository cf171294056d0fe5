// The limits of play online. docs/online.md states each.

/** How long a match waits for a player who has dropped out, reloaded or hidden the tab. */
export const PATIENCE_MS = 60_000;
export const LONGEST_PAUSE_MS = 30_000;
export const PAUSES_A_MATCH = 3;
/** In UTF-16 units, as a text field counts. */
export const MAX_PLAYER_NAME_LENGTH = 20;
/** At up to seven characters each, they fit in a message. */
export const MAX_SLICE_KEYS = 1000;

/** Each holds for one relay process. */
export const RELAY_LIMITS = {
  rooms: 1000,
  watchers: 20,
  /** Those with the invitation: the friend, and a few who are about to be told that the room is full. */
  guests: 4,
  messageBytes: 8192,
  /** From one visitor in `windowMs`. Play takes about 55, and 160 at the highest `speed`. */
  messages: 400,
  windowMs: 5000,
  idleMs: 30 * 60_000,
};
export type RelayLimits = typeof RELAY_LIMITS;
