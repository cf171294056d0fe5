// The screen of an online room. It shows the lobby, the match or a message, depending on the room's phase.
import type { FunctionComponent, JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { formatRoomFragment, type JoinByCode, type JoinRequest } from '../../../core/online/join-request';
import type { RoomPhase } from '../../../core/online/room-phase';
import { amendVisit, claimHistoryEntry, currentVisit } from '../../platform/navigation/route-stack';
import type { RouteTo } from '../../platform/navigation/routes';
import { useFragment } from '../../platform/navigation/use-fragment';
import { usePageHide } from '../../platform/use-page-hide';
import { useWakeLock } from '../../platform/use-wake-lock';
import { ReplayScreen } from '../replay/replay-screen';
import { HostingNote } from './hosting-note';
import { Lobby } from './lobby';
import { OnlineMatchScreen } from './online-match-screen';
import { OnlineResult } from './online-result';
import type { RelayAddress } from './relay';
import { Room } from './room';
import {
  CatchingUp,
  Closed,
  Connecting,
  Deserted,
  Full,
  Note,
  NotFound,
  Refused,
  Unreachable,
} from './room-notes';
import { findSeat, type HeldSeat } from './seats';
import { useRelay } from './use-relay';
import './online.css';

const TAKE_OVER_WARNING =
  'Taking over starts a match against a bot. Your friend sees you as away until you quit it, and cannot play a rematch with you.';

/** A page may know the result and not have the keys to show the boards, if the others left before it came. */
function InMatch({ room }: { room: Room }): JSX.Element {
  const flow = room.flow.value;
  if (flow !== null) return <OnlineMatchScreen key={flow} room={room} flow={flow} />;
  if (room.view.value.phase !== 'ended') return <CatchingUp room={room} />;
  return (
    <>
      <Note title="The match is over" />
      <OnlineResult room={room} isOpen />
    </>
  );
}

const SCREENS: Record<RoomPhase, FunctionComponent<{ room: Room }>> = {
  connecting: Connecting,
  unreachable: Unreachable,
  'not-found': NotFound,
  closed: Closed,
  full: Full,
  lobby: Lobby,
  'catching-up': InMatch,
  playing: InMatch,
  confirming: InMatch,
  ended: InMatch,
  deserted: Deserted,
};

function RoomFragment({ joinRequest }: { joinRequest: JoinByCode }): null {
  useFragment(formatRoomFragment(joinRequest));
  // Update the route, so that a host who comes back from another screen rejoins this room and does not open a new one.
  useLayoutEffect(() => amendVisit(currentVisit.peek(), { route: { name: 'room', joinRequest } }), []);
  return null;
}

function RoomContent({ room }: { room: Room }): JSX.Element {
  const [reviewed, refusal] = [room.reviewing.value, room.refusal.value];
  const endReview = (): void => {
    room.reviewing.value = null;
  };
  if (reviewed !== null)
    return <ReplayScreen route={reviewed} onBack={endReview} leavingRoom={TAKE_OVER_WARNING} />;
  if (refusal !== null) return <Refused room={room} reason={refusal} />;
  const PhaseScreen = SCREENS[room.view.value.phase];
  return <PhaseScreen room={room} />;
}

function Inside(props: {
  joinRequest: JoinRequest;
  relay: RelayAddress;
  held: HeldSeat | null;
}): JSX.Element {
  const [room] = useState(() => new Room(props.joinRequest, props.relay, props.held));
  usePageHide(room.keep);
  useWakeLock(room.refusal.value === null);
  useLayoutEffect(claimHistoryEntry, []);
  useLayoutEffect(() => () => room.close(), []);
  // A host has no room to rejoin until the relay has answered.
  const wayBack = room.view.value.phase === 'connecting' ? props.joinRequest : room.joinRequest;
  return (
    <>
      {wayBack.role !== 'host' && <RoomFragment joinRequest={wayBack} />}
      <RoomContent room={room} />
    </>
  );
}

export function RoomScreen({ route: { joinRequest } }: { route: RouteTo<'room'> }): JSX.Element {
  const relay = useRelay();
  const [held, setHeld] = useState<HeldSeat | null | 'looking'>(
    joinRequest.role === 'guest' ? 'looking' : null,
  );
  useEffect(() => void (joinRequest.role === 'guest' && findSeat(joinRequest.code).then(setHeld)), []);
  if (relay === 'looking' || held === 'looking') return <Connecting />;
  if (relay !== null) return <Inside joinRequest={joinRequest} relay={relay} held={held} />;
  return (
    <Note title="No relay">
      <HostingNote />
    </Note>
  );
}
