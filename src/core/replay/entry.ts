// What is stored beside each saved replay: the label that the player gave it, and a digest to show in the list.

import * as v from 'valibot';
import { open } from '../formats/format';
import { LABEL, type Label } from '../formats/formats';
import { player } from '../formats/v2';
import { ending } from '../formats/v3';
import { isDecided, type MatchRecord, playersAt, scoreOf, ticksOf } from '../match/record';
import { ReplayError } from './errors';

export const MAX_NAME_LENGTH = 80;

/**
 * A digest is stored apart from the keys, so that a long list of saved replays opens at once. It can always be rebuilt
 * from the replay, so it needs no version.
 */
export const digestSchema = v.object({
  seed: v.string(),
  /** As in the replay itself, a Classic match names no rule set. */
  ruleset: v.optional(v.literal('quick')),
  goal: v.string(),
  players: v.tuple([player, player]),
  score: v.tuple([v.number(), v.number()]),
  decided: v.boolean(),
  ending: v.optional(ending),
  aids: v.array(v.string()),
  ticks: v.number(),
});
type Digest = v.InferOutput<typeof digestSchema>;
export type Summary = Label & Digest;

export const digestOf = (record: MatchRecord): Digest => ({
  seed: record.settings.seed,
  ...(record.settings.ruleset === 'quick' && { ruleset: record.settings.ruleset }),
  goal: record.settings.goal.kind,
  players: [...playersAt(record)],
  score: scoreOf(record.rounds),
  decided: record.ending !== undefined || isDecided(record.settings, record.rounds),
  ...(record.ending && { ending: record.ending }),
  aids: record.aids,
  ticks: ticksOf(record),
});

/** A label holds its version among its other fields. Version 1 had no such field. */
export function writeLabel(label: Label): object {
  const { version, data } = LABEL.write(label);
  return { ...(data as object), version };
}

export function readLabel(stored: unknown): Label {
  const opened = open(LABEL, { version: 1, ...(stored as object), data: stored });
  if (typeof opened === 'string')
    throw new ReplayError(opened === 'newer' ? 'newer' : 'edited', 'its label cannot be read');
  return opened.value;
}
