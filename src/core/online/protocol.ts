// What passes through the relay. Each message states how things stand, so one may be lost, late or repeated.
import * as v from 'valibot';
import { DEVICES, MAX_MATCH_ROUNDS } from '../match/record';
import { countCharacters, MAX_SEED_LENGTH, SPEED, tidySeed, WINS } from '../match/settings';
import { RULES_VERSION, STARTING_ROWS } from '../rules/round';
import { SPECIALS } from '../rules/specials';
import { ROUND_SPAN } from './input-log';
import { CODE_LENGTH } from './join-request';
import { MAX_PLAYER_NAME_LENGTH, PAUSES_A_MATCH } from './limits';

/** Raise the protocol's with any change to a schema here, or to what a message means. */
export const VERSION = { protocol: 1, rules: RULES_VERSION };

/** From the page's address. */
export const RELAY_PATH = 'socket.io/';

export const sameVersion = v.object({
  protocol: v.literal(VERSION.protocol),
  rules: v.literal(VERSION.rules),
});

/** A typed name as it is shown: on one line, with nothing in it that cannot be seen. */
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
const place = whole(0, MAX_MATCH_ROUNDS * ROUND_SPAN);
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

/** An offer that both took. `score` is the matches that each had won before it. */
const terms = v.object({ ...offer.entries, guest: code, names: pair(name), score: pair(whole(0)) });

/** What the host decides: who has the second seat, the match in hand, and the next. */
const table = v.object({ guest: v.nullable(code), terms: v.nullable(terms), offer });

/** Why a player ended the match before its last round did. */
const stop = v.nullable(v.picklist(['resigned', 'waited', 'differed']));

const stance = v.object({
  match: whole(1),
  pauses: whole(0, PAUSES_A_MATCH),
  pausing: v.boolean(),
  stop,
  devices,
});

/** From a player, on each change and once a second. */
const status = v.object({
  kind: v.literal('status'),
  ...sameVersion.entries,
  /** Grows with each change, so that a late status cannot undo a newer one. */
  serial: whole(0),
  name,
  /** The hash of the offer that the player is ready for. */
  ready: v.nullable(hash),
  left: v.boolean(),
  stance: v.nullable(stance),
  table: v.nullable(table),
});

const slice = v.object({
  from: place,
  to: place,
  keys: v.pipe(v.string(), v.regex(/^(?:\d{1,6}[LRUDT](?:[1-9]\d{0,5}[LRUDT])*)?$/)),
});

/** From a player, ten times a second: a slice of their own tape. */
const keys = v.object({
  kind: v.literal('keys'),
  match: whole(1),
  ...slice.entries,
  /** Of the whole tape. */
  length: place,
  /** How much of the other tape the sender has. */
  heard: place,
  /** See pace.ts. */
  lead: whole(-ROUND_SPAN, ROUND_SPAN),
  /** The hash of the confirmed round at a place. */
  check: v.nullable(v.strictTuple([place, hash])),
});

/** From a watcher: how much they have of each tape. */
const ask = v.object({ kind: v.literal('ask'), match: whole(0), heard: pair(place) });

export const playerMessage = v.variant('kind', [keys, status]);
export const watcherMessage = ask;
export const message = v.variant('kind', [keys, status, ask]);

const role = v.picklist(['host', 'guest', 'watcher']);

/** The relay puts this on each message. `id` is a hash of the sender's secret, so nobody else can have it. */
export const sender = v.object({ role, id: code });

/** Shown to the relay on each connection. `code` is from the link; a host's follows from the secret. */
export const ticket = v.variant('role', [
  v.object({ role: v.literal('host'), secret: code }),
  v.object({ role: v.picklist(['guest', 'watcher']), secret: code, code }),
]);

/** The relay's answer to a ticket, with the codes of the two links. */
export const welcome = v.object({ id: code, invitation: v.nullable(code), room: code });

/** All that a player needs to go on after a reload. `tapes` is the stored name for the two seats' input logs. */
export const saved = v.object({
  table: v.nullable(table),
  match: v.nullable(
    v.object({ tapes: pair(slice), pauses: whole(0), stops: pair(stop), devices: pair(devices) }),
  ),
});

export type Offer = v.InferOutput<typeof offer>;
export type MatchTerms = v.InferOutput<typeof terms>;
export type RoomConfig = v.InferOutput<typeof table>;
export type Stop = v.InferOutput<typeof stop>;
export type PlayerStatus = v.InferOutput<typeof stance>;
export type StatusMessage = v.InferOutput<typeof status>;
export type Keys = v.InferOutput<typeof keys>;
export type Ask = v.InferOutput<typeof ask>;
export type Message = v.InferOutput<typeof message>;
export type Sender = v.InferOutput<typeof sender>;
export type Ticket = v.InferOutput<typeof ticket>;
export type Welcome = v.InferOutput<typeof welcome>;
export type Saved = v.InferOutput<typeof saved>;
export type SavedMatch = NonNullable<Saved['match']>;
