import { type DrawingContext, place } from './drawing-context';
import type { Point } from './geometry';
import type { Image } from './image';
import { Z_ORDER } from './z-order';

export interface Pose extends Point {
  scale: number;
  alpha: number;
  rotation?: number;
}

interface Flight {
  /** The particle's pose when `progress` (0 to 1) of its duration has passed. */
  poseAt(progress: number): Pose;
  durationMs: number;
  delayMs?: number;
}

/** A pool of images for particles. Creating an image for each spark would be the most expensive part of a frame. */
export class Particles {
  private readonly idle: Image[] = [];
  private flying: { flight: Flight; image: Image; ageMs: number }[] = [];

  /** While `capacity` particles are in flight, new ones are skipped, so that fast-forward stays smooth. */
  constructor(
    private readonly context: DrawingContext,
    private readonly capacity: number,
    private readonly depth = Z_ORDER.effect,
  ) {}

  launch(texture: string, flight: Flight): void {
    if (this.flying.length === this.capacity) return;
    const image = this.idle.pop() ?? place(this.context, 'flash', this.depth);
    this.flying.push({ flight, image: image.setTexture(texture), ageMs: -(flight.delayMs ?? 0) });
  }

  /** Passing an infinite time ends every flight at once. */
  advance(elapsedMs: number): void {
    this.flying = this.flying.filter((particle) => {
      const { flight, image } = particle;
      particle.ageMs += elapsedMs;
      const progress = particle.ageMs / flight.durationMs;
      image.setVisible(progress >= 0 && progress < 1);
      if (progress >= 1) this.idle.push(image);
      if (image.visible) {
        const { x, y, scale, alpha, rotation = 0 } = flight.poseAt(progress);
        image.setPosition(x, y).setScale(scale).setAlpha(alpha).setRotation(rotation);
      }
      return progress < 1;
    });
  }
}
