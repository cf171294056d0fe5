// The screens of a room that have no boards and no lobby. Each says how things stand, and offers a way on.
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { ANOTHER_VERSION } from '../../../core/online/refusals';
import { describeWait, opponentName } from '../../../core/online/words';
import { replace } from '../../platform/navigation/route-stack';
import { awaitsUpdate } from '../../platform/offline';
import { unlessSaveFailed } from '../../platform/storage/save';
import { Button } from '../../ui/button';
import { Card, Screen } from '../../ui/screen';
import { useLeaving } from './leaving';
import type { Room } from './room';

interface NoteProps {
  title: string;
  children?: ComponentChildren;
  onBack?(): void;
}

export function Note({ title, children, onBack }: NoteProps): JSX.Element {
  return (
    <Screen title={title} class="narrow" onBack={onBack}>
      {children && <Card>{children}</Card>}
    </Screen>
  );
}

export const Connecting = (): JSX.Element => <Note title="Connecting…" />;

export const Unreachable = ({ room }: { room: Room }): JSX.Element => (
  <Note title="Not connected">
    <p role="alert">
      The relay at {room.relay.address} does not answer. Check the connection, and that the game is still
      running there. This page keeps trying.
    </p>
  </Note>
);

export const NotFound = (): JSX.Element => (
  <Note title="Room not found">
    <p role="alert">
      Nobody is hosting a room with this link. It may be old or mistyped, or your friend’s page may be closed
      or asleep. If they come back to it, you go in at once.
    </p>
  </Note>
);

export const Closed = (): JSX.Element => (
  <Note title="This room is closed">
    <p role="alert">Its host has left.</p>
  </Note>
);

export const Deserted = (): JSX.Element => (
  <Note title="The match has stopped">
    <p role="alert">
      No keys have come from the players for a minute, and no result. If they play on, you will see it here.
    </p>
  </Note>
);

export function Full({ room }: { room: Room }): JSX.Element {
  const watch = (): void =>
    replace({ name: 'room', joinRequest: { role: 'watcher', code: room.visitor.room } });
  return (
    <Note title="This room is full">
      <p role="alert">
        Both seats are taken. Stay on this page, and you get the guest’s seat when it comes free.
      </p>
      <p class="caption">
        If you opened the invitation in another app or browser first, press Leave there, or close it. The seat
        is then free in 10 seconds, or in about a minute once a match has begun.
      </p>
      <Button class="primary" icon="eye" first onClick={watch}>
        Watch
      </Button>
    </Note>
  );
}

/** Shown while a page that has come to a match under way fetches its keys, and until such a page hears the result. */
export function CatchingUp({ room }: { room: Room }): JSX.Element {
  const view = room.view.value;
  const [leave, question] = useLeaving(room);
  const wait = view.match?.wait;
  return (
    <Note title={view.seat === null ? 'Joining the match…' : 'Rejoining the match…'} onBack={leave}>
      <p role="status">{view.online ? `Waiting for ${opponentName(view)}.` : 'Waiting for the relay.'}</p>
      {wait && <p class="caption">{describeWait(view, wait)}</p>}
      <Button onClick={leave}>Leave</Button>
      {question}
    </Note>
  );
}

export function Refused({ room, reason }: { room: Room; reason: string }): JSX.Element {
  const { match, seat } = room.view.value;
  useLayoutEffect(() => {
    awaitsUpdate.value = reason.includes(ANOTHER_VERSION);
    return () => {
      awaitsUpdate.value = false;
    };
  }, []);
  return (
    <Note title="Not connected">
      <p role="alert">
        {reason}. {match !== null && seat !== null && unlessSaveFailed('The match so far is in Replays.')}
      </p>
      <Button onClick={() => replace({ name: 'room', joinRequest: room.joinRequest })}>Try again</Button>
    </Note>
  );
}
