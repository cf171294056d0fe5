// The export file, which holds the player's settings, progress and saved replays.
import * as v from 'valibot';
import { InputError } from '../common/input-error';
import { outlineJson } from '../replay/json';
import { MAX_EXPORT_VALUES } from '../replay/limits';
import { type Format, open } from './format';
import { BACKUP, PROGRESS, type Preferences, type Progress, SETTINGS } from './formats';

const FORMAT = 'lose-your-marble-backup';
const envelopeSchema = v.looseObject({ format: v.literal(FORMAT), version: v.number() });

export interface Backup {
  settings: Preferences;
  progress: Progress;
  /** The saved replays, just as they are stored. They are not checked, so that a damaged one is carried over too. */
  replays: unknown[];
  /** Stored data that the page could not read, and kept so that it is not lost. */
  setAside?: unknown;
}

export function formatBackup(backup: Backup): string {
  const parts = { settings: SETTINGS.write(backup.settings), progress: PROGRESS.write(backup.progress) };
  const { version, data } = BACKUP.write({ ...backup, ...parts });
  return JSON.stringify({ format: FORMAT, version, ...(data as object) });
}

function openPart<Value>(format: Format<Value>, what: string, stored: unknown): Value {
  const opened = open(format, stored);
  if (typeof opened === 'object') return opened.value;
  const reason = opened === 'newer' ? 'from a newer version of the game' : 'damaged';
  throw new InputError(`${what} is ${reason}. Nothing was imported`);
}

export function parseBackup(text: string): Backup {
  const { excess, endsEarly } = outlineJson(text, MAX_EXPORT_VALUES);
  if (excess !== null) throw new InputError(`This export is too large: ${excess}. Nothing was imported`);
  const { output: json } = v.safeParse(v.pipe(v.string(), v.trim(), v.parseJson()), text);
  if (!v.is(envelopeSchema, json))
    throw new InputError(`This export is ${endsEarly ? 'truncated' : 'damaged'}. Nothing was imported`);
  const backup = openPart(BACKUP, 'This export', { version: json.version, data: json });
  const settings = openPart(SETTINGS, 'The settings part of this export', backup.settings);
  const progress = openPart(PROGRESS, 'The progress part of this export', backup.progress);
  if (!Array.isArray(backup.replays))
    throw new InputError('The replays part of this export is damaged. Nothing was imported');
  return { ...backup, settings, progress, replays: backup.replays };
}
