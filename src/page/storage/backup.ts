// Settings, progress and replays as one file.
import * as v from 'valibot';
import { InputError } from '../../core/common/input-error';
import { fromDocument } from '../../core/replay/file';
import { describeBytes } from '../../core/replay/limits';
import { decodeText, endsEarly } from '../../core/replay/text';
import { notify } from '../shell/notices';
import { loadEverything, saveReplay } from './library';
import { prefer, preferences } from './preferences';
import { mergeProgress, progress } from './progress';
import { entriesUnder, SET_ASIDE_PREFIX, type Stored } from './stored';
import { labelSchema } from './summary';

const FORMAT = 'lose-your-marble-backup';
const VERSION = 1;
const MAX_BYTES = 256 * 1024 * 1024;

const envelopeSchema = v.looseObject({ format: v.literal(FORMAT), version: v.number() });
const entrySchema = v.object({ summary: labelSchema, replay: v.unknown() });

export async function exportBackup(): Promise<string> {
  const replays = await loadEverything().catch(() => {
    notify('The replay library cannot be read, so this export holds settings and progress only.', 'problem');
    return [];
  });
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    settings: preferences.envelope,
    progress: progress.envelope,
    replays,
    setAside: Object.fromEntries(entriesUnder(SET_ASIDE_PREFIX)),
  });
}

function parseBackup(text: string): v.InferOutput<typeof envelopeSchema> {
  const json = v.safeParse(v.pipe(v.string(), v.trim(), v.parseJson()), text);
  if (!json.success && text.includes(FORMAT)) {
    throw new InputError(
      `This export is ${endsEarly(text) ? 'truncated' : 'damaged'}. Nothing was imported.`,
    );
  }
  if (!v.is(envelopeSchema, json.output)) {
    throw new InputError('This is not a Lose Your Marble export. A single replay opens from Replays.');
  }
  if (json.output.version > VERSION) throw new InputError('This export is from a newer version of the game.');
  return json.output;
}

function openPart<Value>(store: Stored<Value>, name: string, envelope: unknown): Value {
  const opened = store.open(envelope);
  if (typeof opened === 'object') return opened.value;
  const reason = opened === 'newer' ? 'from a newer version of the game' : 'damaged';
  throw new InputError(`The ${name} part of this export is ${reason}. Nothing was imported.`);
}

/** Takes the file's settings, and adds its progress and replays to those here. Returns what it did. */
export async function importBackup(file: Blob): Promise<string> {
  if (file.size > MAX_BYTES) throw new InputError(`An export is at most ${describeBytes(MAX_BYTES)}.`);
  const backup = parseBackup(decodeText(new Uint8Array(await file.arrayBuffer())));
  const theirPreferences = openPart(preferences, 'settings', backup.settings);
  const theirProgress = openPart(progress, 'progress', backup.progress);
  if (!Array.isArray(backup.replays))
    throw new InputError('The replays part of this export is damaged. Nothing was imported.');
  prefer(theirPreferences);
  progress.update((ours) => mergeProgress(ours, theirProgress));
  let imported = 0;
  for (const entry of backup.replays) imported += Number(await importReplay(entry));
  const skipped = backup.replays.length - imported;
  const done = `Imported settings, progress and ${imported} ${imported === 1 ? 'replay' : 'replays'}.`;
  return skipped === 0 ? done : `${done} ${skipped} could not be read or stored, and remain in the file.`;
}

async function importReplay(entry: unknown): Promise<boolean> {
  try {
    const { summary, replay } = v.parse(entrySchema, entry);
    return await saveReplay(summary, fromDocument(replay));
  } catch {
    return false;
  }
}
