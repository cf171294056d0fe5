// Version 2 of the settings. Once released it is never edited.
import * as v from 'valibot';
import * as v1 from './v1';

const side = v.pipe(v.number(), v.integer(), v.minValue(2), v.maxValue(30));

const grid = v.pipe(
  v.object({ width: side, height: side, cells: v.array(v.string()), word: v.optional(v.string()) }),
  v.check(({ width, height, cells }) => cells.length === width * height),
);

export const settings = v.object({
  ...v1.settings.entries,
  /** The player chose the seed in `setup`, so it stays. */
  seedChosen: v.boolean(),
  /** Of the campaign last played. */
  difficulty: v.nullable(v.picklist(['easy', 'normal', 'hard'])),
  /** The position made on the lab's bench, as its link. */
  bench: v.nullable(v.string()),
  /** The grids made in the lab, by classic. */
  grids: v.record(v.string(), grid),
});
