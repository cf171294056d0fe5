// A board's measurements, in cells. The page lays out a slot of this shape, and the scene draws in it.
import { CENTRE_COLUMN, COLUMNS, ROWS } from '../../core/rules/board';
import type { Seat } from '../../core/rules/events';

export const COLUMN_PITCH = 1.16;
export const RIM = 0.42;
export const TRAY_WIDTH = COLUMNS * COLUMN_PITCH + 2 * RIM;
export const TRAY_HEIGHT = ROWS + 2 * RIM;
export const TUBE_WIDTH = 0.6;
/** The `.slot` rule in src/page/ui/arena/arena.css must give the slot this same shape. */
export const SLOT_WIDTH = 7.5;
export const SLOT_HEIGHT = 16;

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

/** Where a board lies, in pixels. The incoming tube is on the side that faces the opponent. */
export class BoardGeometry {
  readonly cell: number;
  /** The middle of the pitch line. */
  readonly centre: Point;
  readonly tubeX: number;
  /** The direction of the opponent: 1 for right, -1 for left, and 0 for a board that stands alone. */
  readonly inward: number;

  /** `side` is 0 for a board on the left and 1 for one on the right. With null, it has no tube and is centred. */
  constructor(slot: Box, side: Seat | null) {
    this.cell = Math.max(2, Math.floor(Math.min(slot.width / SLOT_WIDTH, slot.height / SLOT_HEIGHT)));
    const inward = side === null ? 0 : 1 - 2 * side;
    this.inward = inward;
    const middle = slot.x + slot.width / 2;
    this.centre = {
      x: Math.round(middle - (inward * this.cell * (SLOT_WIDTH - TRAY_WIDTH)) / 2),
      y: Math.round(slot.y + slot.height / 2),
    };
    this.tubeX = Math.round(middle + (inward * this.cell * (SLOT_WIDTH - TUBE_WIDTH)) / 2);
  }

  x(column: number): number {
    return this.centre.x + (column - CENTRE_COLUMN) * COLUMN_PITCH * this.cell;
  }

  /** `row` counts down from the pitch line. */
  y(row: number): number {
    return this.centre.y + row * this.cell;
  }

  /** The column and row under a pixel, with fractions. */
  locate({ x, y }: Point): Point {
    return {
      x: (x - this.centre.x) / (COLUMN_PITCH * this.cell) + CENTRE_COLUMN,
      y: (y - this.centre.y) / this.cell,
    };
  }
}
