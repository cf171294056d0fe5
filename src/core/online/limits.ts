// The limits of online play. docs/online.md states each of them.

/** How long a match waits for a player who has dropped out, reloaded or hidden the tab. */
export const PATIENCE_MS = 60_000;
export const LONGEST_PAUSE_MS = 30_000;
export const PAUSES_A_MATCH = 3;
/** The length is in UTF-16 code units, which is how a text field counts. */
export const MAX_PLAYER_NAME_LENGTH = 20;
/** The most keys in one message. At up to seven characters each, they fit within `messageBytes`. */
export const MAX_SLICE_KEYS = 1000;

/** Each of these limits applies to one relay process. */
export const RELAY_LIMITS = {
  rooms: 1000,
  watchers: 20,
  /** The visitors to a room who have its invitation: the friend, and a few who are about to be told that it is full. */
  guests: 4,
  messageBytes: 8192,
  /** The most messages from one visitor in `windowMs`. Play needs about 55, or 160 at the highest `speed`. */
  messages: 400,
  windowMs: 5000,
  idleMs: 30 * 60_000,
};
export type RelayLimits = typeof RELAY_LIMITS;
