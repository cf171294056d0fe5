import * as v from 'valibot';
import { isDecided, type MatchRecord, playersAt, scoreOf, ticksOf } from '../../core/match/record';
import { playerSchema } from '../../core/replay/schema';

export const MAX_NAME_LENGTH = 80;

/** The parts of a library entry that its replay does not hold. */
export const labelSchema = v.object({
  id: v.pipe(v.string(), v.maxLength(100)),
  name: v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH)),
  starred: v.boolean(),
  /** Milliseconds since 1970. */
  savedAt: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
});
export type Label = v.InferOutput<typeof labelSchema>;

/** What the list shows, kept apart from the keys so that a long library opens at once. */
export const summarySchema = v.object({
  ...labelSchema.entries,
  seed: v.string(),
  goal: v.string(),
  players: v.tuple([playerSchema, playerSchema]),
  score: v.tuple([v.number(), v.number()]),
  decided: v.boolean(),
  aids: v.array(v.string()),
  ticks: v.number(),
});
export type Summary = v.InferOutput<typeof summarySchema>;

export function summarise({ id, name, starred, savedAt }: Label, record: MatchRecord): Summary {
  const { settings, rounds } = record;
  return {
    ...{ id, name, starred, savedAt },
    seed: settings.seed,
    goal: settings.goal.kind,
    players: [...playersAt(record, rounds.length - 1, Number.POSITIVE_INFINITY)],
    score: scoreOf(rounds),
    decided: isDecided(settings, rounds),
    aids: record.aids,
    ticks: ticksOf(record),
  };
}
