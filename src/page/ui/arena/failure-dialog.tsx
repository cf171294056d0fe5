import type { JSX } from 'preact';
import { openFromTitle } from '../../platform/navigation/route-stack';
import { Button } from '../button';
import { Dialog } from '../dialog';
import type { Session } from './session';

export function FailureDialog({ session, note }: { session: Session; note?: string }): JSX.Element | null {
  if (session.failure.value === null) return null;
  return (
    <Dialog title="The game had to stop" onBack={openFromTitle}>
      <p>
        {session.failure.value}. {note}
      </p>
      <div class="row">
        <Button class="primary" first onClick={() => openFromTitle({ name: 'replays' })}>
          Replays
        </Button>
        <Button onClick={openFromTitle}>Menu</Button>
      </div>
    </Dialog>
  );
}
