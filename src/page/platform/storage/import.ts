// Imports a backup file. Its progress and replays are merged with what is here, and nothing is deleted.
import * as v from 'valibot';
import { counted, formatCount, listed } from '../../../core/common/words';
import type { Backup } from '../../../core/formats/backup';
import type { Preferences } from '../../../core/formats/formats';
import { mergeProgress } from '../../../core/progress/merge';
import { readLabel } from '../../../core/replay/entry';
import { fromDocument } from '../../../core/replay/file';
import { type NoticeAction, notify, task } from '../notices';
import { isFull, notifyReplaysChanged } from './database';
import { importLogs } from './logs';
import { persistOnce } from './persistence';
import { preferences } from './preferences';
import { progress } from './progress';
import { createDuplicateFinder, type Entry, putReplay } from './replays';
import { STORAGE_FULL_ACTIONS } from './storage-full';

/** What became of the file's replays. `held` counts those that were here already. `fault` is why storing stopped. */
interface Counts {
  added: number;
  held: number;
  unreadable: number;
  unstored: number;
  fault: 'full' | 'blocked' | null;
}

const entrySchema = v.object({ summary: v.looseObject({}), replay: v.looseObject({}) });

function readEntry(stored: v.InferOutput<typeof entrySchema>): Entry | null {
  try {
    return { label: readLabel(stored.summary), record: fromDocument(stored.replay) };
  } catch {
    return null;
  }
}

async function importReplays(stored: readonly unknown[]): Promise<Counts> {
  const counts: Counts = { added: 0, held: 0, unreadable: 0, unstored: 0, fault: null };
  const finder = createDuplicateFinder();
  const addedIds = new Set<string>();
  const store = async ({ label, record }: Entry): Promise<'added' | 'held' | 'unstored'> => {
    const copies = await (await finder)(record);
    if (counts.fault !== null) return copies.length > 0 ? 'held' : 'unstored';
    // The replay keeps its own id if a copy has that id, or if a campaign under way looks for its match by it.
    const needsOwnId = copies.includes(label.id) || Object.values(progress.value.underWay).includes(label.id);
    const id = needsOwnId ? label.id : (copies.at(0) ?? label.id);
    // A file may hold one match twice, as last saved and as stashed when it was cut off. It is counted once.
    const added = (await putReplay({ ...label, id }, record, true)) && !addedIds.has(id);
    if (added) addedIds.add(id);
    return added ? 'added' : 'held';
  };
  const fail = (error: unknown): 'unstored' => {
    counts.fault ??= isFull(error) ? 'full' : 'blocked';
    return 'unstored';
  };
  await finder.catch(fail);
  const entries = stored.filter((entry) => v.is(entrySchema, entry));
  counts.unreadable = stored.length - entries.length;
  for (const [done, each] of entries.entries()) {
    task.value = { text: `Importing ${counted(entries.length, 'replay')}`, share: done / entries.length };
    const entry = readEntry(each);
    counts[entry === null ? 'unreadable' : await store(entry).catch(fail)]++;
  }
  task.value = null;
  notifyReplaysChanged();
  return counts;
}

/** Takes the file's settings. The bench and grids made in the lab are the player's work, so those here are kept. */
const takeSettings = (theirs: Preferences): void =>
  preferences.update(({ bench, grids }) => ({
    ...theirs,
    bench: bench ?? theirs.bench,
    grids: { ...theirs.grids, ...grids },
  }));

/** `parts` says for each part of the file, other than its replays, whether it was stored. */
function describe(
  parts: Record<string, boolean>,
  { added, held, unreadable, unstored, fault }: Counts,
): string {
  const were = (count: number): string => `${formatCount(count)} ${count === 1 ? 'was' : 'were'}`;
  const [stored, lost] = [true, false].map((wanted) =>
    Object.keys(parts).filter((part) => parts[part] === wanted),
  );
  const sentences = [
    `Imported ${listed([...stored, counted(added, 'replay')])}.`,
    lost.length > 0 &&
      `The ${listed(lost)} could not be stored whole, because browser storage is blocked or full.`,
    held > 0 && `${were(held)} here already.`,
    unreadable > 0 && `${formatCount(unreadable)} could not be read.`,
    unstored > 0 && `${were(unstored)} left out, because browser storage is ${fault}.`,
    lost.length + unreadable + unstored > 0 && 'Keep the file: it still holds them.',
  ];
  return sentences.filter(Boolean).join(' ');
}

/**
 * Imports the progress and replays. Settings would replace the player's own, so unless `withSettings` is set they are
 * only offered, by a button on the notice.
 */
export async function importBackup(backup: Backup, withSettings: boolean): Promise<void> {
  persistOnce();
  if (withSettings) takeSettings(backup.settings);
  progress.update((ours) => mergeProgress(ours, backup.progress));
  const hasLogs = await importLogs(backup.progress).then(
    () => true,
    () => false,
  );
  const parts = {
    ...(withSettings && { settings: preferences.isSaved }),
    progress: hasLogs && progress.isSaved,
  };
  const counts = await importReplays(backup.replays);

  const actions: NoticeAction[] = counts.fault === 'full' ? [...STORAGE_FULL_ACTIONS] : [];
  if (!withSettings)
    actions.push({ text: 'Take its settings too', take: () => takeSettings(backup.settings), once: true });
  const isWhole = counts.unreadable + counts.unstored === 0 && !Object.values(parts).includes(false);
  notify(describe(parts, counts), isWhole ? 'info' : 'problem', actions);
}
