// Words and digits, each painted once and then set side by side. Painting a new label during play would delay a frame.
import { type Drawing, disc, fill, INK, stroke, YELLOW } from './pen';

/** The extra width that a glyph's texture has for its outline, in cells. */
export const GLYPH_MARGIN = 0.3;

const glyph = (text: string, advance: number, colour = '#ffffff', size = 1): Drawing => ({
  width: size * (advance + GLYPH_MARGIN),
  height: size * 1.5,
  paint(pen, { cell }) {
    // The text is sized in pixels and not in cells, because browsers round a font size of under one unit.
    const em = size * cell;
    pen.scale(1 / cell, 1 / cell);
    Object.assign(pen, {
      font: `700 ${em}px Fredoka, sans-serif`,
      textAlign: 'center',
      textBaseline: 'middle',
    });
    Object.assign(pen, { lineJoin: 'round', lineWidth: 0.2 * em, strokeStyle: INK, fillStyle: colour });
    pen.strokeText(text, 0, 0.04 * em, advance * em);
    pen.fillText(text, 0, 0.04 * em, advance * em);
  },
});

const digit = (value: number): Drawing => glyph(String(value), 0.6);
const count = (text: string): Drawing => glyph(text, 0.6 * text.length, YELLOW, 2.6);

export const LETTER_DRAWINGS = {
  0: digit(0),
  1: digit(1),
  2: digit(2),
  3: digit(3),
  4: digit(4),
  5: digit(5),
  6: digit(6),
  7: digit(7),
  8: digit(8),
  9: digit(9),
  plus: glyph(' +', 0.85),
  four: glyph('Four', 2.1),
  five: glyph('Five!', 2.2, YELLOW),
  jackpot: glyph('Jackpot!', 3.9, YELLOW),
  chain: glyph('Chain ×', 3.3, '#9fe8ff'),
  longChain: glyph('Chain ×', 3.3, '#7dffb0'),
  greatChain: glyph('Chain ×', 3.3, '#ff9ff0'),
  overflow: glyph('Overflow! Clear ', 7.2),
  count1: count('1'),
  count2: count('2'),
  count3: count('3'),
  go: count('Go!'),
} satisfies Record<string, Drawing>;

export type Glyph = keyof typeof LETTER_DRAWINGS;

/** A round badge with a glyph, given as a path on a 24-unit grid. */
export const keyBadge = (path: string, colour: string): Drawing => ({
  width: 1,
  height: 1,
  paint(pen) {
    disc(pen, 0.42);
    fill(pen, colour);
    stroke(pen, INK, 0.07);
    pen.scale(0.028, 0.028);
    pen.translate(-12, -12);
    pen.lineWidth = 3.6;
    pen.lineCap = pen.lineJoin = 'round';
    pen.stroke(new Path2D(path));
  },
});
