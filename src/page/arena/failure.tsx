import type { JSX } from 'preact';
import { Button } from '../components/button';
import { Dialog } from '../components/screen';
import { go } from '../shell/navigation';
import type { Presentation } from './presentation';

export function FailureDialog({ show, note }: { show: Presentation; note?: string }): JSX.Element | null {
  if (show.failure.value === null) return null;
  return (
    <Dialog title="The game had to stop">
      <p>
        {show.failure.value}. {note}
      </p>
      <div class="row">
        <Button class="primary" first onClick={() => go({ name: 'library' })}>
          Replays
        </Button>
        <Button back onClick={() => go({ name: 'title' })}>
          Menu
        </Button>
      </div>
    </Dialog>
  );
}
