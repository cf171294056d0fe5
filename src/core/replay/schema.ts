import * as v from 'valibot';
import type { Range } from '../common/range';
import { AIDS, DEVICES } from '../match/record';
import { countCharacters, DEPTH, MAX_SEED_LENGTH, PAUSE_MS, STEP_MS, WINS } from '../match/settings';
import { STARTING_ROWS } from '../rules/round';
import { MAX_SPECIALS_HELD, SPECIALS } from '../rules/specials';
import { ROUND_LIMIT_TICKS } from '../rules/timing';
import { MAX_ROUNDS } from './limits';

export const FORMAT = 'lose-your-marble-replay';
export const FORMAT_VERSION = 1;
export const MAX_BOT_NAME_LENGTH = 40;

export const whole = ({ min, max }: Range): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

const pair = <Value>(schema: v.GenericSchema<Value>): v.GenericSchema<[Value, Value]> =>
  v.strictTuple([schema, schema]);

const someOf = <Name extends string>(names: readonly Name[]): v.GenericSchema<Name[]> =>
  v.pipe(v.array(v.picklist(names)), v.maxLength(names.length));

const tick = whole({ min: 0, max: ROUND_LIMIT_TICKS });
const seat = v.picklist([1, 2]);
const hash = v.pipe(v.string(), v.maxLength(64));

export const playerSchema = v.variant('kind', [
  v.object({ kind: v.literal('human') }),
  v.object({
    kind: v.literal('bot'),
    name: v.pipe(v.string(), v.maxLength(MAX_BOT_NAME_LENGTH)),
    stepMs: whole(STEP_MS),
    pauseMs: whole(PAUSE_MS),
  }),
]);

export const settingsSchema = v.object({
  seed: v.pipe(
    v.string(),
    v.maxLength(10 * MAX_SEED_LENGTH),
    v.normalize(),
    v.check((seed) => countCharacters(seed) <= MAX_SEED_LENGTH, 'The seed is too long'),
  ),
  players: pair(playerSchema),
  rows: v.picklist(STARTING_ROWS),
  depth: whole(DEPTH),
  wins: whole(WINS),
  series: v.nullable(whole({ min: 1, max: MAX_ROUNDS })),
  goal: v.variant('kind', [
    v.object({ kind: v.picklist(['versus', 'timed', 'endless']) }),
    v.object({ kind: v.literal('quota'), quota: whole({ min: 1, max: 10_000 }) }),
  ]),
  specials: pair(v.pipe(v.array(v.picklist(SPECIALS)), v.maxLength(MAX_SPECIALS_HELD))),
});

// Each key takes at least two characters, and there is at most one a tick.
const keyLog = v.pipe(
  v.string(),
  v.maxLength(2 * ROUND_LIMIT_TICKS),
  v.regex(/^(?:\d{1,5}[LRUDT](?:[1-9]\d{0,4}[LRUDT])*)?$/, 'Expected keys such as "18R18D"'),
);

const roundSchema = v.object({
  keys: pair(keyLog),
  changes: v.array(v.object({ tick, seat, player: playerSchema })),
  ticks: tick,
  over: v.boolean(),
  winner: v.nullable(seat),
  hash,
});

/** Parsing also puts the fields in this order, which is the order that the checksum reads them in. */
export const recordSchema = v.object({
  settings: settingsSchema,
  devices: pair(someOf(DEVICES)),
  aids: someOf(AIDS),
  rounds: v.pipe(v.array(roundSchema), v.minLength(1)),
});
