import { threatTo } from '../../core/match/emphasis';
import { countBelow, REACH, ROWS } from '../../core/rules/board';
import { landingsOf, overflowOf } from '../../core/rules/landings';
import type { Side } from '../../core/rules/side';
import { type DrawingContext, place, swap } from './drawing-context';
import { BEAD_PITCH } from './drawings/queue';
import type { Point } from './geometry';
import type { Image } from './image';
import { digitsOf, Lettering } from './lettering';
import { Z_ORDER } from './z-order';

/** The most beads that fit in the tube, leaving space for the number tag after them. */
const MOST_BEADS = ROWS / BEAD_PITCH - 3;
const TAGGED_FROM = 3;
/** The overflow warning sits on the tray's top rim. */
const WARNING_ROW = -7.66;
const TAG_SCALES = { light: 0.62, heavy: 0.85, deadly: 1 };

/**
 * Draws the incoming queue: beads in a tube, their number, and the cells that they will fill. The beads have no marble
 * colours, because those are dealt only on landing.
 */
export class QueueView {
  private readonly beads: Image;
  private readonly stones: Image[] = [];
  private readonly marks: { top: Image; bottom: Image }[];
  private readonly tag: Image;
  private readonly number: Lettering;
  private readonly plate: Image;
  private readonly warning: Lettering;

  constructor(private readonly context: DrawingContext) {
    const { geometry } = context;
    place(context, 'tube', Z_ORDER.tray).setX(geometry.tubeX);
    this.beads = place(context, 'lightBeads', Z_ORDER.lane).setX(geometry.tubeX);
    this.marks = [0, 1, 2, 3, 4].map((column) => {
      const strip = (): Image =>
        place(context, 'lightMarks', Z_ORDER.glow).setX(Math.round(geometry.x(column)));
      return { top: strip(), bottom: strip() };
    });
    this.tag = place(context, 'lightTag', Z_ORDER.guide);
    this.number = new Lettering(context);
    this.plate = place(context, 'overflowPlate', Z_ORDER.guide).setY(geometry.y(WARNING_ROW));
    this.warning = new Lettering(context);
  }

  /** Where the next bead goes in a queue of this length. */
  tailOf(length: number): Point {
    const { geometry } = this.context;
    const row = (Math.min(length, MOST_BEADS) + 0.5) * BEAD_PITCH - ROWS / 2;
    return { x: geometry.tubeX, y: Math.round(geometry.y(row)) };
  }

  /** `over` says that the round has ended, which hides the overflow warning. */
  draw(side: Side, over: boolean): void {
    const { context } = this;
    const { incoming, board } = side;
    const threat = threatTo(side);
    this.crop(
      swap(context, this.beads, `${threat}Beads`),
      0,
      Math.min(incoming.length, MOST_BEADS) * BEAD_PITCH,
    );
    this.drawStones(side);
    this.drawWarning(over ? 0 : overflowOf(side));

    landingsOf(side).forEach(({ top, bottom }, column) => {
      const [strips, stack] = [this.marks[column], board.columns[column]];
      this.crop(swap(context, strips.top, `${threat}Marks`), REACH - stack.above - top, top);
      this.crop(swap(context, strips.bottom, `${threat}Marks`), REACH + countBelow(stack) + 1, bottom);
    });
    this.drawTag(side);
  }

  private drawTag(side: Side): void {
    const { context } = this;
    const { incoming } = side;
    const threat = threatTo(side);
    const tagged = incoming.length >= TAGGED_FROM;
    const scale = TAG_SCALES[threat];
    const { x, y: tailY } = this.tailOf(incoming.length);
    const y = tailY + 0.45 * scale * context.geometry.cell;
    swap(context, this.tag, `${threat}Tag`).setVisible(tagged).setPosition(x, y).setScale(scale);
    const digits = tagged ? digitsOf(incoming.length) : [];
    this.number.draw(digits, { x, y, scale: scale * Math.min(1, 1.85 / digits.length), alpha: 1 });
  }

  private drawWarning(overflow: number): void {
    const { x, y } = this.plate.setVisible(overflow > 0);
    this.warning.draw(overflow > 0 ? ['overflow', ...digitsOf(overflow)] : [], {
      x,
      y,
      scale: 0.6,
      alpha: 1,
    });
  }

  private drawStones({ incoming }: Side): void {
    for (let index = 0; index < MOST_BEADS; index++) {
      const stone = incoming[index]?.stone === true;
      if (stone && !this.stones[index]) {
        const { x, y } = this.tailOf(index);
        this.stones[index] = place(this.context, 'stoneBead', Z_ORDER.marble).setPosition(x, y);
      }
      this.stones[index]?.setVisible(stone);
    }
  }

  /** Crops a strip to a height of `rows` cells, starting `skipped` cells from its top. */
  private crop(strip: Image, skipped: number, rows: number): void {
    const { cell } = this.context.geometry;
    if (strip.setVisible(rows > 0).visible) strip.cropRows(skipped * cell, rows * cell);
  }
}
