// The drawn textures. Each paints in cells, round the origin.
import { COLUMNS, REACH, ROWS } from '../../core/rules/board';
import { COLUMN_PITCH, RIM, TRAY_HEIGHT, TRAY_WIDTH, TUBE_WIDTH } from './geometry';

export interface Drawing {
  width: number;
  height: number;
  paint(pen: Pen, options: { cell: number; highContrast: boolean }): void;
}

type Pen = CanvasRenderingContext2D;
type Paint = string | CanvasGradient;

/** As in styles/base.css. */
export const YELLOW = '#ffd43b';
const INK = '#14122b';

function box(pen: Pen, width: number, height: number, radius: number, x = 0, y = 0): void {
  pen.beginPath();
  pen.roundRect(x - width / 2, y - height / 2, width, height, radius);
}

function disc(pen: Pen, radius: number, x = 0, y = 0): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

function fill(pen: Pen, paint: Paint): void {
  pen.fillStyle = paint;
  pen.fill();
}

function stroke(pen: Pen, paint: Paint, width: number): void {
  pen.strokeStyle = paint;
  pen.lineWidth = width;
  pen.stroke();
}

function blend(gradient: CanvasGradient, ...colours: string[]): CanvasGradient {
  for (const [index, colour] of colours.entries())
    gradient.addColorStop(index / (colours.length - 1), colour);
  return gradient;
}

/** Shadows ignore the canvas's scale, so they take their blur in pixels. */
function glowing(pen: Pen, colour: string, blurPixels: number, draw: () => void): void {
  pen.save();
  pen.shadowColor = colour;
  pen.shadowBlur = blurPixels;
  draw();
  pen.restore();
}

function paintWood(pen: Pen, cell: number): void {
  box(pen, TRAY_WIDTH, TRAY_HEIGHT, 0.7);
  const wood = blend(pen.createLinearGradient(-4, -8, 4, 8), '#f0c488', '#d0955a', '#dca869', '#a86a38');
  glowing(pen, '#000a', 0.4 * cell, () => fill(pen, wood));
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
  width: TRAY_WIDTH + 1,
  height: TRAY_HEIGHT + 1,
  paint(pen, { cell, highContrast }) {
    if (!highContrast) paintWood(pen, cell);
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

const outline = (width: number, height: number, radius: number, thickness: number): Drawing => ({
  width: width + 0.8,
  height: height + 0.8,
  paint(pen, { cell }) {
    box(pen, width, height, radius);
    stroke(pen, '#2b1a00aa', thickness + 0.05);
    glowing(pen, YELLOW, 0.18 * cell, () => stroke(pen, YELLOW, thickness));
  },
});

const ball = (radius: number, ...colours: string[]): Drawing => ({
  width: 2 * radius,
  height: 2 * radius,
  paint(pen) {
    disc(pen, radius * 0.96);
    fill(pen, blend(pen.createRadialGradient(-0.3 * radius, -0.35 * radius, 0, 0, 0, radius), ...colours));
  },
});

const halo = (radius: number, ...colours: string[]): Drawing => ({
  width: 2 * radius,
  height: 2 * radius,
  paint(pen) {
    disc(pen, radius);
    fill(pen, blend(pen.createRadialGradient(0, 0, 0, 0, 0, radius), ...colours));
  },
});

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

export const label = (text: string, colour: string): Drawing => ({
  width: 7.4,
  height: 1.5,
  paint(pen, { cell }) {
    // Text is set in pixels: browsers round a font size of under one unit.
    pen.scale(1 / cell, 1 / cell);
    Object.assign(pen, {
      font: `700 ${0.95 * cell}px Fredoka, sans-serif`,
      textAlign: 'center',
      textBaseline: 'middle',
    });
    Object.assign(pen, { lineJoin: 'round', lineWidth: 0.22 * cell, strokeStyle: INK, fillStyle: colour });
    pen.strokeText(text, 0, 0);
    pen.fillText(text, 0, 0);
  },
});

export const DRAWINGS = {
  tray,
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
  warning: {
    width: TRAY_WIDTH + 1.4,
    height: TRAY_HEIGHT + 1.4,
    paint(pen, { cell }) {
      box(pen, TRAY_WIDTH - RIM, TRAY_HEIGHT - RIM, 0.55);
      glowing(pen, '#ff2040', 0.5 * cell, () => stroke(pen, '#ff3850', RIM));
    },
  },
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
  queued: ball(0.25, '#ffffff', '#ffb3c0', '#d6336c'),
  queuedStone: ball(0.25, '#d8d4cc', '#8d8a86', '#454341'),
  flash: halo(0.7, '#fff', '#fffd', '#fff6', '#fff0'),
  comet: halo(0.45, '#fff', '#ffe9ef', '#ff6b9588', '#ff6b9500'),
  sparkR: ball(0.15, '#fff', '#ff4d5e', '#e5203c'),
  sparkO: ball(0.15, '#fff', '#ffb13d', '#ff9a1f'),
  sparkG: ball(0.15, '#fff', '#4be085', '#1fb85a'),
  sparkB: ball(0.15, '#fff', '#58a8ff', '#2272f0'),
  sparkK: ball(0.15, '#fff', '#d5d1f5', '#8d89b8'),
} satisfies Record<string, Drawing>;
