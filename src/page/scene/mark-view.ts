import type { Mark } from '../../core/coach/trace';
import type { Board } from '../../core/rules/board';
import type { DrawingContext } from './drawing-context';
import { Image } from './image';
import type { MarbleSprite } from './marble-sprite';
import { Z_ORDER } from './z-order';

/** Draws the overlay of a chain: a numbered ring on each of its marbles, and an arrow on those that will fall in. */
export class MarkView {
  private marks: readonly Mark[] = [];
  /** The images of each mark. */
  private images: Image[][] = [];

  constructor(private readonly context: DrawingContext) {}

  /** The marks follow their sprites. Their images are made again only when `marks` is another array. */
  draw(marks: readonly Mark[], { columns }: Board<MarbleSprite>): void {
    const { geometry } = this.context;
    if (marks !== this.marks) {
      for (const image of this.images.flat()) image.destroy();
      this.marks = marks;
      this.images = marks.map((mark) => this.imagesFor(mark));
    }
    marks.forEach(({ column, row }, index) => {
      const { marbles, above } = columns[column];
      const sprite = marbles[above + row] ?? { column, row };
      for (const image of this.images[index])
        image.setPosition(Math.round(geometry.x(sprite.column)), Math.round(geometry.y(sprite.row)));
    });
  }

  private imagesFor({ link, row, falls }: Mark): Image[] {
    const { scene, textureCache } = this.context;
    const ring = new Image(scene, 0, 0, textureCache.ring(link)).setDepth(Z_ORDER.mark);
    if (!falls) return [ring];
    const arrow = new Image(scene, 0, 0, textureCache.arrow(link)).setDepth(Z_ORDER.arrow);
    return [ring, arrow.setRotation(row > 0 ? Math.PI : 0)];
  }
}
