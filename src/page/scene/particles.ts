import type Phaser from 'phaser';
import { DEPTH } from './depth';
import type { Point } from './geometry';

/** Past this many, new ones are skipped, so that fast-forward stays smooth. */
const CAPACITY = 56;

export interface Pose extends Point {
  scale: number;
  alpha: number;
}

interface Flight {
  /** Where it is when `progress` (0 to 1) of its time has passed. */
  poseAt(progress: number): Pose;
  durationMs: number;
  delayMs?: number;
}

/** A pool of images. Making one for each spark would be the dearest thing in a frame. */
export class Particles {
  private readonly idle: Phaser.GameObjects.Image[];
  private flying: (Flight & { image: Phaser.GameObjects.Image; ageMs: number })[] = [];

  constructor(scene: Phaser.Scene, anyTexture: string) {
    this.idle = Array.from({ length: CAPACITY }, () =>
      scene.add.image(0, 0, anyTexture).setDepth(DEPTH.effect).setVisible(false),
    );
  }

  launch(texture: string, flight: Flight): void {
    const image = this.idle.pop()?.setTexture(texture);
    if (image) this.flying.push({ ...flight, image, ageMs: -(flight.delayMs ?? 0) });
  }

  advance(elapsedMs: number): void {
    this.flying = this.flying.filter((flight) => {
      flight.ageMs += elapsedMs;
      const progress = flight.ageMs / flight.durationMs;
      const { x, y, scale, alpha } = flight.poseAt(progress);
      flight.image
        .setVisible(progress >= 0 && progress < 1)
        .setPosition(x, y)
        .setScale(scale)
        .setAlpha(alpha);
      if (progress >= 1) this.idle.push(flight.image);
      return progress < 1;
    });
  }
}
