import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';
import { formatRoomFragment } from '../../../core/online/join-request';
import { isOnThisMachine } from '../../platform/local-server';
import { copy } from '../../platform/share';
import { Button } from '../../ui/button';
import { Select, TextField } from '../../ui/fields';
import { LocalOnlyNote } from '../../ui/link-button';
import type { Room } from './room';

/** The blank margin that the QR standard asks for, in modules (the code's small squares). */
const QUIET_ZONE = 4;

function QrCode({ text, label }: { text: string; label: string }): JSX.Element {
  const { size, data } = useMemo(() => encode(text, { border: QUIET_ZONE }), [text]);
  const dark = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <rect width={size} height={size} fill="#fff" />
      <path d={dark.join('')} fill="#000" />
    </svg>
  );
}

function UrlField({ label, copyLabel, url }: Record<'label' | 'copyLabel' | 'url', string>): JSX.Element {
  return (
    <TextField label={label} value={url}>
      <Button icon="copy" label={copyLabel} onClick={() => copy(label, url)} />
    </TextField>
  );
}

export function WatchUrl({ room }: { room: Room }): JSX.Element {
  const url = room.page.value + formatRoomFragment({ role: 'watcher', code: room.visitor.room });
  return (
    <>
      <UrlField label="Watching link" copyLabel="Copy for watchers" url={url} />
      <LocalOnlyNote url={url} />
    </>
  );
}

export function Invitation({ room }: { room: Room }): JSX.Element | null {
  const invitation = room.visitor.invitation;
  if (!invitation) return null;
  const { page, relay } = room;
  const url = page.value + formatRoomFragment({ role: 'guest', code: invitation });
  const choosePage = (chosen: string): void => {
    page.value = chosen;
  };
  return (
    <div class="invitation">
      {!isOnThisMachine(url) && <QrCode text={url} label="The invitation as a QR code" />}
      <div class="stack">
        <UrlField label="Invitation link" copyLabel="Copy the invitation" url={url} />
        {isOnThisMachine(url) ? (
          <p class="caption">
            It opens on this computer only. For a link and a QR code that work on your network, start the game
            with <code>npm start -- --host 0.0.0.0</code>.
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
