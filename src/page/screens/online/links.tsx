import type { JSX } from 'preact';
import { formatDoor } from '../../../core/online/door';
import { copy } from '../../platform/share';
import { Button } from '../../ui/button';
import { Select, TextField } from '../../ui/fields';
import { QrCode } from './qr-code';
import { isOnThisMachine } from './relay';
import type { Room } from './room';

function LinkField({ label, copyLabel, link }: Record<'label' | 'copyLabel' | 'link', string>): JSX.Element {
  return (
    <TextField label={label} value={link}>
      <Button icon="copy" label={copyLabel} onClick={() => copy(label, link)} />
    </TextField>
  );
}

export function WatchLink({ room }: { room: Room }): JSX.Element | null {
  const { welcome } = room.stay.value;
  return (
    welcome && (
      <LinkField
        label="Watching link"
        copyLabel="Copy for watchers"
        link={room.page.value + formatDoor({ role: 'watcher', code: welcome.room })}
      />
    )
  );
}

export function Invitation({ room }: { room: Room }): JSX.Element | null {
  const invitation = room.stay.value.welcome?.invitation;
  if (!invitation) return null;
  const { page, relay } = room;
  const link = page.value + formatDoor({ role: 'guest', code: invitation });
  const choosePage = (chosen: string): void => {
    page.value = chosen;
  };
  return (
    <div class="invitation">
      {!isOnThisMachine(link) && <QrCode text={link} label="The invitation as a QR code" />}
      <div class="stack">
        <LinkField label="Invitation link" copyLabel="Copy the invitation" link={link} />
        {isOnThisMachine(link) ? (
          <p class="caption">
            It opens on this computer only. For a link and a QR code that work on your network, start the game
            with <code>marbles play --host 0.0.0.0</code>.
          </p>
        ) : (
          <p class="caption">
            Send it, or let your friend scan the code. The first to open it takes the seat.
          </p>
        )}
        {relay.pages.length > 1 && (
          <Select
            label="This computer’s address"
            options={relay.pages}
            value={page.value}
            onChange={choosePage}
          />
        )}
      </div>
    </div>
  );
}
