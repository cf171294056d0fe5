// What is stored beside each saved replay: the label that the player gave it, and a digest to show in the list.

import * as v from 'valibot';
import { open } from '../formats/format';
import { LABEL, type Label } from '../formats/formats';
import { player } from '../formats/v2';
import { ending } from '../formats/v3';
import { isDecided, type MatchRecord, playersAt, scoreOf, ticksOf } from '../match/record';
import { type Attempt, attemptOf, attemptSchema, soleHumanOf } from '../race/attempt';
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
  /** How the only person in it did. It is null if there were two people, or none. */
  attempt: v.nullable(attemptSchema),
});
type Digest = v.InferOutput<typeof digestSchema>;
export type Summary = Label & Digest;

/** A replay that was opened from a link or a file has its checksum as its id. Any other was played on the player's devices. */
export const wasPlayedHere = (id: string): boolean => !/^[\da-f]{16}\+*$/.test(id);

export type OwnAttempt = Summary & { attempt: Attempt };

export const isOwnAttempt = (summary: Summary): summary is OwnAttempt =>
  summary.attempt !== null && wasPlayedHere(summary.id);

function soleAttemptOf(record: MatchRecord): Attempt | null {
  const seat = soleHumanOf(record);
  return seat === null ? null : attemptOf({ record, seat });
}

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
  attempt: soleAttemptOf(record),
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
