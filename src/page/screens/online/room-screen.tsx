// The screen of an online room. It shows the lobby, the match or a message, depending on the room's state.
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { formatRoomFragment, type JoinByCode, type JoinRequest } from '../../../core/online/join-request';
import { refusals } from '../../../core/online/refusals';
import { amendVisit, claimHistoryEntry, currentVisit, replace } from '../../platform/navigation/route-stack';
import type { RouteTo } from '../../platform/navigation/routes';
import { useFragment } from '../../platform/navigation/use-fragment';
import { unlessSaveFailed } from '../../platform/storage/save';
import { usePageHide } from '../../platform/use-page-hide';
import { Button } from '../../ui/button';
import { Card, Screen } from '../../ui/screen';
import { ReplayScreen } from '../replay/replay-screen';
import { HostingNote } from './hosting-note';
import { Lobby } from './lobby';
import { OnlineMatchScreen } from './online-match-screen';
import type { RelayAddress } from './relay';
import { Room } from './room';
import { useRelay } from './use-relay';
import './online.css';

const SLOW_CONNECTION_MS = 3000;

function Note({ title, children }: { title: string; children?: ComponentChildren }): JSX.Element {
  return (
    <Screen title={title} class="narrow">
      {children && <Card>{children}</Card>}
    </Screen>
  );
}

function Connecting({ relay }: { relay: RelayAddress }): JSX.Element {
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), SLOW_CONNECTION_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <Note title="Connecting…">
      {slow && (
        <p role="alert">
          The relay at {relay.address} does not answer. Check the connection, and that the game is still
          running there. This page keeps trying.
        </p>
      )}
    </Note>
  );
}

function Refused({ room, reason }: { room: Room; reason: string }): JSX.Element {
  const { welcome, match } = room.state.value;
  const isFull = reason === refusals().full;
  return (
    <Note title={isFull ? 'This room is full' : 'Not connected'}>
      <p role="alert">
        {reason}.{' '}
        {match !== null && room.peer.seat !== null && unlessSaveFailed('The match so far is in Replays.')}
      </p>
      <div class="row">
        {isFull && welcome && (
          <Button
            class="primary"
            icon="eye"
            first
            onClick={() => replace({ name: 'room', joinRequest: { role: 'watcher', code: welcome.room } })}
          >
            Watch
          </Button>
        )}
        <Button onClick={() => replace({ name: 'room', joinRequest: room.joinRequest })}>Try again</Button>
      </div>
    </Note>
  );
}

function RoomFragment({ joinRequest }: { joinRequest: JoinByCode }): null {
  useFragment(formatRoomFragment(joinRequest));
  // Update the route, so that a host who comes back from another screen rejoins this room and does not open a new one.
  useLayoutEffect(() => amendVisit(currentVisit.peek(), { route: { name: 'room', joinRequest } }), []);
  return null;
}

function RoomContent({ room }: { room: Room }): JSX.Element {
  const { refusal, match, welcome, offer, deserted, presences } = room.state.value;
  const online = room.peer.match;
  const reviewed = room.reviewing.value;
  const endReview = (): void => {
    room.reviewing.value = null;
  };
  if (reviewed !== null) return <ReplayScreen route={reviewed} onBack={endReview} />;
  if (refusal !== null) return <Refused room={room} reason={refusal} />;
  if (match !== null && online !== null)
    return <OnlineMatchScreen key={online.terms.number} room={room} online={online} match={match} />;
  if (welcome === null) return <Connecting relay={room.relay} />;
  if (presences[0] === 'left')
    return (
      <Note title="This room is closed">
        <p role="alert">Its host has left.</p>
      </Note>
    );
  if (!deserted) return offer === null ? <Note title="Connecting…" /> : <Lobby room={room} />;
  return (
    <Note title="Room not found">
      <p role="alert">
        Nobody is hosting a room with this link. It may be old or mistyped, or your friend’s page may be
        closed or asleep. If they come back to it, you go in at once.
      </p>
    </Note>
  );
}

function Inside({ joinRequest, relay }: { joinRequest: JoinRequest; relay: RelayAddress }): JSX.Element {
  const [room] = useState(() => new Room(joinRequest, relay));
  usePageHide(room.keep);
  useLayoutEffect(claimHistoryEntry, []);
  useLayoutEffect(() => () => room.close(), []);
  // A host has no code to rejoin with until the relay has answered.
  const wayBack = room.state.value.welcome === null ? joinRequest : room.joinRequest;
  return (
    <>
      {wayBack.role !== 'host' && <RoomFragment joinRequest={wayBack} />}
      <RoomContent room={room} />
    </>
  );
}

export function RoomScreen({ route: { joinRequest } }: { route: RouteTo<'room'> }): JSX.Element {
  const relay = useRelay();
  if (relay === 'looking') return <Note title="Connecting…" />;
  if (relay !== null) return <Inside joinRequest={joinRequest} relay={relay} />;
  return (
    <Note title="No relay">
      <HostingNote />
    </Note>
  );
}
