// The replay file. docs/replays.md describes it.

import * as v from 'valibot';
import { printable } from '../common/input-error';
import { counted } from '../common/words';
import { REPLAY } from '../formats/formats';
import type { MatchRecord } from '../match/record';
import { hashText } from '../rules/hash';
import { RULES_VERSION } from '../rules/round';
import { ReplayError, ReplayMismatch } from './errors';
import { outlineJson } from './json';
import { describeBytes, MAX_FILE_BYTES, MAX_REPLAY_VALUES, MAX_ROUNDS, MAX_TEXT_LENGTH } from './limits';
import { withinNoteLimit } from './notes';

const FORMAT = 'lose-your-marble-replay';
export const OPENING_LENGTH = 4096;

/** The fields that every version of a replay has, beside those of its own. */
export interface ReplayDocument extends Pick<MatchRecord, 'rules' | 'rounds'> {
  format: typeof FORMAT;
  version: number;
  /** A hash of the whole record, so that an edit is noticed even if it does not change the play. */
  checksum: string;
}

const checksumOf = (data: unknown): string => hashText(JSON.stringify(data).normalize());

export function toDocument({ rules, ...record }: MatchRecord): ReplayDocument {
  const { ruleset, ...rest } = record.settings;
  const settings = ruleset === 'classic' ? rest : { ...rest, ruleset };
  const { version, data } = REPLAY.write({ ...record, settings, rounds: withinNoteLimit(record.rounds) });
  return { format: FORMAT, version, rules, ...(data as typeof record), checksum: checksumOf(data) };
}

export const formatReplay = (record: MatchRecord): string =>
  `${JSON.stringify(toDocument(record), null, 2)}\n`;

/** Refuses a file that is not text, or that is too large. `opening` is its start, decoded. */
export function checkReplayFile(bytes: number, opening: string): void {
  const limit = describeBytes(MAX_FILE_BYTES);
  // Pictures, archives and the like have a zero byte near their start, and text has none.
  if (opening.slice(0, OPENING_LENGTH).includes('\0'))
    throw new ReplayError(
      'foreign',
      `it is not UTF-8 text${bytes > MAX_FILE_BYTES ? `, and is over the limit of ${limit}` : ''}`,
    );
  if (bytes > MAX_FILE_BYTES) throw new ReplayError('too-large', `the limit is ${limit}`);
}

export function parseJson(text: string): unknown {
  const json = text.trim();
  if (json === '') throw new ReplayError('truncated', 'it is empty');
  // Only a JSON object can be a replay, so anything else is called foreign before its size or its brackets are judged.
  if (!json.startsWith('{') && !json.includes(FORMAT))
    throw new ReplayError('foreign', json.startsWith('[') ? 'it is not a JSON object' : 'it is not JSON');
  if (json.length > MAX_TEXT_LENGTH)
    throw new ReplayError('too-large', `the limit is ${counted(MAX_TEXT_LENGTH, 'character')}`);
  const { excess, endsEarly } = outlineJson(json, MAX_REPLAY_VALUES);
  if (excess !== null) throw new ReplayError('too-large', excess);
  try {
    return JSON.parse(json);
  } catch {
    // A file cut off in its first line has too little left to name its format.
    const opening = json.slice(0, 200).replace(/\s/g, '');
    const isOurs = json.includes(FORMAT) || (json.startsWith('{') && /"(aids|checksum)"/.test(json));
    if (!isOurs && !`{"format":"${FORMAT}`.startsWith(opening))
      throw new ReplayError('foreign', 'it is not JSON');
    throw endsEarly
      ? new ReplayError('truncated', 'it stops before its end')
      : new ReplayError('edited', 'it is no longer valid JSON');
  }
}

const envelopeSchema = v.looseObject({ format: v.literal(FORMAT) });

/** Checks a document's form and checksum. `verifyReplay` checks its play. */
export function fromDocument(document: unknown): MatchRecord {
  if (!v.is(envelopeSchema, document)) throw new ReplayError('foreign', `its "format" is not "${FORMAT}"`);
  const version = checkVersion('format', document.version, REPLAY.version);
  const rules = checkVersion('rules', document.rules, RULES_VERSION);
  if (Array.isArray(document.rounds) && document.rounds.length > MAX_ROUNDS) {
    throw new ReplayError(
      'too-large',
      `it has ${document.rounds.length} rounds, and the limit is ${MAX_ROUNDS}`,
    );
  }
  const verify = (data: unknown): void => {
    if (document.checksum !== checksumOf(data))
      throw new ReplayMismatch('its contents do not match its checksum');
  };
  try {
    const stored = REPLAY.read({ version, data: document }, verify);
    return {
      rules,
      ...stored,
      settings: { ...stored.settings, ruleset: stored.settings.ruleset ?? 'classic' },
    };
  } catch (error) {
    if (!v.isValiError(error)) throw error;
    const [issue] = error.issues;
    throw new ReplayError(
      'edited',
      printable(`${v.getDotPath(issue)} is wrong (${issue.message.slice(0, 120)})`),
    );
  }
}

function checkVersion(kind: string, version: unknown, newest: number): number {
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) {
    throw new ReplayError('edited', `its ${kind} version is missing or is no version number`);
  }
  if (version > newest) {
    throw new ReplayError('newer', `it has ${kind} version ${version}, and this game reads up to ${newest}`);
  }
  return version;
}
