// The limits of online play. docs/online.md states each of them.

/** How long a match waits for a player who has dropped out, reloaded or hidden the tab. */
export const PATIENCE_MS = 60_000;
/** A player repeats their status this often. */
export const HEARTBEAT_MS = 1000;
/** A player who has been silent for this long is taken to be away. */
export const AWAY_MS = 5000;
/** How long a page waits for its claim to be settled, before it says that the match was cut off. */
export const CONFIRM_MS = 10_000;
export const LONGEST_PAUSE_MS = 30_000;
export const PAUSES_A_MATCH = 3;
/** The most keys in one message. At up to seven characters each, they fit within `messageBytes`. */
export const MAX_SLICE_KEYS = 1000;

/** Each of these limits applies to one relay process. */
export const RELAY_LIMITS = {
  rooms: 1000,
  /** The most rooms that one client address may have opened. */
  roomsAnAddress: 20,
  watchers: 20,
  /** The visitors to a room who have its invitation: the friend, and a few who wait for the seat. */
  guests: 4,
  messageBytes: 8192,
  /** The most messages from one visitor in `windowMs`. Play needs about 56, or 160 at the highest `speed`. */
  messages: 400,
  windowMs: 5000,
  idleMs: 30 * 60_000,
  /** How long the relay remembers a room after its players have gone. */
  memoryMs: 30 * 60_000,
};
export type RelayLimits = typeof RELAY_LIMITS;
