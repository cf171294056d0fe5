import { useComputed } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { BoardSlot } from '../arena/board-slot';
import { FailureDialog } from '../arena/failure-dialog';
import type { Session } from '../arena/session';
import { useSession } from '../arena/use-session';
import { describeLine } from '../marble';
import './exercise.css';

interface Props {
  session: Session;
  children: ComponentChildren;
}

/** An exercise's board between its cards. There is no clock, so a screen reader has time to hear the line after each key. */
export function ExerciseLayout({ session, children }: Props): JSX.Element {
  // The readout changes with every event, and is read here so that the label follows it.
  const label = useComputed(() => session.readout.value && describeLine(session.round.sides[0].board)).value;
  return (
    <div class="exercise-layout no-countdown" ref={useSession<HTMLDivElement>(session)}>
      <BoardSlot session={session} seat={0} label={label} />
      {children}
      <FailureDialog session={session} />
    </div>
  );
}
