// Version 1 of each format, as released. Never edit it: a replay's checksum covers these fields in this order.
// It imports nothing of the game, so that no change elsewhere can reach it.
import * as v from 'valibot';

const whole = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

const text = (longest: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(longest));

const pair = <Value>(schema: v.GenericSchema<Value>): v.GenericSchema<[Value, Value]> =>
  v.strictTuple([schema, schema]);

const listOf = <const Name extends string>(names: Name[], longest = names.length): v.GenericSchema<Name[]> =>
  v.pipe(v.array(v.picklist(names)), v.maxLength(longest));

const tick = whole(0, 36_000);
const seat = v.picklist([1, 2]);

export const player = v.variant('kind', [
  v.object({ kind: v.literal('human') }),
  v.object({ kind: v.literal('bot'), name: text(40), stepMs: whole(50, 2000), pauseMs: whole(0, 10_000) }),
]);

const matchSettings = v.object({
  seed: v.pipe(
    text(2000),
    v.normalize(),
    v.check((seed) => Array.from(seed).length <= 200, 'The seed is too long'),
  ),
  players: pair(player),
  rows: v.picklist([5, 7, 9]),
  depth: whole(1, 30),
  wins: whole(1, 3),
  series: v.nullable(whole(1, 250)),
  goal: v.variant('kind', [
    v.object({ kind: v.picklist(['versus', 'timed', 'endless']) }),
    v.object({ kind: v.literal('quota'), quota: whole(1, 10_000) }),
  ]),
  specials: pair(listOf(['refugee', 'wild', 'bomb'], 8)),
});

// Each key takes at least two characters, and there is at most one a tick.
const keyLog = v.pipe(
  text(72_000),
  v.regex(/^(?:\d{1,5}[LRUDT](?:[1-9]\d{0,4}[LRUDT])*)?$/, 'Expected keys such as "18R18D"'),
);

const round = v.object({
  keys: pair(keyLog),
  changes: v.array(v.object({ tick, seat, player })),
  ticks: tick,
  over: v.boolean(),
  winner: v.nullable(seat),
  hash: text(64),
});

export const replay = v.object({
  settings: matchSettings,
  devices: pair(listOf(['keyboard', 'mouse', 'touch', 'gamepad'])),
  aids: listOf(['hints', 'speed', 'takeover']),
  rounds: v.pipe(v.array(round), v.minLength(1)),
});

const followsSystem = v.optional(v.picklist(['system', 'on', 'off']), 'system');

export const settings = v.object({
  effectsVolume: v.optional(whole(0, 100), 70),
  musicVolume: v.optional(whole(0, 100), 40),
  muted: v.optional(v.boolean(), false),
  reducedMotion: followsSystem,
  highContrast: followsSystem,
  repeatDelayMs: v.optional(whole(80, 500), 220),
  repeatRateMs: v.optional(whole(20, 250), 80),
  /** Only the controls that differ from the defaults, by slot. */
  bindings: v.optional(v.record(text(40), text(40)), {}),
  hintGoal: v.optional(v.picklist([3, 5]), 3),
  showThinking: v.optional(v.boolean(), false),
  adapt: v.optional(v.boolean(), false),
  /** The match last started from the set-up screen. */
  setup: v.optional(v.nullable(matchSettings), null),
});

const counts = v.optional(v.record(v.string(), whole(0, Number.MAX_SAFE_INTEGER)), {});

const campaign = v.optional(
  v.pipe(
    v.object({ level: whole(0, 5), bonusDue: v.boolean(), specials: listOf(['refugee', 'wild', 'bomb'], 4) }),
    v.check(({ level, bonusDue }) => !bonusDue || (level > 0 && level < 5)),
  ),
  { level: 0, bonusDue: false, specials: [] },
);

export const progress = v.object({
  /** Whether the tutorial was finished or turned down. */
  tutorialSeen: v.optional(v.boolean(), false),
  specialsSeen: v.optional(v.array(v.picklist(['refugee', 'wild', 'bomb', 'stone'])), []),
  campaigns: v.optional(v.object({ easy: campaign, normal: campaign, hard: campaign }), {}),
  /** By difficulty, the library's id for the campaign match last started. */
  underWay: v.optional(v.record(v.string(), v.string()), {}),
  /** "timed" in marbles sent, "endless" in ticks survived. */
  bests: counts,
  /** Matches by the name of the bot. */
  won: counts,
  lost: counts,
  drawn: counts,
  /** Stars by puzzle id. */
  puzzles: counts,
});

/** The parts of a library entry that its replay does not hold. */
export const label = v.object({
  id: text(100),
  name: text(80),
  starred: v.boolean(),
  /** Milliseconds since 1970. */
  savedAt: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
});

/** Each part has a version of its own, and is checked by its own format. */
const part = v.optional(v.unknown());
export const backup = v.object({ settings: part, progress: part, replays: part, setAside: part });
