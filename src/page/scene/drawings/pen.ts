// Helpers for painting textures on a canvas. A drawing measures in cells, and is centred on the origin.
export interface Drawing {
  width: number;
  height: number;
  paint(pen: Pen, options: { cell: number; highContrast: boolean }): void;
}

export type Pen = CanvasRenderingContext2D;
type Paint = string | CanvasGradient;

/** These two colours are the same as `--yellow` and `--ink` in src/page/base.css. */
export const YELLOW = '#ffd43b';
export const INK = '#14122b';

export function box(pen: Pen, width: number, height: number, radius: number, x = 0, y = 0): void {
  pen.beginPath();
  pen.roundRect(x - width / 2, y - height / 2, width, height, radius);
}

export function disc(pen: Pen, radius: number, x = 0, y = 0): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

export function fill(pen: Pen, paint: Paint): void {
  pen.fillStyle = paint;
  pen.fill();
}

export function stroke(pen: Pen, paint: Paint, width: number): void {
  pen.strokeStyle = paint;
  pen.lineWidth = width;
  pen.stroke();
}

export function blend(gradient: CanvasGradient, ...colours: string[]): CanvasGradient {
  for (const [index, colour] of colours.entries())
    gradient.addColorStop(index / (colours.length - 1), colour);
  return gradient;
}

/** Runs `draw` with a glow. The blur is in pixels, because shadows ignore the canvas's scale. */
export function glowing(pen: Pen, colour: string, blurPixels: number, draw: () => void): void {
  pen.save();
  pen.shadowColor = colour;
  pen.shadowBlur = blurPixels;
  draw();
  pen.restore();
}

export const ball = (radius: number, ...colours: string[]): Drawing => ({
  width: 2 * radius,
  height: 2 * radius,
  paint(pen) {
    disc(pen, radius * 0.96);
    fill(pen, blend(pen.createRadialGradient(-0.3 * radius, -0.35 * radius, 0, 0, 0, radius), ...colours));
  },
});

export const halo = (radius: number, ...colours: string[]): Drawing => ({
  width: 2 * radius,
  height: 2 * radius,
  paint(pen) {
    disc(pen, radius);
    fill(pen, blend(pen.createRadialGradient(0, 0, 0, 0, 0, radius), ...colours));
  },
});
