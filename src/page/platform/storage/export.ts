import { formatBackup } from '../../../core/formats/backup';
import { writeLabel } from '../../../core/replay/entry';
import { toDocument } from '../../../core/replay/file';
import { utcDate } from '../calendar';
import { notify } from '../notices';
import { download } from '../share';
import { loadLogs, wholeProgress } from './logs';
import { preferences } from './preferences';
import { loadEverything } from './replays';
import { readStashes } from './stash';
import { entriesUnder, SET_ASIDE_PREFIX } from './stored';

export async function exportBackup(): Promise<string> {
  await loadLogs();
  const stored = await loadEverything().catch(() => {
    notify('The replay library cannot be read, so this export lacks its replays.', 'problem');
    return [];
  });
  const stashed = readStashes().map(({ label, record }) => ({
    id: label.id,
    summary: writeLabel(label),
    replay: toDocument(record),
  }));
  const replays = [...stored, ...stashed];
  const setAside = Object.fromEntries(entriesUnder(SET_ASIDE_PREFIX));
  return formatBackup({ settings: preferences.value, progress: wholeProgress(), replays, setAside });
}

export const downloadBackup = async (): Promise<void> =>
  download(`lose-your-marble ${utcDate()}`, await exportBackup());
