import { useComputed } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { BoardSlot } from '../../ui/arena/board-slot';
import { FailureDialog } from '../../ui/arena/failure-dialog';
import type { Session } from '../../ui/arena/session';
import { useSession } from '../../ui/arena/use-session';
import { describeLine } from '../../ui/marble';

/** A puzzle's board between its cards. There is no clock, so a screen reader has time to hear the line after each key. */
export function PuzzleLayout({
  session,
  children,
}: {
  session: Session;
  children: ComponentChildren;
}): JSX.Element {
  // The readout changes with every event, and is read here so that the label follows it.
  const label = useComputed(() => session.readout.value && describeLine(session.round.sides[0].board)).value;
  return (
    <div class="puzzle-layout no-countdown" ref={useSession<HTMLDivElement>(session)}>
      <BoardSlot session={session} seat={0} label={label} />
      {children}
      <FailureDialog session={session} />
    </div>
  );
}
