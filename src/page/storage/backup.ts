import { InputError } from '../../core/common/input-error';
import { formatBackup, parseBackup } from '../../core/formats/backup';
import { mergeProgress } from '../../core/progress/merge';
import { readLabel } from '../../core/replay/entry';
import { fromDocument } from '../../core/replay/file';
import { describeBytes } from '../../core/replay/limits';
import { decodeText } from '../../core/replay/text';
import { notify } from '../shell/notices';
import { loadEverything, saveReplay } from './library';
import { prefer, preferences } from './preferences';
import { progress } from './progress';
import { entriesUnder, SET_ASIDE_PREFIX } from './stored';

const MAX_BYTES = 256 * 1024 * 1024;

export async function exportBackup(): Promise<string> {
  const replays = await loadEverything().catch(() => {
    notify('The replay library cannot be read, so this export holds settings and progress only.', 'problem');
    return [];
  });
  const setAside = Object.fromEntries(entriesUnder(SET_ASIDE_PREFIX));
  return formatBackup({ settings: preferences.value, progress: progress.value, replays, setAside });
}

/** Takes the file's settings, and adds its progress and replays to those here. Returns what it did. */
export async function importBackup(file: Blob): Promise<string> {
  if (file.size > MAX_BYTES) throw new InputError(`An export is at most ${describeBytes(MAX_BYTES)}.`);
  const backup = parseBackup(decodeText(new Uint8Array(await file.arrayBuffer())));
  prefer(backup.settings);
  progress.update((ours) => mergeProgress(ours, backup.progress));
  let imported = 0;
  for (const entry of backup.replays) imported += Number(await importReplay(entry));
  const skipped = backup.replays.length - imported;
  const done = `Imported settings, progress and ${imported} ${imported === 1 ? 'replay' : 'replays'}.`;
  return skipped === 0 ? done : `${done} ${skipped} could not be read or stored, and remain in the file.`;
}

async function importReplay(entry: unknown): Promise<boolean> {
  try {
    const { summary, replay } = entry as Record<string, unknown>;
    return await saveReplay(readLabel(summary), fromDocument(replay));
  } catch {
    return false;
  }
}
