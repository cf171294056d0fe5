// The effects at the end of a round. The marbles that spill are copies, so the final board can still be read.
import { type Board, CELLS, REACH } from '../../core/rules/board';
import { betweenWalls, heightAfter } from './bounce';
import type { DrawingContext } from './drawing-context';
import { BREAKS } from './drawings/tray';
import { TRAY_HEIGHT, TRAY_WIDTH } from './geometry';
import type { MarbleSprite } from './marble-sprite';
import { Particles } from './particles';

const SPILL_MS = 3000;
const CONFETTI = ['confetti0', 'confetti1', 'confetti2', 'confetti3'] as const;
const CONFETTI_COUNT = 36;
const CONFETTI_MS = 2200;
const WAVE_MS = 700;
const WAVES = 3;

const between = (low: number, high: number): number => low + Math.random() * (high - low);

/** Celebrates on a winner's board with confetti and a wave, or bursts the tray of one that overflowed. */
export class Finale {
  private readonly particles: Particles;
  private celebratedMs = Number.POSITIVE_INFINITY;

  constructor(private readonly context: DrawingContext) {
    this.particles = new Particles(context, CELLS + BREAKS.length);
  }

  advance(elapsedMs: number): void {
    this.particles.advance(elapsedMs);
    this.celebratedMs += elapsedMs;
  }

  /** How high a column of the winner's board is lifted, in cells, as the wave passes along the board. */
  hopOf(column: number): number {
    const waves = this.celebratedMs / WAVE_MS - column / 10;
    return waves > 0 && waves < WAVES ? 0.45 * Math.max(0, Math.sin(2 * Math.PI * waves)) : 0;
  }

  burst({ columns }: Board<MarbleSprite>): void {
    const { textureCache, geometry } = this.context;
    for (const [side, row] of BREAKS)
      this.spill(
        textureCache.drawn('splinter'),
        geometry.centre.x + (side * geometry.cell * TRAY_WIDTH) / 2,
        row,
        side * between(3, 6),
      );
    columns.forEach(({ marbles, above }, column) => {
      marbles.forEach(({ textures }, index) => {
        const reach = 2.2 * (column - 2) + between(-4, 4) + 1.5 * geometry.inward;
        this.spill(textures.resting, geometry.x(column), index - above, reach);
      });
    });
  }

  celebrate(): void {
    const { textureCache, geometry } = this.context;
    this.celebratedMs = 0;
    for (let piece = 0; piece < CONFETTI_COUNT; piece++) {
      const [spread, rise, spin] = [between(-4, 4), between(9, 19), between(-25, 25)];
      this.particles.launch(textureCache.drawn(CONFETTI[piece % CONFETTI.length]), {
        durationMs: CONFETTI_MS,
        delayMs: 14 * piece,
        poseAt(progress) {
          const thrown = 1 - (1 - progress) ** 7;
          return {
            x: geometry.x(2 + spread * thrown + 0.25 * Math.sin(spin * progress)),
            y: geometry.y(REACH - rise * thrown + 9 * progress),
            scale: 1,
            alpha: 1 - progress ** 8,
            rotation: spin * progress,
          };
        },
      });
    }
  }

  /** Throws an image out of the tray to bounce on the floor. `reach` is how far sideways it travels, in cells. */
  private spill(texture: string, x: number, row: number, reach: number): void {
    const { scene, geometry } = this.context;
    const { cell } = geometry;
    // Each piece has a slightly different floor, so that some seem to lie nearer than others.
    const floor = TRAY_HEIGHT / 2 - between(0.4, 0.9);
    const [speed, width] = [between(2, 17), scene.scale.width - cell];
    this.particles.launch(texture, {
      durationMs: SPILL_MS,
      poseAt(progress) {
        const rolled = reach * (1 - (1 - progress) ** 4);
        return {
          x: betweenWalls(x + (rolled - 0.5) * cell, width) + cell / 2,
          y: geometry.y(floor - heightAfter((progress * SPILL_MS) / 1000, floor - row, speed)),
          scale: 1,
          alpha: 1 - progress ** 14,
          rotation: 2 * rolled,
        };
      },
    });
  }
}
