import type { JSX } from 'preact';
import type { Device } from '../../../core/match/record';
import type { Seat } from '../../../core/rules/events';
import type { BoardPoint } from '../../platform/input/drag';
import type { HumanInput } from '../../platform/input/human-input';
import { BoardGeometry } from '../../scene/geometry';
import type { Session } from './session';

/** Stops the browser from treating a flick as a scrolling fling, which would use up the next tap to stop it. */
const keepTouch = (event: TouchEvent): void => event.preventDefault();

export const deviceOf = ({ pointerType }: PointerEvent): Device =>
  pointerType === 'mouse' ? 'mouse' : 'touch';

function pointerHandlers(input: HumanInput, seat: Seat): Record<string, (event: PointerEvent) => void> {
  const locate = ({ currentTarget, clientX, clientY }: PointerEvent): BoardPoint =>
    new BoardGeometry((currentTarget as Element).getBoundingClientRect(), seat).locate({
      x: clientX,
      y: clientY,
    });
  const release = ({ pointerId, type }: PointerEvent): void =>
    input.pointerUp(seat, pointerId, type === 'pointercancel');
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

interface Props {
  session: Session;
  seat: Seat;
  /** What a screen reader says of the board. */
  label?: string;
}

/** The empty box that the scene draws a board into. On a person's board it also takes the pointer's gestures. */
export function BoardSlot({
  session: { input, humans },
  seat,
  label = `Board ${seat + 1}`,
}: Props): JSX.Element {
  const handlers = input && humans.includes(seat) ? pointerHandlers(input, seat) : null;
  return (
    <div
      class={`slot slot-${seat} ${handlers ? 'playable' : ''}`}
      role="img"
      aria-label={label}
      onTouchStart={handlers ? keepTouch : undefined}
      {...handlers}
    />
  );
}
