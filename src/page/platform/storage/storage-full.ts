// What the player can do about full storage. Browsers free room late, so deleting on their behalf would not even help.
import { signal } from '@preact/signals';
import type { Summary } from '../../../core/replay/entry';
import { interruptControls } from '../input/controls';
import type { NoticeAction } from '../notices';
import { downloadBackup } from './export';
import { progress } from './progress';
import { isSameMatchId } from './replays';

export const FULL_TEXT =
  'Browser storage is full, so new replays are not being saved. Export keeps a copy of everything.';

/** Whether the last save found no room. */
export const storageFull = signal(false);

/** Whether the dialog that clears old replays is open. */
export const clearingOld = signal(false);

export function offerToClear(): void {
  // A round must not go on behind it.
  interruptControls();
  clearingOld.value = true;
}

export const STORAGE_FULL_ACTIONS: NoticeAction[] = [
  { text: 'Export', take: downloadBackup },
  { text: 'Clear old replays', take: offerToClear, once: true },
];

/** Of a list that is newest first: those with no star or name that no campaign waits on, oldest first. */
export function expendable(all: readonly Summary[]): Summary[] {
  const underWay = Object.values(progress.value.underWay);
  return all
    .filter(({ starred, name }) => !starred && name === '')
    .filter(({ id, decided }) => decided || !underWay.some((begun) => isSameMatchId(id, begun)))
    .reverse();
}
