// Version 2 of the settings and the progress. Once released it is never edited.
import * as v from 'valibot';
import * as v1 from './v1';

const side = v.pipe(v.number(), v.integer(), v.minValue(2), v.maxValue(30));

const grid = v.pipe(
  v.object({ width: side, height: side, cells: v.array(v.string()), word: v.optional(v.string()) }),
  v.check(({ width, height, cells }) => cells.length === width * height),
);

export const settings = v.object({
  ...v1.settings.entries,
  hintGoal: v.optional(v.picklist([3, 5, 'best']), 3),
  /** The player chose the seed in `setup`, so it stays. */
  seedChosen: v.boolean(),
  /** Of the campaign last played. */
  difficulty: v.nullable(v.picklist(['easy', 'normal', 'hard'])),
  /** The position made on the lab's bench, as its link. */
  bench: v.nullable(v.string()),
  /** The grids made in the lab, by classic. */
  grids: v.record(v.string(), grid),
});

const whole = (least: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.safeInteger(), v.minValue(least));
/** Milliseconds since 1970. */
const at = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));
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
