import { clamp } from '../../../core/common/range';
import { COLUMNS, type Key } from '../../../core/rules/board';

/** A position on a board in cells: x is the column from 0, y the rows below the pitch line. */
export interface BoardPoint {
  x: number;
  y: number;
}

export const columnAt = ({ x }: BoardPoint): number => clamp(Math.round(x), { min: 0, max: COLUMNS - 1 });

/** How far a pointer travels, in cells, before the direction of its drag is decided. */
const SLOP = 0.35;
/** A marble follows once the pointer is this far into the next cell. */
const THRESHOLD = 0.6;
/** A sideways drag counts only if it starts within this many cells of the pitch line. */
const LINE_REACH = 1.2;

/** Turns one pointer's drag into keys. Dragging up or down slides a column, and swiping along the line rotates it. */
export class Drag {
  private axis: 'x' | 'y' | null = null;
  private steps = 0;

  /**
   * `limits` is how far the column can slide each way. Travel beyond that is not counted, so that dragging back undoes
   * no more than was done.
   */
  constructor(
    private readonly start: BoardPoint,
    private readonly limits: { up: number; down: number },
  ) {}

  /** Returns the keys that make the board catch up with the pointer's new position. */
  moveTo(point: BoardPoint): Key[] {
    const travel = { x: point.x - this.start.x, y: point.y - this.start.y };
    if (this.axis === null) {
      if (Math.hypot(travel.x, travel.y) < SLOP) return [];
      this.axis = Math.abs(travel.x) > Math.abs(travel.y) && Math.abs(this.start.y) <= LINE_REACH ? 'x' : 'y';
    }
    if (this.axis === 'x') {
      // The line only rotates to the right. One swipe rotates it once, because a quick flick would overshoot.
      if (this.steps > 0 || travel.x < THRESHOLD) return [];
      this.steps = 1;
      return ['T'];
    }
    const keys: Key[] = [];
    for (; travel.y - this.steps >= THRESHOLD && this.steps < this.limits.down; this.steps++) keys.push('D');
    for (; this.steps - travel.y >= THRESHOLD && this.steps > -this.limits.up; this.steps--) keys.push('U');
    return keys;
  }
}
