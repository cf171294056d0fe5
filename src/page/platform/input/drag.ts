import { clamp } from '../../../core/common/range';
import { COLUMNS, type Key } from '../../../core/rules/board';

/** A position on a board in cells: x is the column from 0, y the rows below the pitch line. */
export interface BoardPoint {
  x: number;
  y: number;
}

export const columnAt = ({ x }: BoardPoint): number => clamp(Math.round(x), { min: 0, max: COLUMNS - 1 });

/** How far a pointer travels before its direction is decided. */
const SLOP = 0.35;
/** A marble follows once the pointer is this far into the next cell. */
const THRESHOLD = 0.6;
const LINE_REACH = 1.2;

/** One pointer's gesture on a board: up and down slides its column, and sideways along the line rotates. */
export class Drag {
  private axis: 'x' | 'y' | null = null;
  private steps = 0;

  /** Travel beyond the column's `limits` is not counted, so that coming back undoes no more than was done. */
  constructor(
    private readonly start: BoardPoint,
    private readonly limits: { up: number; down: number },
  ) {}

  /** The keys that bring the board up to where the pointer now is. */
  moveTo(point: BoardPoint): Key[] {
    const travel = { x: point.x - this.start.x, y: point.y - this.start.y };
    if (this.axis === null) {
      if (Math.hypot(travel.x, travel.y) < SLOP) return [];
      this.axis = Math.abs(travel.x) > Math.abs(travel.y) && Math.abs(this.start.y) <= LINE_REACH ? 'x' : 'y';
    }
    if (this.axis === 'x') {
      // The line only turns right, and a swipe turns it once: a quick flick would otherwise overshoot.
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
