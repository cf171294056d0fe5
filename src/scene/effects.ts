// Short-lived decoration. Each piece removes itself, and none carries state that the player needs.
import type Phaser from 'phaser';
import type { MatchEvent } from '../rules/events';
import { COLOURS, type Marble } from '../rules/marble';
import { reducedMotion } from '../storage/appearance';
import { DEPTH } from './depth';
import { INK, YELLOW } from './drawings';
import type { BoardGeometry, Point } from './geometry';
import type { Palette } from './palette';

/** Past this many, new effects are skipped, so that fast-forward stays smooth. */
const MAX_LIVE = 110;
const MAX_COMETS = 12;
const SPARKS = 6;

type Motion = Omit<Phaser.Types.Tweens.TweenBuilderConfig, 'targets'>;

export class Effects {
  private live = 0;
  private label: Phaser.GameObjects.Text | null = null;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly palette: Palette,
    private readonly geometry: BoardGeometry,
  ) {}

  burst(marble: Marble, column: number, row: number): void {
    const { cell } = this.geometry;
    const at = { x: this.geometry.x(column), y: this.geometry.y(row) };
    const colour = COLOURS.find((name) => name === marble[0]) ?? 'K';
    this.launch(this.palette.drawn('flash'), at, { scale: 1.5, alpha: 0, duration: 200 });
    for (let spark = 0; spark < SPARKS; spark++) {
      const angle = ((spark + Math.random()) * 2 * Math.PI) / SPARKS;
      const reach = cell * (0.9 + Math.random());
      this.launch(this.palette.drawn(`spark${colour}`), at, {
        x: at.x + reach * Math.cos(angle),
        y: at.y + reach * Math.sin(angle),
        scale: { value: 0, ease: 'Linear' },
        duration: 360,
        ease: 'Cubic.easeOut',
      });
    }
  }

  celebrate(): void {
    for (const [column, colour] of COLOURS.entries()) {
      for (const row of [-5, 0, 5]) this.burst(colour, column, row + (column % 2));
    }
  }

  /** Flies a match's marbles across to the opponent's queue. */
  attack({ run, sent, stones }: MatchEvent, target: Point): void {
    for (let comet = 0; comet < Math.min(MAX_COMETS, sent + stones); comet++) {
      const from = { x: this.geometry.x(run.start + (comet % run.size)), y: this.geometry.y(0) };
      this.launch(this.palette.drawn('comet'), from, {
        x: { value: target.x, ease: 'Sine.easeIn' },
        y: { value: target.y, ease: 'Sine.easeOut' },
        delay: 30 * comet,
        duration: 430,
      });
    }
  }

  /** Names a match that is more than a plain three. */
  acclaim({ run, link, sent }: MatchEvent): void {
    if ((run.size === 3 && link === 1) || this.live >= MAX_LIVE) return;
    const { cell, centre } = this.geometry;
    const words = run.size === 5 ? 'Five!' : link > 1 ? `Chain ×${link}` : 'Four';
    // Each link of a chain replaces the last one's label.
    this.label?.setVisible(false);
    this.label = this.scene.add
      .text(centre.x, this.geometry.y(-2.2), `${words}  +${sent}`, {
        fontFamily: 'Fredoka',
        fontStyle: '700',
        fontSize: Math.round(cell * (run.size === 5 || link > 2 ? 0.95 : 0.72)),
        color: run.size === 5 ? YELLOW : '#ffffff',
        stroke: INK,
        strokeThickness: Math.round(cell * 0.2),
      })
      .setOrigin(0.5)
      .setDepth(DEPTH.label);
    const y = reducedMotion.value ? this.label.y : this.geometry.y(-3.4);
    this.animate(this.label, {
      y,
      alpha: { value: 0, ease: 'Quint.easeIn' },
      duration: 750,
      ease: 'Sine.easeOut',
    });
  }

  private launch(texture: string, from: Point, motion: Motion): void {
    if (reducedMotion.value || this.live >= MAX_LIVE) return;
    // Hidden through any delay, so that it does not sit on the pitch line.
    const image = this.scene.add.image(from.x, from.y, texture).setDepth(DEPTH.effect).setVisible(false);
    this.animate(image, { ...motion, onStart: () => image.setVisible(true) });
  }

  private animate(object: Phaser.GameObjects.GameObject, motion: Motion): void {
    this.live++;
    this.scene.tweens.add({
      ...motion,
      targets: object,
      onComplete: () => {
        this.live--;
        object.destroy();
      },
    });
  }
}
