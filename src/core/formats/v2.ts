// Version 2 of the replay, the settings and the progress. Once released it is never edited.
import * as v from 'valibot';
import * as v1 from './v1';

const within = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(min), v.maxValue(max));

const [human, bot] = v1.player.options;
const { settings: olderMatch, rounds: olderRounds } = v1.replay.entries;
const olderRound = olderRounds.item.entries;

const personName = v.pipe(v.string(), v.minLength(1), v.maxLength(40));

export const player = v.variant('kind', [
  v.object({ ...human.entries, name: v.optional(personName) }),
  v.object({
    ...bot.entries,
    depth: v.optional(olderMatch.entries.depth),
    weight: v.optional(within(0, 10)),
  }),
]);

const matchSettings = v.object({ ...olderMatch.entries, players: v.strictTuple([player, player]) });

const change = v.object({ ...olderRound.changes.item.entries, player });

const note = v.object({
  tick: change.entries.tick,
  seat: change.entries.seat,
  text: v.pipe(
    v.string(),
    v.maxLength(2000),
    v.normalize(),
    v.check((text) => Array.from(text).length <= 200, 'The note is too long'),
  ),
});

export const replay = v.object({
  ...v1.replay.entries,
  settings: matchSettings,
  rounds: v.pipe(
    v.array(v.object({ ...olderRound, changes: v.array(change), notes: v.optional(v.array(note)) })),
    v.minLength(1),
  ),
});

const side = v.pipe(v.number(), v.integer(), v.minValue(2), v.maxValue(30));

const grid = v.pipe(
  v.object({ width: side, height: side, cells: v.array(v.string()), word: v.optional(v.string()) }),
  v.check(({ width, height, cells }) => cells.length === width * height),
);

export const settings = v.object({
  ...v1.settings.entries,
  hintGoal: v.optional(v.picklist([3, 5, 'best']), 3),
  setup: v.nullable(matchSettings),
  /** The player chose the seed in `setup`, so it stays. */
  seedChosen: v.boolean(),
  /** Of the campaign last played. */
  difficulty: v.nullable(v.picklist(['easy', 'normal', 'hard'])),
  /** The position made on the lab's bench, as its link. */
  bench: v.nullable(v.string()),
  /** The experiment last set up, as its link. */
  experiment: v.optional(v.string()),
  /** The name last given for a match online. */
  name: v.optional(personName),
  /** The grids made in the lab, by classic. */
  grids: v.record(v.string(), grid),
});

const whole = (least: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.safeInteger(), v.minValue(least));
/** Milliseconds since 1970. */
const at = within(0, 8.64e15);
/** A loss, a draw or a win. */
const points = v.picklist([0, 0.5, 1]);

/** What was measured, not what was made of it, so that a better estimator can read it again. */
const round = v.object({
  id: v.string(),
  at,
  clears: whole(1),
  ticks: whole(1),
  lookTicks: whole(0),
  keys: whole(1),
  cleared: whole(1),
  sent: whole(0),
  chains: whole(0),
  result: v.nullable(v.object({ score: points, againstMs: whole(1) })),
});

export const progress = v.object({
  ...v1.progress.entries,
  /** By library id, so that two devices' can be added up. `won`, `lost` and `drawn` count only those before these. */
  matches: v.record(
    v.string(),
    v.object({ opponent: v.string(), outcome: v.picklist(['won', 'lost', 'drawn']) }),
  ),
  /** Those that count for the even delay, oldest first. */
  rounds: v.array(round),
  /** Oldest first. `at` is when the match began, and `points` has one for each round. */
  dailies: v.array(
    v.object({ date: v.pipe(v.string(), v.isoDate()), at, points: v.array(points), ticks: whole(0) }),
  ),
});
