import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Frame } from '../../core/puzzles/puzzle';
import { type Board, COLUMNS, REACH, slideRoom } from '../../core/rules/board';
import { LiveBoard } from '../components/live-board';
import { type BoardPoint, columnAt, Drag } from '../input/drag';
import type { Hands } from './use-attempt';

interface Props {
  start: Board;
  frame: Frame;
  /** Left out where the board is only shown. */
  hands?: Hands;
}

export function PuzzleBoard({ start, frame: { board, run, links }, hands }: Props): JSX.Element {
  // No column can slide further than its own length.
  const reach = Math.min(REACH, Math.max(...start.columns.map(({ marbles }) => marbles.length)) - 1);
  const held = useRef<{ pointerId: number; drag: Drag; column: number; moved: boolean } | null>(null);

  // A match ends a drag, and takes the surface away before the pointer is lifted.
  if (hands === undefined) held.current = null;

  const pointOf = ({ clientX, clientY, currentTarget }: PointerEvent): BoardPoint => {
    const { left, top, width, height } = (currentTarget as HTMLElement).getBoundingClientRect();
    return {
      x: ((clientX - left) / width) * COLUMNS - 0.5,
      y: ((clientY - top) / height - 0.5) * (2 * reach + 1),
    };
  };
  const grab = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    const point = pointOf(event);
    (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
    const column = columnAt(point);
    held.current = {
      pointerId: event.pointerId,
      drag: new Drag(point, slideRoom(board.columns[column])),
      column,
      moved: false,
    };
  };
  // Every key counts here, so the cursor walks only for a slide or a tap, and not for a swipe.
  const move = (event: PointerEvent): void => {
    const gesture = held.current;
    if (gesture?.pointerId !== event.pointerId) return;
    for (const key of gesture.drag.moveTo(pointOf(event))) {
      gesture.moved = true;
      if (key !== 'T') hands?.aim(gesture.column, gesture);
      hands?.press(key, gesture);
    }
  };
  const letGo = ({ pointerId, type }: PointerEvent): void => {
    if (held.current?.pointerId !== pointerId) return;
    if (type === 'pointerup' && !held.current.moved) hands?.aim(held.current.column, held.current);
    held.current = null;
  };

  return (
    <div class="puzzle-board" style={{ '--rows': 2 * reach + 1 }}>
      <LiveBoard board={board} reach={reach}>
        {hands && (
          <div
            class="drag-surface"
            // Otherwise a quick drag ends in an unseen fling, which swallows the next tap.
            onTouchStart={(event) => event.preventDefault()}
            onPointerDown={grab}
            onPointerMove={move}
            onPointerUp={letGo}
            onPointerCancel={letGo}
          />
        )}
      </LiveBoard>
      {run !== null && (links > 1 || run.size === 5) && (
        <p key={links} class="call-out">
          {links > 1 ? `Link ${links}` : 'Five!'}
        </p>
      )}
    </div>
  );
}
