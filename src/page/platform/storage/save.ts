// Saving replays, with the player told of any trouble.
import { signal } from '@preact/signals';
import type { Label } from '../../../core/formats/formats';
import type { MatchRecord } from '../../../core/match/record';
import { toDocument } from '../../../core/replay/file';
import { notify, notifyOnce } from '../notices';
import { isFull, tellChanged } from './database';
import { copyFinder, newLabel, putReplay } from './replays';
import { dropStash, readStashes } from './stash';
import { FULL_TEXT, STORAGE_FULL_ACTIONS, storageFull } from './storage-full';

const lastSaveFailed = signal(false);

/** For a sentence that says a match is in Replays, which is left unsaid while saving fails. */
export const ifSaving = (sentence: string): string => (lastSaveFailed.value ? '' : sentence);

/** Returns whether the library now holds it. */
export async function saveReplay(label: Label, record: MatchRecord): Promise<boolean> {
  try {
    if (await putReplay(label, record)) storageFull.value = false;
    lastSaveFailed.value = false;
    tellChanged();
    return true;
  } catch (error) {
    lastSaveFailed.value = true;
    if (!isFull(error)) {
      notifyOnce(
        'Browser storage is blocked, so replays are not being saved. You can play on, and download a match from its replay screen.',
      );
    } else if (!storageFull.peek()) {
      storageFull.value = true;
      notify(FULL_TEXT, 'problem', STORAGE_FULL_ACTIONS);
    }
    return false;
  }
}

/** Adds a replay from a file or a link, unless the library has it already. */
export async function keepReplay(record: MatchRecord, name = ''): Promise<void> {
  const copies = await copyFinder()
    .then((find) => find(record))
    .catch(() => []);
  if (copies.length === 0) await saveReplay({ ...newLabel(toDocument(record).checksum), name }, record);
}

export async function recoverStashes(): Promise<void> {
  for (const { label, record } of readStashes()) {
    if (await saveReplay(label, record)) dropStash(label.id);
  }
}
