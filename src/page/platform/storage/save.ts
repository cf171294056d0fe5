// Saves replays, and tells the player when that fails.
import { signal } from '@preact/signals';
import type { Label } from '../../../core/formats/formats';
import type { MatchRecord } from '../../../core/match/record';
import { toDocument } from '../../../core/replay/file';
import { notify, notifyOnce } from '../notices';
import { isFull, notifyReplaysChanged } from './database';
import { findSavedId, newLabel, putReplay } from './replays';
import { dropStash, readStashes } from './stash';
import { FULL_TEXT, STORAGE_FULL_ACTIONS, storageFull } from './storage-full';

const lastSaveFailed = signal(false);

/** Returns the sentence, or nothing if the last save failed. Use it for text that says a match is in Replays. */
export const unlessSaveFailed = (sentence: string): string => (lastSaveFailed.value ? '' : sentence);

/** Saves a replay, and returns whether it is now in the replay database. A failure is reported to the player. */
export async function saveReplay(label: Label, record: MatchRecord): Promise<boolean> {
  try {
    if (await putReplay(label, record)) storageFull.value = false;
    lastSaveFailed.value = false;
    notifyReplaysChanged();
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

/** Saves a replay that came from a file or a URL, unless an identical one is saved already. */
export async function keepReplay(record: MatchRecord, name = ''): Promise<void> {
  if ((await findSavedId(record).catch(() => null)) === null)
    await saveReplay({ ...newLabel(toDocument(record).checksum), name, namedByFile: true }, record);
}

/** Moves any stashed matches from local storage into the replay database. */
export async function recoverStashes(): Promise<void> {
  for (const { label, record } of readStashes()) {
    if (await saveReplay(label, record)) dropStash(label.id);
  }
}
