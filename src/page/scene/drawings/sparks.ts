// The drawings for particle effects, such as sparks, comets, confetti and splinters.
import { ball, blend, box, type Drawing, disc, fill, halo, INK, stroke, YELLOW } from './pen';

const RAYS = 12;

const confetti = (colour: string): Drawing => ({
  width: 0.5,
  height: 0.3,
  paint(pen) {
    box(pen, 0.46, 0.24, 0.05);
    fill(pen, colour);
  },
});

export const SPARK_DRAWINGS = {
  flash: halo(0.7, '#fff', '#fffd', '#fff6', '#fff0'),
  comet: halo(0.45, '#fff', '#ffe9ef', '#ff6b9588', '#ff6b9500'),
  sparkR: ball(0.15, '#fff', '#ff4d5e', '#e5203c'),
  sparkO: ball(0.15, '#fff', '#ffb13d', '#ff9a1f'),
  sparkG: ball(0.15, '#fff', '#4be085', '#1fb85a'),
  sparkB: ball(0.15, '#fff', '#58a8ff', '#2272f0'),
  sparkK: ball(0.15, '#fff', '#d5d1f5', '#8d89b8'),
  goldComet: halo(0.7, '#fff', '#fff3bf', '#ffd43baa', '#ffd43b00'),
  confetti0: confetti(YELLOW),
  confetti1: confetti('#ff6b95'),
  confetti2: confetti('#7dffb0'),
  confetti3: confetti('#7cc4ff'),
  link: {
    width: 1,
    height: 0.7,
    paint(pen) {
      box(pen, 0.74, 0.4, 0.2);
      stroke(pen, INK, 0.22);
      stroke(pen, YELLOW, 0.11);
    },
  },
  ring: {
    width: 4,
    height: 4,
    paint(pen) {
      disc(pen, 2);
      fill(pen, blend(pen.createRadialGradient(0, 0, 1.6, 0, 0, 2), '#fff0', '#fff3bf55', '#fff', '#fff0'));
    },
  },
  rays: {
    width: 8,
    height: 8,
    paint(pen) {
      pen.beginPath();
      for (let ray = 0; ray < RAYS; ray++) {
        pen.moveTo(0, 0);
        pen.arc(0, 0, 4, (2 * ray * Math.PI) / RAYS, ((2 * ray + 1) * Math.PI) / RAYS);
      }
      fill(
        pen,
        blend(pen.createRadialGradient(0, 0, 0, 0, 0, 4), '#fff', '#ffd43bdd', '#ffd43b88', '#ffd43b00'),
      );
    },
  },
  splinter: {
    width: 0.7,
    height: 2,
    paint(pen) {
      pen.beginPath();
      for (const [x, y] of [
        [-0.22, -0.95],
        [0, -0.6],
        [0.22, -0.8],
        [0.22, 0.6],
        [0.05, 0.95],
        [-0.22, 0.5],
      ])
        pen.lineTo(x, y);
      pen.closePath();
      fill(pen, blend(pen.createLinearGradient(-0.3, 0, 0.3, 0), '#f0c488', '#a86a38'));
      stroke(pen, '#5c3416', 0.04);
    },
  },
} satisfies Record<string, Drawing>;
