// The schemas of the messages that pass through the relay. Each message states how things stand, not what has changed,
// so any message may safely be lost, late or repeated.
import * as v from 'valibot';
import { DEVICES, MAX_MATCH_ROUNDS } from '../match/record';
import { countCharacters, MAX_SEED_LENGTH, SPEED, tidySeed, WINS } from '../match/settings';
import { RULES_VERSION, STARTING_ROWS } from '../rules/round';
import { SPECIALS } from '../rules/specials';
import { ROUND_SPAN } from './input-log';
import { CODE_LENGTH } from './join-request';
import { MAX_PLAYER_NAME_LENGTH, PAUSES_A_MATCH } from './limits';

/** Raise `protocol` with any change to a schema here, or to what a message means. */
export const VERSION = { protocol: 1, rules: RULES_VERSION };

/** The relay's path, relative to the page's URL. */
export const RELAY_PATH = 'socket.io/';

export const sameVersion = v.object({
  protocol: v.literal(VERSION.protocol),
  rules: v.literal(VERSION.rules),
});

/** Tidies a typed name for display: one line of limited length, with no invisible characters. */
export const tidyName = (typed: string): string =>
  tidySeed(
    tidySeed(typed)
      .slice(0, MAX_PLAYER_NAME_LENGTH)
      .replace(/[\p{Cc}\p{Cs}]/gu, ''),
  );

const whole = (min: number, max = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const pair = <Value>(schema: v.GenericSchema<Value>): v.GenericSchema<[Value, Value]> =>
  v.strictTuple([schema, schema]);
const hex = (length: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.regex(new RegExp(`^[\\da-f]{${length}}$`)));

const code = hex(CODE_LENGTH);
const hash = hex(16);
/** A position in an input log. See input-log.ts. */
const position = whole(0, MAX_MATCH_ROUNDS * ROUND_SPAN);
const name = v.pipe(v.string(), v.maxLength(MAX_PLAYER_NAME_LENGTH), v.transform(tidyName));
const devices = v.pipe(v.array(v.picklist(DEVICES)), v.maxLength(DEVICES.length));

/** The next match, as the host proposes it. */
const offer = v.object({
  number: whole(1),
  seed: v.pipe(
    v.string(),
    v.check((seed) => countCharacters(seed) <= MAX_SEED_LENGTH),
  ),
  rows: v.picklist(STARTING_ROWS),
  wins: whole(WINS.min, WINS.max),
  specials: v.pipe(v.array(v.picklist(SPECIALS)), v.maxLength(SPECIALS.length)),
  speed: v.pipe(v.number(), v.minValue(SPEED.min), v.maxValue(SPEED.max)),
});

/**
 * An offer that both players accepted. `guest` is the guest's id, and `score` is how many matches each player had won
 * before this one.
 */
const matchTerms = v.object({ ...offer.entries, guest: code, names: pair(name), score: pair(whole(0)) });

/**
 * What the host decides. `guest` is the id of whoever has the second seat, `terms` holds the MatchTerms of the current
 * or latest match, and `offer` is the next match.
 */
const roomConfig = v.object({ guest: v.nullable(code), terms: v.nullable(matchTerms), offer });

/**
 * Why a player ended the match early: they resigned, they waited too long for the other's keys, or the two machines'
 * hashes differed. It is null if they have not ended it.
 */
const stop = v.nullable(v.picklist(['resigned', 'waited', 'differed']));

/** A player's state in one match. `match` is that match's number, and `pauses` counts those that they have taken. */
const playerStatus = v.object({
  match: whole(1),
  pauses: whole(0, PAUSES_A_MATCH),
  pausing: v.boolean(),
  stop,
  devices,
});

/** A player sends this whenever it changes, and at least once a second. */
const status = v.object({
  kind: v.literal('status'),
  ...sameVersion.entries,
  /** Grows with each change, so that a late status cannot undo a newer one. */
  serial: whole(0),
  name,
  /** The hash of the offer that the player is ready for. */
  ready: v.nullable(hash),
  /** The player has left the room for good. */
  left: v.boolean(),
  /** The sender's PlayerStatus in the current or latest match, or null if there is none. */
  stance: v.nullable(playerStatus),
  /** The RoomConfig. Only the host sends it, so it is null from the guest. */
  table: v.nullable(roomConfig),
});

const slice = v.object({
  from: position,
  to: position,
  keys: v.pipe(v.string(), v.regex(/^(?:\d{1,6}[LRUDT](?:[1-9]\d{0,5}[LRUDT])*)?$/)),
});

/** A player sends this ten times a second. It carries a slice of their own input log. */
const keys = v.object({
  kind: v.literal('keys'),
  match: whole(1),
  ...slice.entries,
  /** The length of the sender's whole log, which may go beyond this slice. */
  length: position,
  /** How much of the other player's log the sender has. This acknowledges those keys. */
  heard: position,
  /** The sender's lead in ticks. See clock-sync.ts. */
  lead: whole(-ROUND_SPAN, ROUND_SPAN),
  /** A position, and the hash of the sender's confirmed round there. */
  check: v.nullable(v.strictTuple([position, hash])),
});

/** A watcher sends this to ask for keys. `heard` is how much they have of each seat's input log. */
const ask = v.object({ kind: v.literal('ask'), match: whole(0), heard: pair(position) });

export const playerMessage = v.variant('kind', [keys, status]);
export const watcherMessage = ask;
export const message = v.variant('kind', [keys, status, ask]);

const role = v.picklist(['host', 'guest', 'watcher']);

/** The relay puts this on each message. `id` is a hash of the sender's secret, so nobody else can have it. */
export const sender = v.object({ role, id: code });

/**
 * What a visitor shows the relay on each connection. `code` comes from the room's URL. A host needs none, because the
 * room's codes are derived from the host's secret.
 */
export const ticket = v.variant('role', [
  v.object({ role: v.literal('host'), secret: code }),
  v.object({ role: v.picklist(['guest', 'watcher']), secret: code, code }),
]);

/** The relay's answer to a ticket: the visitor's id, the code for inviting a guest, and the code for watching. */
export const welcome = v.object({ id: code, invitation: v.nullable(code), room: code });

/**
 * All that a player needs to go on after a reload. `table` holds the RoomConfig, and `tapes` holds the two seats' input
 * logs.
 */
export const saved = v.object({
  table: v.nullable(roomConfig),
  match: v.nullable(
    v.object({ tapes: pair(slice), pauses: whole(0), stops: pair(stop), devices: pair(devices) }),
  ),
});

export type Offer = v.InferOutput<typeof offer>;
export type MatchTerms = v.InferOutput<typeof matchTerms>;
export type RoomConfig = v.InferOutput<typeof roomConfig>;
export type StopReason = v.InferOutput<typeof stop>;
export type PlayerStatus = v.InferOutput<typeof playerStatus>;
export type StatusMessage = v.InferOutput<typeof status>;
export type KeysMessage = v.InferOutput<typeof keys>;
export type KeysRequest = v.InferOutput<typeof ask>;
export type Message = v.InferOutput<typeof message>;
export type Sender = v.InferOutput<typeof sender>;
export type Ticket = v.InferOutput<typeof ticket>;
export type Welcome = v.InferOutput<typeof welcome>;
export type Saved = v.InferOutput<typeof saved>;
export type SavedMatch = NonNullable<Saved['match']>;
