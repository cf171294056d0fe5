import type { ComponentChildren, JSX } from 'preact';
import { SEATS, type Seat } from '../../../core/rules/events';
import type { HumanInput } from '../../platform/input/human-input';
import { Icon } from '../icon';
import { BoardSlot, deviceOf } from './board-slot';
import type { Session } from './session';
import { useSession } from './use-session';
import './arena.css';
import './arena-upright.css';
import './panels.css';
import './panels-small.css';

interface Props {
  session: Session;
  /** The panels, which place themselves in the grid by class. */
  children: ComponentChildren;
  class?: string;
}

function RotateButton({ input, seat }: { input: HumanInput; seat: Seat }): JSX.Element {
  // The button acts on the press, not the release. A click with `detail` 0 comes from a keyboard or screen reader.
  return (
    <button
      type="button"
      class={`button rotate rotate-${seat}`}
      onPointerDown={(event) => input.press(seat, 'T', 'press', deviceOf(event))}
      onClick={({ detail }) => detail === 0 && input.press(seat, 'T', 'press', 'keyboard')}
    >
      <Icon name="T" /> Rotate
    </button>
  );
}

/** Lays out a session's boards with the panels round them. */
export function Arena({ session, children, ...rest }: Props): JSX.Element {
  const { input, humans, boards } = session;
  const sides = SEATS.slice(0, boards.filter(({ quiet }) => !quiet).length);
  const versusShape = humans.length === 1 ? `near-${humans[0]}` : 'even';
  return (
    <div class={`arena ${rest.class ?? ''}`}>
      <div
        class={`arena-grid ${sides.length === 1 ? 'solo' : versusShape}`}
        ref={useSession<HTMLDivElement>(session)}
      >
        {sides.map((seat) => (
          <BoardSlot key={seat} session={session} seat={seat} />
        ))}
        {children}
        {input && humans.map((seat) => <RotateButton key={seat} input={input} seat={seat} />)}
      </div>
    </div>
  );
}
