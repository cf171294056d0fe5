import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Device } from '../../core/match/record';
import type { Seat } from '../../core/rules/events';
import { isSolo } from '../../core/rules/goal';
import { activeSeats } from '../../core/rules/round';
import { Icon } from '../components/icon';
import { listenToControls } from '../input/controls';
import type { BoardPoint } from '../input/drag';
import type { HumanInput } from '../input/human-input';
import { BoardGeometry } from '../scene/geometry';
import type { Presentation } from './presentation';
import { publish } from './snapshot';
import { stage } from './staging';

interface Props {
  show: Presentation;
  /** Left out where the boards only play back. */
  input?: HumanInput;
  /** The panels, which place themselves in the grid by class. */
  children: ComponentChildren;
  class?: string;
}

/** Left to the browser, a flick becomes a fling, and the next tap is spent on stopping it. */
const keepTouch = (event: TouchEvent): void => event.preventDefault();

const deviceOf = ({ pointerType }: PointerEvent): Device => (pointerType === 'mouse' ? 'mouse' : 'touch');

function pointerHandlers(input: HumanInput, seat: Seat): Record<string, (event: PointerEvent) => void> {
  const locate = ({ currentTarget, clientX, clientY }: PointerEvent): BoardPoint =>
    new BoardGeometry((currentTarget as Element).getBoundingClientRect(), seat).locate({
      x: clientX,
      y: clientY,
    });
  const release = ({ pointerId }: PointerEvent): void => input.pointerUp(seat, pointerId);
  return {
    onPointerDown(event) {
      if (event.button !== 0) return;
      input.pointerDown(seat, event.pointerId, locate(event), deviceOf(event));
      if (event.isTrusted) (event.currentTarget as Element).setPointerCapture(event.pointerId);
    },
    onPointerMove: (event) => input.pointerMove(seat, event.pointerId, locate(event)),
    onPointerUp: release,
    onPointerCancel: release,
  };
}

function RotateButton({ input, seat }: { input: HumanInput; seat: Seat }): JSX.Element {
  // It acts on the press, not the release. A click with no pointer behind it comes from a keyboard or screen reader.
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

/** Lays out the boards' slots with the panels round them, and puts the show on the canvas behind. */
export function Arena({ show, input, children, ...rest }: Props): JSX.Element {
  const grid = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const withdrawals = [publish(show), listenToControls(show), stage(show, grid.current)];
    return () => {
      for (const withdraw of withdrawals) withdraw();
    };
  }, [show]);

  const { goal } = show.round;
  const playable = input === undefined ? [] : show.humans;
  const versusShape = show.humans.length === 1 ? `near-${show.humans[0]}` : 'even';
  return (
    <div class={`arena ${rest.class ?? ''}`}>
      <div class={`arena-grid ${isSolo(goal) ? 'solo' : versusShape}`} ref={grid}>
        {activeSeats(goal).map((seat) => {
          const handlers = input && playable.includes(seat) ? pointerHandlers(input, seat) : null;
          return (
            <div
              key={seat}
              class={`slot slot-${seat} ${handlers ? 'playable' : ''}`}
              role="img"
              onTouchStart={handlers ? keepTouch : undefined}
              aria-label={`Board ${seat + 1}`}
              {...handlers}
            />
          );
        })}
        {children}
        {input && playable.map((seat) => <RotateButton key={seat} input={input} seat={seat} />)}
      </div>
    </div>
  );
}
