// The overlay that numbers the marbles of a chain. ui/diagram/board-diagram.css draws the same one in HTML.
import { type Drawing, disc, fill, INK, stroke } from './pen';

/** A ring round a marble, with the number of its link unless that is null. */
export const linkRing = (link: number | null, colour: string): Drawing => ({
  width: 1.3,
  height: 1.3,
  paint(pen, { cell }) {
    disc(pen, 0.47);
    stroke(pen, INK, 0.14);
    stroke(pen, colour, 0.08);
    if (link === null) return;
    // The number is off centre, so that the pattern which tells the colours apart still shows.
    const [x, y] = [-0.3, -0.22];
    disc(pen, 0.27, x, y);
    fill(pen, colour);
    stroke(pen, INK, 0.05);
    // The text is sized in pixels and not in cells, because browsers round a font size of under one unit.
    pen.scale(1 / cell, 1 / cell);
    Object.assign(pen, {
      font: `700 ${0.46 * cell}px Fredoka, sans-serif`,
      textAlign: 'center',
      textBaseline: 'middle',
      fillStyle: INK,
    });
    pen.fillText(String(link), x * cell, (y + 0.02) * cell, 0.44 * cell);
  },
});

/** An arrowhead at the foot of a marble. It is turned upside down for a marble that rises. */
export const fallArrow = (colour: string): Drawing => ({
  width: 1,
  height: 1.6,
  paint(pen) {
    pen.beginPath();
    pen.moveTo(-0.14, 0.3);
    pen.lineTo(0.38, 0.3);
    pen.lineTo(0.12, 0.68);
    pen.closePath();
    pen.lineJoin = 'round';
    stroke(pen, INK, 0.1);
    fill(pen, colour);
  },
});
