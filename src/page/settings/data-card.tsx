import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Button } from '../components/button';
import { FileButton } from '../components/fields';
import { Card } from '../components/screen';
import { notify } from '../shell/notices';
import { openAnything } from '../shell/open';
import { downloadBackup } from '../storage/export';
import { askToPersist, checkPersistence, persistent } from '../storage/persistence';
import { FULL_TEXT, offerToClear, storageFull } from '../storage/room';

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
