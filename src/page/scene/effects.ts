// Short-lived visual effects. They are only decoration, and show nothing that the player needs to know.

import { isJackpot } from '../../core/match/emphasis';
import type { RunEvent } from '../../core/rules/events';
import { COLOURS, type Marble } from '../../core/rules/marble';
import { reducedMotion } from '../platform/storage/appearance';
import type { DrawingContext } from './drawing-context';
import type { Point } from './geometry';
import { Particles } from './particles';
import { Z_ORDER } from './z-order';

const MAX_COMETS = 10;
const SPARKS = 4;

/** The sparks, comets and rings of one board. None is shown if the player prefers reduced motion. */
export class Effects {
  private readonly particles: Particles;
  /** Glows are drawn behind the marbles, so that even a large one hides none of them. */
  private readonly glows: Particles;

  constructor(private readonly context: DrawingContext) {
    this.particles = new Particles(context, 48);
    this.glows = new Particles(context, 5, Z_ORDER.glow);
  }

  advance(elapsedMs: number): void {
    this.particles.advance(elapsedMs);
    this.glows.advance(elapsedMs);
  }

  burst(marble: Marble, column: number, row: number): void {
    if (reducedMotion.value) return;
    const { textureCache, geometry } = this.context;
    const [x, y] = [geometry.x(column), geometry.y(row)];
    this.particles.launch(textureCache.drawn('flash'), {
      durationMs: 200,
      poseAt: (progress) => ({ x, y, scale: 1 + progress / 2, alpha: 1 - progress }),
    });
    const texture = textureCache.drawn(`spark${COLOURS.find((name) => name === marble[0]) ?? 'K'}`);
    for (let spark = 0; spark < SPARKS; spark++) {
      const angle = ((spark + Math.random()) * 2 * Math.PI) / SPARKS;
      const reach = geometry.cell * (0.9 + Math.random());
      this.particles.launch(texture, {
        durationMs: 360,
        poseAt(progress) {
          const distance = reach * (1 - (1 - progress) ** 3);
          return {
            x: x + distance * Math.cos(angle),
            y: y + distance * Math.sin(angle),
            scale: 1 - progress,
            alpha: 1,
          };
        },
      });
    }
  }

  /** Sends comets from a run to the opponent's queue. They curve upward first, so that they leave the line at once. */
  attack(event: RunEvent, target: Point): void {
    const { run, sent, stones } = event;
    if (reducedMotion.value) return;
    const { textureCache, geometry } = this.context;
    for (let comet = 0; comet < Math.min(MAX_COMETS, sent + stones); comet++) {
      const [x, y] = [geometry.x(run.start + (comet % run.size)), geometry.y(0)];
      this.particles.launch(textureCache.drawn(isJackpot(event) ? 'goldComet' : 'comet'), {
        durationMs: 430,
        delayMs: 30 * comet,
        poseAt: (progress) => ({
          x: x + (target.x - x) * (1 - Math.cos((progress * Math.PI) / 2)),
          y: y + (target.y - y) * Math.sin((progress * Math.PI) / 2),
          scale: 1,
          alpha: 1,
        }),
      });
    }
  }

  /** Spreads a ring from a five or a link of a chain, further with each link. A jackpot also gets a sunburst. */
  shockwave(event: RunEvent): void {
    const { run, link } = event;
    if (reducedMotion.value || (run.size < 5 && link === 1)) return;
    const { textureCache, geometry } = this.context;
    const [x, y] = [geometry.x(run.start + (run.size - 1) / 2), geometry.y(0)];
    const reach = run.size === 5 ? 3.5 : 0.6 * Math.min(link, 6);
    this.glows.launch(textureCache.drawn('ring'), {
      durationMs: 450,
      poseAt: (progress) => ({
        x,
        y,
        scale: 0.5 + reach * (1 - (1 - progress) ** 2),
        alpha: 1 - progress ** 2,
      }),
    });
    if (!isJackpot(event)) return;
    this.glows.launch(textureCache.drawn('rays'), {
      durationMs: 1200,
      poseAt: (progress) => ({
        x,
        y,
        scale: 2.2 * (1 - (1 - progress) ** 6),
        alpha: 1 - progress ** 3,
        rotation: progress,
      }),
    });
  }
}
