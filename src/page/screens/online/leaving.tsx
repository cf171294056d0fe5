import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { describeLeaving } from '../../../core/online/words';
import { back } from '../../platform/navigation/route-stack';
import { unlessSaveFailed } from '../../platform/storage/save';
import { Confirm } from '../../ui/dialog';
import type { Room } from './room';

/** Returns the function that leaves the room, and the confirmation dialog to render, which it may open first. */
export function useLeaving(room: Room): [() => void, JSX.Element | false] {
  const view = room.view.value;
  const cost = describeLeaving(view);
  /** What the player was told. If that stops being true, as when the other player comes back, the question is dropped. */
  const [asked, setAsked] = useState<string | null>(null);
  if (asked !== null && asked !== cost) setAsked(null);
  const leave = (): void => {
    room.leave();
    back();
  };
  const question = asked !== null && (
    <Confirm title="Leave this room?" action="Leave" onConfirm={leave} onClose={() => setAsked(null)}>
      {asked} {view.match !== null && unlessSaveFailed('Your matches stay in Replays.')}
    </Confirm>
  );
  return [cost === null ? leave : () => setAsked(cost), question];
}
