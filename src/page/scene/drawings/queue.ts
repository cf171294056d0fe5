// The incoming queue: its tube, its beads and the cells that it will fill.
import { ROWS } from '../../../core/rules/board';
import { TUBE_WIDTH } from '../geometry';
import { ball, blend, box, type Drawing, disc, fill, INK, stroke } from './pen';

export const BEAD_PITCH = 0.5;

/** A vertical strip that repeats one shape. Cropping it draws any number of them for the cost of one image. */
const strip = (width: number, pitch: number, paintOne: Drawing['paint']): Drawing => ({
  width,
  height: ROWS,
  paint(pen, options) {
    pen.translate(0, (pitch - ROWS) / 2);
    for (let filled = 0; filled < ROWS; filled += pitch) {
      paintOne(pen, options);
      pen.translate(0, pitch);
    }
  },
});

const beads = (...colours: string[]): Drawing =>
  strip(BEAD_PITCH, BEAD_PITCH, ball(BEAD_PITCH / 2, ...colours).paint);

/**
 * The marks on the cells that incoming marbles will fill. They are hollow and dashed, so as not to look like marbles.
 */
const marks = (colour: string): Drawing =>
  strip(1, 1, (pen) => {
    disc(pen, 0.37);
    fill(pen, `${colour}30`);
    pen.setLineDash([0.17, 0.1206]);
    stroke(pen, colour, 0.06);
  });

const tag = (colour: string): Drawing => ({
  width: 1.5,
  height: 1.5,
  paint(pen) {
    disc(pen, 0.68);
    fill(pen, colour);
    stroke(pen, INK, 0.1);
  },
});

export const QUEUE_DRAWINGS = {
  tube: {
    width: TUBE_WIDTH + 0.1,
    height: ROWS + 0.3,
    paint(pen, { highContrast }) {
      box(pen, TUBE_WIDTH, ROWS + 0.2, TUBE_WIDTH / 2);
      fill(
        pen,
        blend(pen.createLinearGradient(-0.3, 0, 0.3, 0), '#ffffff30', '#14122b88', '#14122b88', '#ffffff18'),
      );
      stroke(pen, highContrast ? '#fff' : '#ffffff55', 0.035);
    },
  },
  overflowPlate: {
    width: 5.8,
    height: 0.8,
    paint(pen) {
      box(pen, 5.6, 0.68, 0.3);
      fill(pen, '#e0102f');
      stroke(pen, INK, 0.08);
    },
  },
  stoneBead: ball(BEAD_PITCH / 2, '#d8d4cc', '#8d8a86', '#454341'),
  lightBeads: beads('#ffffff', '#ffb3c0', '#d6336c'),
  heavyBeads: beads('#fff6d0', '#ffa51f', '#c24e00'),
  deadlyBeads: beads('#ffd0d0', '#ff2040', '#8f0018'),
  lightMarks: marks('#ffb3c0'),
  heavyMarks: marks('#ffa51f'),
  deadlyMarks: marks('#ff4d5e'),
  lightTag: tag('#d6336c'),
  heavyTag: tag('#f07c00'),
  deadlyTag: tag('#ff2040'),
} satisfies Record<string, Drawing>;
