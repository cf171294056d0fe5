import { DEPTH } from './depth';
import { GLYPH_MARGIN, type Glyph, LETTER_DRAWINGS } from './drawings/letters';
import { type Easel, place, swap } from './easel';
import type { Image } from './image';
import type { Pose } from './particles';

export const digitsOf = (value: number): Glyph[] => Array.from(String(value), Number) as Glyph[];

const advanceOf = (glyph: Glyph): number => LETTER_DRAWINGS[glyph].width - GLYPH_MARGIN;

export const widthOf = (glyphs: readonly Glyph[]): number =>
  glyphs.reduce((sum: number, glyph) => sum + advanceOf(glyph), 0);

/** A line of glyphs, centred on a point. */
export class Lettering {
  private readonly images: Image[] = [];

  constructor(private readonly easel: Easel) {}

  draw(glyphs: readonly Glyph[], { x, y, scale, alpha }: Pose): void {
    const { easel, images } = this;
    const unit = scale * easel.geometry.cell;
    let left = x - (unit * widthOf(glyphs)) / 2;
    glyphs.forEach((glyph, index) => {
      const advance = unit * advanceOf(glyph);
      images[index] ??= place(easel, glyph, DEPTH.label);
      swap(easel, images[index], glyph)
        .setPosition(left + advance / 2, y)
        .setScale(scale)
        .setAlpha(alpha);
      left += advance;
    });
    for (let index = glyphs.length; index < images.length; index++) images[index].setAlpha(0);
  }
}
