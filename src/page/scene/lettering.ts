import { type DrawingContext, place, swap } from './drawing-context';
import { GLYPH_MARGIN, type Glyph, LETTER_DRAWINGS } from './drawings/letters';
import type { Image } from './image';
import type { Pose } from './particles';
import { Z_ORDER } from './z-order';

export const digitsOf = (value: number): Glyph[] => Array.from(String(value), Number) as Glyph[];

const advanceOf = (glyph: Glyph): number => LETTER_DRAWINGS[glyph].width - GLYPH_MARGIN;

export const widthOf = (glyphs: readonly Glyph[]): number =>
  glyphs.reduce((sum: number, glyph) => sum + advanceOf(glyph), 0);

/** A line of glyphs, centred on a point. */
export class Lettering {
  private readonly images: Image[] = [];

  constructor(private readonly context: DrawingContext) {}

  draw(glyphs: readonly Glyph[], { x, y, scale, alpha }: Pose): void {
    const { context, images } = this;
    const unit = scale * context.geometry.cell;
    let left = x - (unit * widthOf(glyphs)) / 2;
    glyphs.forEach((glyph, index) => {
      const advance = unit * advanceOf(glyph);
      images[index] ??= place(context, glyph, Z_ORDER.label);
      swap(context, images[index], glyph)
        .setPosition(left + advance / 2, y)
        .setScale(scale)
        .setAlpha(alpha);
      left += advance;
    });
    for (let index = glyphs.length; index < images.length; index++) images[index].setAlpha(0);
  }
}
