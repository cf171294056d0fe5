// The schemas of the messages that pass through the relay. Each message states how things stand, not what has changed,
// so any message may safely be lost, late or repeated.
import * as v from 'valibot';
import { ending } from '../formats/v3';
import { DEVICES, MAX_MATCH_ROUNDS } from '../match/record';
import {
  countCharacters,
  MAX_PLAYER_NAME_LENGTH,
  MAX_SEED_LENGTH,
  SPEED,
  tidyName,
  WINS,
} from '../match/settings';
import { RULES_VERSION, STARTING_ROWS } from '../rules/round';
import { RULESETS } from '../rules/ruleset';
import { SPECIALS } from '../rules/specials';
import { ROUND_SPAN } from './input-log';
import { CODE_LENGTH } from './join-request';
import { PAUSES_A_MATCH } from './limits';

/** Raise `protocol` with any change to a schema here, or to what a message means. */
export const VERSION = { protocol: 2, rules: RULES_VERSION };

/** The relay's path, relative to the page's URL. */
export const RELAY_PATH = 'socket.io/';

export const sameVersion = v.object({
  protocol: v.literal(VERSION.protocol),
  rules: v.literal(VERSION.rules),
});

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
const checksum = whole(0, 2 ** 32 - 1);
const name = v.pipe(v.string(), v.maxLength(MAX_PLAYER_NAME_LENGTH), v.transform(tidyName));
const devices = v.pipe(v.array(v.picklist(DEVICES)), v.maxLength(DEVICES.length));

/** The next match, as the host proposes it. */
const offer = v.object({
  number: whole(1),
  seed: v.pipe(
    v.string(),
    v.check((seed) => countCharacters(seed) <= MAX_SEED_LENGTH),
  ),
  ruleset: v.picklist(RULESETS),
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
 * A player's word on how the match ended. `position` is how far both input logs reached on their machine, or null if
 * they were still catching up.
 */
const claim = v.object({ ...ending.entries, position: v.nullable(position) });

/** All that a player knows of one match, apart from its keys. Each pair is indexed by seat. */
const matchStatus = v.object({
  id: hash,
  /** How many pauses each player has taken. */
  pauses: pair(whole(0, PAUSES_A_MATCH)),
  /** Whether the sender is pausing now. */
  pausing: v.boolean(),
  claims: pair(v.nullable(claim)),
  /** The claim that has been settled. See agreement.ts. */
  result: v.nullable(claim),
  devices: pair(devices),
});

/** A player sends this whenever it changes, and at least once a second. */
const status = v.object({
  kind: v.literal('status'),
  ...sameVersion.entries,
  /** Each load of the page has a code of its own. Its serial grows with each change, so a late status undoes nothing. */
  page: code,
  serial: whole(0),
  name,
  /** The hash of the offer that the player is ready for. */
  ready: v.nullable(hash),
  /** The page is in view, and able to play. */
  present: v.boolean(),
  /** The player has left the room for good. */
  left: v.boolean(),
  config: v.nullable(roomConfig),
  /** The current or latest match, or null if there is none. */
  match: v.nullable(matchStatus),
});

const slice = v.object({
  from: position,
  to: position,
  keys: v.pipe(v.string(), v.regex(/^(?:\d{1,6}[LRUDT](?:[1-9]\d{0,5}[LRUDT])*)?$/)),
  checksum,
});

/** `live` says whether the sender's logs are up to date. See input-sync.ts. */
const sliceOfMatch = { match: hash, live: v.boolean(), ...slice.entries };

/** A player sends this ten times a second. It carries a slice of their own input log. */
const keys = v.object({
  kind: v.literal('keys'),
  ...sliceOfMatch,
  /** The length of the sender's whole log, which may go beyond this slice. */
  length: position,
  /** How much of the other player's log the sender has, and the checksum of that. This acknowledges those keys. */
  heard: position,
  heardChecksum: checksum,
  /** The sender's lead in ticks. See clock-sync.ts. */
  lead: whole(-ROUND_SPAN, ROUND_SPAN),
  /** See hash-log.ts. */
  check: v.nullable(v.strictTuple([position, checksum, hash])),
});

/** A visitor who lacks keys sends this. `heard` is how much they have of each seat's input log. */
const ask = v.object({ kind: v.literal('ask'), match: hash, heard: pair(position) });

/** A player's answer to that: a slice of either seat's log. */
const copy = v.object({ kind: v.literal('copy'), ...sliceOfMatch, seat: v.picklist([0, 1]) });

/** Asks the relay for a report. It is the one message that the relay answers itself, and does not pass on. */
const recall = v.object({ kind: v.literal('recall') });

export const message = v.variant('kind', [keys, status, ask, copy]);
export const playerMessage = v.variant('kind', [...message.options, recall]);
export const watcherMessage = v.variant('kind', [ask, recall]);

const role = v.picklist(['host', 'guest', 'watcher']);

/** The relay puts this on each message. `id` is a hash of the sender's secret, so nobody else can have it. */
export const sender = v.object({ role, id: code });

/**
 * What the relay remembers of a room: each player's last status, and how long ago it came. `memory` is null if the
 * relay cannot reach its memory. See room-memory.ts.
 */
export const report = v.object({
  memory: v.nullable(code),
  statuses: pair(v.nullable(v.object({ from: sender, status, ageMs: v.number() }))),
});

/**
 * What a visitor shows the relay on each connection. `code` comes from the room's URL. A host needs none, because the
 * room's codes are derived from the host's secret.
 */
export const ticket = v.variant('role', [
  v.object({ role: v.literal('host'), secret: code }),
  v.object({ role: v.picklist(['guest', 'watcher']), secret: code, code }),
]);

/** What a player stores, to go on after a reload. It may be out of date by then. `witness` is explained in contact.ts. */
export const saved = v.object({
  config: v.nullable(roomConfig),
  match: v.nullable(v.object({ status: matchStatus, logs: pair(slice) })),
  witness: v.nullable(code),
});

export type Offer = v.InferOutput<typeof offer>;
export type MatchTerms = v.InferOutput<typeof matchTerms>;
export type RoomConfig = v.InferOutput<typeof roomConfig>;
export type Claim = v.InferOutput<typeof claim>;
export type MatchStatus = v.InferOutput<typeof matchStatus>;
export type StatusMessage = v.InferOutput<typeof status>;
export type KeysMessage = v.InferOutput<typeof keys>;
export type KeysRequest = v.InferOutput<typeof ask>;
export type CopyMessage = v.InferOutput<typeof copy>;
export type Outgoing = v.InferOutput<typeof playerMessage>;
export type Sender = v.InferOutput<typeof sender>;
export type Report = v.InferOutput<typeof report>;
export type Ticket = v.InferOutput<typeof ticket>;
export type Saved = v.InferOutput<typeof saved>;
export type SavedMatch = NonNullable<Saved['match']>;
