import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_PLAYER_NAME_LENGTH } from '../../../core/match/settings';
import { TextField } from '../../ui/fields';
import { Card, Screen } from '../../ui/screen';
import { useLeaving } from './leaving';
import { OfferFields, ReadyButton } from './offer';
import type { Room } from './room';
import { Invitation, WatchUrl } from './room-urls';
import { SeatList } from './seat-list';

function NameField({ room }: { room: Room }): JSX.Element {
  const [typed, setTyped] = useState(room.peer.name);
  const type = (text: string): void => {
    setTyped(text);
    room.rename(text);
  };
  return <TextField label="Your name" maxLength={MAX_PLAYER_NAME_LENGTH} value={typed} onChange={type} />;
}

export function Lobby({ room }: { room: Room }): JSX.Element {
  const [leave, question] = useLeaving(room);
  const { role } = room.peer;
  return (
    <Screen title={role === 'watcher' ? 'Watching' : 'Play a friend'} onBack={leave} class="lobby">
      <div class="columns">
        <Card>
          <SeatList room={room} />
          {role !== 'watcher' && <NameField room={room} />}
          <ReadyButton room={room} text="Ready" />
          <p class="caption" role="status">
            {room.view.value.online
              ? 'The match starts when both are ready.'
              : 'The connection is lost. Trying again…'}
          </p>
        </Card>
        {role === 'host' && (
          <Card title="Invite">
            <Invitation room={room} />
          </Card>
        )}
        <Card title={role === 'host' ? 'The match' : 'The host’s rules'}>
          <OfferFields room={room} />
          {role !== 'host' && <WatchUrl room={room} />}
        </Card>
        {role === 'host' && (
          <Card title="Let others watch">
            <WatchUrl room={room} />
            <p class="caption">They can come in at any time, and press nothing.</p>
          </Card>
        )}
      </div>
      {question}
    </Screen>
  );
}
