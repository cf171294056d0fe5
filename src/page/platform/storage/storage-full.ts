// What the player can do when storage is full. The game never deletes replays by itself, which would not even help,
// because browsers free the space only some time later.
import { signal } from '@preact/signals';
import type { Summary } from '../../../core/replay/entry';
import { interruptControls } from '../input/controls';
import type { NoticeAction } from '../notices';
import { downloadBackup } from './export';
import { progress } from './progress';
import { isSameMatchId } from './replays';

export const FULL_TEXT =
  'Browser storage is full, so new replays are not being saved. Export keeps a copy of everything.';

/** Whether the last save failed because storage was full. */
export const storageFull = signal(false);

/** Whether the dialog that clears old replays is open. */
export const clearingOld = signal(false);

export function offerToClear(): void {
  // This pauses a local match, which must not go on behind the dialog.
  interruptControls();
  clearingOld.value = true;
}

export const STORAGE_FULL_ACTIONS: NoticeAction[] = [
  { text: 'Export', take: downloadBackup },
  { text: 'Clear old replays', take: offerToClear, once: true },
];

/** Whether a campaign's Continue would go on from this replay, so that deleting it would lose that level's play. */
export const isSavedLevel = ({ id, decided }: Summary): boolean =>
  !decided && Object.values(progress.value.underWay).some((begun) => isSameMatchId(id, begun));

/**
 * The replays that may be offered for deletion: those with no star or name that no campaign needs to resume from. `all`
 * is newest first, and the result is oldest first.
 */
export const deletableReplays = (all: readonly Summary[]): Summary[] =>
  all.filter((summary) => !summary.starred && summary.name === '' && !isSavedLevel(summary)).reverse();
