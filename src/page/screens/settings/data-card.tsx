import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { openAnything } from '../../platform/navigation/open';
import { notify } from '../../platform/notices';
import { downloadBackup } from '../../platform/storage/export';
import { askToPersist, checkPersistence, persistent } from '../../platform/storage/persistence';
import { FULL_TEXT, offerToClear, storageFull } from '../../platform/storage/storage-full';
import { Button } from '../../ui/button';
import { FileButton } from '../../ui/fields';
import { Card } from '../../ui/screen';

async function ask(): Promise<void> {
  if (!(await askToPersist())) notify('The browser did not agree. An export is the safe copy.', 'problem');
}

export function DataCard(): JSX.Element {
  useEffect(() => void checkPersistence(), []);
  return (
    <Card title="Your data">
      {storageFull.value && <p class="problem">{FULL_TEXT}</p>}
      <p class="caption">
        Settings, progress and replays are only in this browser.{' '}
        {persistent.value
          ? 'It has agreed to keep them until you clear its data.'
          : 'It may delete them when the disk runs short, and Safari does after seven days of use without a visit here.'}
      </p>
      <div class="row">
        <Button icon="download" onClick={downloadBackup}>
          Export
        </Button>
        <FileButton text="Import" onPick={openAnything} />
        {!persistent.value && <Button onClick={ask}>Ask it to keep them</Button>}
        <Button onClick={offerToClear}>Clear old replays</Button>
      </div>
      <p class="caption">An import takes the file’s settings, and adds its progress and replays to yours.</p>
    </Card>
  );
}
