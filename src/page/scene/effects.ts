// Short-lived decoration. None of it carries state that the player needs.
import type Phaser from 'phaser';
import type { MatchEvent } from '../../core/rules/events';
import { COLOURS, type Marble } from '../../core/rules/marble';
import { reducedMotion } from '../storage/appearance';
import { DEPTH } from './depth';
import { YELLOW } from './drawings';
import type { BoardGeometry, Point } from './geometry';
import type { Palette } from './palette';
import { Particles } from './particles';

const MAX_COMETS = 10;
const SPARKS = 5;
const LABEL_MS = 750;

export class Effects {
  private readonly particles: Particles;
  private readonly label: Phaser.GameObjects.Image;
  private labelMs = LABEL_MS;

  constructor(
    scene: Phaser.Scene,
    private readonly palette: Palette,
    private readonly geometry: BoardGeometry,
  ) {
    this.particles = new Particles(scene, palette.drawn('flash'));
    this.label = scene.add.image(geometry.centre.x, 0, palette.drawn('flash')).setDepth(DEPTH.label);
  }

  advance(elapsedMs: number): void {
    this.particles.advance(elapsedMs);
    this.labelMs += elapsedMs;
    const progress = Math.min(1, this.labelMs / LABEL_MS);
    const rise = reducedMotion.value ? 0 : Math.sin((progress * Math.PI) / 2);
    this.label.setY(this.geometry.y(-2.2 - 1.2 * rise)).setAlpha(1 - progress ** 5);
  }

  burst(marble: Marble, column: number, row: number): void {
    if (reducedMotion.value) return;
    const [x, y] = [this.geometry.x(column), this.geometry.y(row)];
    this.particles.launch(this.palette.drawn('flash'), {
      durationMs: 200,
      poseAt: (progress) => ({ x, y, scale: 1 + progress / 2, alpha: 1 - progress }),
    });
    const texture = this.palette.drawn(`spark${COLOURS.find((name) => name === marble[0]) ?? 'K'}`);
    for (let spark = 0; spark < SPARKS; spark++) {
      const angle = ((spark + Math.random()) * 2 * Math.PI) / SPARKS;
      const reach = this.geometry.cell * (0.9 + Math.random());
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

  celebrate(): void {
    for (const [column, colour] of COLOURS.entries()) {
      for (const row of [-4, 4]) this.burst(colour, column, row + (column % 2));
    }
  }

  /** Flies a match's marbles across to the opponent's queue, rising first so as to leave the line at once. */
  attack({ run, sent, stones }: MatchEvent, target: Point): void {
    if (reducedMotion.value) return;
    for (let comet = 0; comet < Math.min(MAX_COMETS, sent + stones); comet++) {
      const [x, y] = [this.geometry.x(run.start + (comet % run.size)), this.geometry.y(0)];
      this.particles.launch(this.palette.drawn('comet'), {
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

  /** Names a match that is more than a plain three. Each link of a chain replaces the last one's label. */
  acclaim({ run, link, sent }: MatchEvent): void {
    if (run.size === 3 && link === 1) return;
    const words = run.size === 5 ? 'Five!' : link > 1 ? `Chain ×${link}` : 'Four';
    const texture = this.palette.label(`${words}  +${sent}`, run.size === 5 ? YELLOW : '#ffffff');
    this.label.setTexture(texture).setScale(run.size === 5 || link > 2 ? 1 : 0.78);
    this.labelMs = 0;
  }
}
