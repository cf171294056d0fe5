import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted, formatCount } from '../../../core/common/words';
import { notify, notifyOf } from '../../platform/notices';
import { downloadBackup } from '../../platform/storage/export';
import { deleteReplays } from '../../platform/storage/replays';
import { recoverStashes } from '../../platform/storage/save';
import { clearingOld, deletableReplays } from '../../platform/storage/storage-full';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Slider } from '../../ui/fields';
import { savedAtFormat, useSavedReplays } from './use-replays';

function close(): void {
  clearingOld.value = false;
}

async function clear(ids: string[]): Promise<void> {
  close();
  await deleteReplays(ids);
  notify(`Deleted ${counted(ids.length, 'replay')}. The browser may take a while to free their room.`);
  await recoverStashes();
}

export function ClearOldDialog(): JSX.Element {
  const all = useSavedReplays();
  const old = typeof all === 'string' ? [] : deletableReplays(all);
  const [chosen, setChosen] = useState<number | null>(null);
  const going = old.slice(0, chosen ?? Math.ceil(old.length / 2));
  const newest = going.at(-1);
  const confirm = (): Promise<void> => clear(going.map(({ id }) => id)).catch(notifyOf);
  return (
    <Dialog title="Clear old replays" onBack={close}>
      <p>Replays with a star or a name stay, and so does a campaign level under way.</p>
      {newest === undefined ? (
        all !== 'loading' && <p class="accent">There are no others.</p>
      ) : (
        <>
          <Slider
            label="Oldest to delete"
            range={{ min: 1, max: old.length }}
            value={going.length}
            text={`${formatCount(going.length)} of ${formatCount(old.length)}`}
            onChange={setChosen}
          />
          <p class="caption">The newest of them was saved on {savedAtFormat.format(newest.savedAt)}.</p>
          <div class="row">
            <Button icon="download" onClick={downloadBackup}>
              Export first
            </Button>
            <Button icon="trash" onClick={confirm}>
              Delete {counted(going.length, 'replay')}
            </Button>
          </div>
        </>
      )}
      <Button class="primary" first onClick={close}>
        Cancel
      </Button>
    </Dialog>
  );
}
