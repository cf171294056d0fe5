import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { back } from '../../platform/navigation/route-stack';
import { unlessSaveFailed } from '../../platform/storage/save';
import { Confirm } from '../../ui/dialog';
import type { Room } from './room';

/** Returns the function that leaves the room, and the confirmation dialog to render, which it may open first. */
export function useLeaving(room: Room): [() => void, JSX.Element | false] {
  const [asking, setAsking] = useState(false);
  const { role } = room.peer;
  const { presences, match, welcome } = room.state.value;
  const leave = (): void => {
    room.leave();
    back();
  };
  const costly =
    role === 'host' ? welcome !== null : role === 'guest' && match !== null && presences[0] !== 'left';
  const question = asking && (
    <Confirm title="Leave this room?" action="Leave" onConfirm={leave} onClose={() => setAsking(false)}>
      {role === 'host'
        ? 'The room closes, and its links stop working.'
        : 'You give up your seat and the score.'}
      {match !== null && unlessSaveFailed(' Your matches stay in Replays.')}
    </Confirm>
  );
  return [costly ? () => setAsking(true) : leave, question];
}
