// The drawings of the tray, the pitch line and the cursor, and of the rims that show danger, overflow or a win.
import { COLUMNS, REACH, ROWS } from '../../../core/rules/board';
import { COLUMN_PITCH, RIM, TRAY_HEIGHT, TRAY_WIDTH } from '../geometry';
import { blend, box, type Drawing, disc, fill, glowing, INK, type Pen, stroke, YELLOW } from './pen';

const HAZE_BANDS = 5;

/** Paints a glow that fades outward from the path in bands. A real blur of so large a shape would stall each layout. */
function haze(pen: Pen, colour: string, from: number, reach: number): void {
  for (let band = 1; band <= HAZE_BANDS; band++) stroke(pen, colour, from + (2 * reach * band) / HAZE_BANDS);
}

function paintWood(pen: Pen): void {
  box(pen, TRAY_WIDTH, TRAY_HEIGHT, 0.7);
  haze(pen, '#0000000f', 0, 0.25);
  const wood = blend(pen.createLinearGradient(-4, -8, 4, 8), '#f0c488', '#d0955a', '#dca869', '#a86a38');
  fill(pen, wood);
  pen.save();
  pen.clip();
  for (let line = 0; line < 70; line++) {
    const x = (line / 69 - 0.5) * TRAY_WIDTH;
    pen.beginPath();
    pen.moveTo(x, -8);
    pen.bezierCurveTo(x + 0.2 * Math.sin(line * 0.7), -3, x + 0.2 * Math.cos(line * 0.5), 3, x, 8);
    stroke(pen, `rgb(110 60 20 / ${0.1 + 0.09 * Math.sin(line * line)})`, 0.025);
  }
  pen.restore();
  box(pen, TRAY_WIDTH - 0.08, TRAY_HEIGHT - 0.08, 0.66);
  stroke(pen, blend(pen.createLinearGradient(0, -8, 0, 8), '#fff0d0', '#fff0d044', '#5c3416'), 0.07);
}

const tray: Drawing = {
  width: TRAY_WIDTH + 0.6,
  height: TRAY_HEIGHT + 0.6,
  paint(pen, { highContrast }) {
    if (!highContrast) paintWood(pen);
    box(pen, TRAY_WIDTH - 2 * RIM + 0.16, ROWS + 0.16, 0.5);
    fill(pen, highContrast ? '#000' : '#3a3868');
    stroke(pen, highContrast ? '#fff' : '#5c3416', 0.08);
    for (let column = 0; column < COLUMNS; column++) {
      const x = (column - 2) * COLUMN_PITCH;
      box(pen, 1.04, ROWS, 0.52, x);
      const groove = blend(
        pen.createLinearGradient(x - 0.52, 0, x + 0.52, 0),
        '#1c1a3c',
        '#33315e',
        '#3f3d70',
        '#35335f',
      );
      fill(pen, highContrast ? '#1c1c1c' : groove);
      stroke(pen, '#ffffff14', 0.03);
      for (let row = -REACH; row <= REACH; row++) {
        disc(pen, 0.06, x, row);
        fill(pen, highContrast ? '#777' : '#ffffff1c');
      }
    }
    box(pen, COLUMNS * COLUMN_PITCH + 0.3, 1.06, 0.4);
    fill(pen, '#ffd43b33');
  },
};

/** Where the rim breaks when the tray bursts, as [side, row]. The side is -1 for left and 1 for right. */
export const BREAKS = [
  [-1, -5.6],
  [1, -6.4],
  [1, -2.6],
  [-1, -1.2],
  [1, 2],
  [-1, 3.4],
  [1, 6.2],
  [-1, 7],
];

const brokenTray: Drawing = {
  ...tray,
  paint(pen, options) {
    tray.paint(pen, options);
    for (const [side, row] of BREAKS) {
      const jagged = (points: number[][]): void => {
        pen.beginPath();
        for (const [inward, down] of points) pen.lineTo(side * (TRAY_WIDTH / 2 - inward), row + side * down);
      };
      pen.globalCompositeOperation = 'source-atop';
      jagged([
        [0.6, 0],
        [1.3, 0.4],
        [1.6, 0.1],
        [2.3, 0.9],
        [2.5, 0.7],
        [3.1, 1.5],
      ]);
      stroke(pen, options.highContrast ? '#fff' : '#0b0a1c', 0.08);
      pen.globalCompositeOperation = 'destination-out';
      jagged([
        [-1, -1.6],
        [0.25, -0.9],
        [0.15, -1.3],
        [0.6, -0.5],
        [0.95, 0.1],
        [0.45, 0.4],
        [0.4, 1.2],
        [0.1, 0.8],
        [-1, 1.5],
      ]);
      fill(pen, '#000');
    }
  },
};

const outline = (width: number, height: number, radius: number, thickness: number): Drawing => ({
  width: width + 0.8,
  height: height + 0.8,
  paint(pen, { cell }) {
    box(pen, width, height, radius);
    stroke(pen, '#2b1a00aa', thickness + 0.05);
    glowing(pen, YELLOW, 0.18 * cell, () => stroke(pen, YELLOW, thickness));
  },
});

const rim = (glow: string, colour: string): Drawing => ({
  width: tray.width,
  height: tray.height,
  paint(pen) {
    box(pen, TRAY_WIDTH - RIM, TRAY_HEIGHT - RIM, 0.55);
    haze(pen, `${glow}1a`, RIM, 0.25);
    stroke(pen, colour, RIM);
  },
});

const warningRim = rim('#ff2040', '#ff3850');

/** The overflow rim is striped, so that it differs from the warning rim by more than colour. */
const overflowRim: Drawing = {
  ...warningRim,
  paint(pen, options) {
    rim('#ff2040', YELLOW).paint(pen, options);
    pen.setLineDash([0.48, 0.48]);
    stroke(pen, INK, RIM);
  },
};

export const TRAY_DRAWINGS = {
  tray,
  brokenTray,
  warningRim,
  overflowRim,
  winnerRim: rim(YELLOW, '#ffe27a'),
  pitchLine: outline(TRAY_WIDTH - 0.3, 1.16, 0.42, 0.085),
  cursor: outline(1.08, 1.08, 0.54, 0.13),
  lane: {
    width: 1.04,
    height: ROWS,
    paint(pen) {
      box(pen, 1.04, ROWS, 0.52);
      fill(pen, blend(pen.createLinearGradient(0, -7.5, 0, 7.5), '#ffe68a14', '#ffe68a66', '#ffe68a14'));
    },
  },
} satisfies Record<string, Drawing>;
